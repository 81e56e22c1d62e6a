import StoryboxCatalog
import StoryboxDesign
import StoryboxScene
import StoryboxStory
import StoryboxSupport

/// What a story shows as it starts, for the filter to search. Only building the story reveals it.
package struct StoryContents: Codable, Equatable, Sendable {
    /// How many characters of a story's texts are kept, and how many of the names of its classes.
    private static let mostCharacters = 20_000

    /// Each on one line. A secure field shows only dots, so its text is not among these.
    package private(set) var texts: [String] = []
    package private(set) var classes: [String] = []
    /// The search keys of those, a line for each. They are made here so that the browser need not make them.
    private(set) var textKey: String = ""
    private(set) var classKey: String = ""

    /// Builds the story, which can take seconds.
    @MainActor
    package init(of story: Story, in catalog: Catalog, traits: TraitOverrides = TraitOverrides()) {
        let context = catalog.context(for: story, traits: traits, state: StoryState(args: [:]))
        var pending = [Draft(building: context).laidOut().scene?.root].compactMap(\.self)
        while let node = pending.popLast() {
            guard node.opacity > 0 else { continue }
            if case .text(let text) = node.content { texts.append(text.setting.text) }
            if let name = node.origins.name(under: Origin.customClass) { classes.append(name) }
            if !node.isPart { classes.append(node.kind) }
            pending += node.children.reversed()
        }
        // Nothing but the source tells of these types, and a guest may not be allowed to read that.
        if !context.hidesAppSource { classes += context.build.bodyTypes.sorted() }
        texts = Self.tidied(texts)
        classes = Self.tidied(classes)
        textKey = texts.map(FuzzyQuery.folded).joined(separator: "\n")
        classKey = classes.map(FuzzyQuery.folded).joined(separator: "\n")
    }

    /// Each once and on one line, as far as there is room.
    private static func tidied(_ texts: [String]) -> [String] {
        var room = mostCharacters
        var lines: [String] = []
        for text in texts.withoutRepeats() where room > 0 {
            let line = text.prefix(room).split(whereSeparator: \.isWhitespace).joined(separator: " ")
            if !line.isEmpty { lines.append(line) }
            room -= line.count
        }
        return lines
    }
}
