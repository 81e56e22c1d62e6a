import StoryboxCanvas
import StoryboxCatalog
import StoryboxStory
import StoryboxSupport

/// Says why there is no picture.
@MainActor
struct PreviewPlaceholder {
    private static let longestLine = 68
    private static let mostErrors = 3

    let context: PaneContext

    func draw(on surface: inout Surface) {
        let pane = context.layout.preview
        let width = min(pane.width - 4, Self.longestLine)
        let lines = paragraphs.flatMap { $0.wrapped(to: width) }
        let size = CellSize(width: lines.map(\.width).max() ?? 0, height: lines.count)
        surface.write(lines, in: pane.centering(size))
    }

    private var paragraphs: [Line] {
        if context.sharing.isFollowing {
            let isShared = context.exhibit != nil
            return message(
                "Back in a moment",
                isShared ? "This story cannot be built just now." : "The presenter is on something that is not shared.")
        }
        if let selection = context.selection {
            return problemReport(selection.story == nil ? "This file cannot be read" : "This story cannot be built")
        }
        if !context.filter.isEmpty { return message("No story matches “\(context.filter)”", "Esc clears the filter.") }
        if !context.catalog.catalog.stories.isEmpty { return message("Every story here is inferred", "I shows them.") }
        if context.sharing.role == .guest { return [Line("No stories are shared yet", .strong)] }
        let advice = Line("Save a story file here and it appears at once.", .muted)
        return message("No stories yet", context.catalog.catalog.searchSummary) + [Line(), advice]
    }

    private func message(_ headline: String, _ detail: String) -> [Line] {
        [Line(headline, .strong), Line(), Line(detail, .muted)]
    }

    private func problemReport(_ headline: String) -> [Line] {
        var lines = [Line("✗ ", .error) + Line(headline, .strong)]
        for error in context.diagnostics.filter({ $0.severity == .error }).prefix(Self.mostErrors) {
            lines += [Line(), Line(error.location.description, .accent), Line(error.message)]
        }
        if context.sharing.allows(.edit) {
            lines += [Line(), Line("Press e to edit it. It reloads when you save.", .muted)]
        }
        return lines
    }
}

extension Catalog {
    /// What was looked for, to tell someone who expected stories and has none.
    var searchSummary: String {
        if let origins {
            let names = StoryOrigin.allCases.filter(origins.contains).map(\.rawValue)
            return "Storybox looked only for what --origin names: \(names.joined(separator: ", "))."
        }
        let documents = ".xib, .storyboard and .xml files"
        guard evaluatesCode else {
            return "Storybox looked for \(documents). It did not look for #Preview or other Swift, "
                + "because --no-code or storybox.json turns code off."
        }
        return "Storybox looked for #Preview, PreviewProvider, story_ functions and types of view in Swift, "
            + "and for \(documents)."
    }
}
