import StoryboxScene
import StoryboxSupport

/// One view of a story in one state: what a comment or a pointer is about.
package struct ViewReference: Equatable, Codable, Sendable {
    /// Beyond this, a reference is neither sent nor kept.
    package static let mostBytes: Int = 16 << 10

    package var state: SavedState
    /// Its path in the scene.
    package var path: String
    /// Such as `Text “Sign out”`.
    package var name: String
    package var source: SourceLocation?

    package init(state: SavedState, path: String, name: String, source: SourceLocation? = nil) {
        self.state = state
        self.path = path
        self.name = name
        self.source = source
    }

    package var isWithinLimits: Bool {
        let own = [state.storyID, path, name, source?.file ?? ""] + state.options
        let texts = own + state.steps.flatMap { [$0.target, $0.value, $0.controlName] }
        return state.steps.count <= StepRecorder.mostSteps && texts.reduce(0) { $0 + $1.utf8.count } <= Self.mostBytes
    }

    /// The view as a scene has it now, after any edits: the one with its name if that has moved, and otherwise one of
    /// its kind in its place. Nil if it has gone, or if the exhibit is of another story.
    @MainActor
    func view(in exhibit: Exhibit?) -> SceneNode? {
        guard let exhibit, exhibit.story.id == state.storyID else { return nil }
        func isOfItsKind(_ view: SceneNode) -> Bool { name == view.kind || name.hasPrefix(view.kind + " ") }
        let inItsPlace = exhibit.scene?.root.descendant(at: path)
        if inItsPlace?.fullName == name { return inItsPlace }
        let namesakes = exhibit.views.lazy.map(\.node).filter { isOfItsKind($0) && $0.fullName == name }.prefix(2)
        if namesakes.count == 1 { return namesakes.first }
        return inItsPlace.flatMap { isOfItsKind($0) ? $0 : nil }
    }
}

extension SceneNode {
    /// Its kind, and what tells it from others of that kind: `Text “Sign out”`, or `UIButton #send`.
    var fullName: String {
        let ownID = hasGeneratedID ? nil : id.map { "#" + $0 }
        let detail = ownID ?? familiarName ?? onlyText?.setting.text.quotedBriefly() ?? imageName
        return [kind, detail].compactMap(\.self).joined(separator: " ").asPlainLine
    }

    private var imageName: String? {
        switch content {
        case .symbol(let symbol): String(symbol.name.excerpt)
        case .picture(let picture): String(picture.label.excerpt)
        default: nil
        }
    }

    /// Its own text, or else that of the one view within it that has any, such as the label of a button.
    var onlyText: TextContent? {
        if let text { return text }
        var found: [TextContent] = []
        var pending = subviews
        while found.count < 2, let view = pending.popLast() {
            if let text = view.text { found.append(text) } else { pending += view.subviews }
        }
        return found.count == 1 ? found.first : nil
    }
}
