/// How a story came to be, by the names that `list` gives and `--origin` takes.
package enum StoryOrigin: String, CaseIterable, Sendable {
    case markup
    case interfaceBuilder = "interface-builder"
    /// A `story_` function.
    case swift
    /// A `#Preview`, or one child of a `PreviewProvider`.
    case preview
    /// A view for which nobody wrote a story.
    case inferred
    /// A page of a theme or of colour sets.
    case tokens

    /// Whether such a story is found in an app's code, where nobody wrote it or named it for Storybox.
    package var isFoundInApp: Bool { self == .preview || self == .inferred }

    /// What is checked and published unless the user chooses. An inferred story is Storybox's guess at a view's data.
    package static let checkedByDefault: Set<StoryOrigin> = Set(allCases).subtracting([.inferred])
}
