import StoryboxCatalog
import StoryboxProject
import StoryboxScene
import StoryboxStory
import StoryboxSupport

/// For a document whose classes have code that a story does not run, such as `configure(with:)`. What that code sets is
/// not what the story shows, so a flaw in it may not be the app's.
struct SourceTriage: Sendable {
    private static let labelSetters: Set<String> = [
        "accessibilityLabel", "setAccessibilityLabel", "isAccessibilityElement", "setTitle", "setAttributedTitle",
        "placeholder", "attributedPlaceholder",
    ]
    private static let textSetters: Set<String> = [
        "text", "attributedText", "setText", "setTitle", "setAttributedTitle",
    ]
    private static let colorSetters: Set<String> = ["textColor", "setTextColor", "setTitleColor", "attributedText"]
    private static let fontSetters: Set<String> = ["font", "setFont", "attributedText"]
    /// So many letters can be the unit of a number, or no longer than any real text.
    private static let longestUnit = 5

    // Each of these knows views by their ids.
    private var awaitingLabel: Set<String> = []
    private var awaitingText: [String: String] = [:]
    private var awaitingColor: Set<String> = []
    private var awaitingFont: Set<String> = []
    private var withOwnTouchArea: Set<String> = []
    private var withWrappingTitle: Set<String> = []
    /// Whether it is a popover or the like, and so is not as wide as the device.
    private let choosesOwnSize: Bool

    /// - Parameter canvas: The story in its own traits.
    @MainActor
    init(_ story: Story, in catalog: Catalog, canvas: Inspection) {
        let nodes = canvas.views.map(\.node).filter(\.hasGeneratedID)
        let classes = story.subjects + nodes.compactMap(\.customClass) + [FilePath(story.location.file).stem]
        let source = ClassSource(of: classes, in: catalog.project)
        choosesOwnSize = source.mentions("preferredContentSize", withAnyOf: ["override", "CGSize", "CGSizeMake"])
        // Code that has run and changed a value has had its say. The document alone tells which values it left.
        lazy var saved = Self.savedTexts(of: story, in: catalog, canvas: canvas)
        for node in nodes {
            guard let id = node.id else { continue }
            if node.isOrWrapsControl, let name = node.customClass {
                noteHabits(of: ClassSource(of: [name], in: catalog.project), id: id)
            }
            guard let outlet = node.outlet else { continue }
            if source.sets(anyOf: Self.labelSetters, of: outlet) { awaitingLabel.insert(id) }
            guard let text = node.text else { continue }
            if source.sets(anyOf: Self.textSetters, of: outlet), saved[id]?.setting.text == text.setting.text {
                awaitingText[id] = text.setting.text
            }
            if source.sets(anyOf: Self.colorSetters, of: outlet), saved[id]?.color == text.color {
                awaitingColor.insert(id)
            }
            if source.sets(anyOf: Self.fontSetters, of: outlet), saved[id]?.setting.font == text.setting.font {
                awaitingFont.insert(id)
            }
        }
    }

    @MainActor
    private static func savedTexts(of story: Story, in catalog: Catalog, canvas: Inspection) -> [String: TextContent] {
        // A context evaluates no code unless it is told to.
        let context = StoryContext(
            story: story, project: catalog.project, traits: canvas.scene.traits, state: StoryState(args: [:]))
        var texts: [String: TextContent] = [:]
        for view in Inspection(Draft(building: context))?.views ?? [] {
            if let id = view.node.id { texts[id] = view.node.text }
        }
        return texts
    }

    /// Notes what a control's own class overrides.
    private mutating func noteHabits(of source: ClassSource, id: String) {
        let testsPoints =
            source.mentions("point", withAnyOf: ["inside", "pointInside"])
            || source.mentions("hitTest", withAnyOf: ["func", "withEvent"])
        if testsPoints { withOwnTouchArea.insert(id) }
        if source.mentions("titleLabel", withAnyOf: ["byWordWrapping", "NSLineBreakByWordWrapping"]) {
            withWrappingTitle.insert(id)
        }
    }

    /// Makes a note of each flaw that code which has not run may put right.
    func sift(_ flaws: [Flaw], in inspection: Inspection) -> [Flaw] {
        let views = inspection.viewsByPath
        lazy var samples = inspection.views.map(\.node).filter(showsSampleWords)
        return flaws.map { flaw in
            if flaw.identity.rule == .conflict, choosesOwnSize {
                return flaw.doubted(because: "its class chooses its own size")
            }
            let involved = [flaw.path, flaw.beneath?.path].compactMap { $0.flatMap { views[$0]?.owner } }
            if let reason = involved.firstResult(of: { doubt(about: flaw.identity.rule, in: $0) }) {
                return flaw.doubted(because: reason)
            }
            guard flaw.identity.rule == .truncated, let view = involved.first,
                samples.contains(where: { $0.path != view.path && $0.sharesRows(with: view) })
            else { return flaw }
            return flaw.doubted(because: "sample text beside it takes the room")
        }
    }

    /// Whether it shows words that code will replace. A sample number is about as long as a real one.
    private func showsSampleWords(_ view: SceneNode) -> Bool {
        guard case .text(let text) = view.content, let id = view.id else { return false }
        let words = text.setting.text
        return words.count(where: \.isLetter) > Self.longestUnit && (text.isPlaceholder || awaitingText[id] == words)
    }

    private func doubt(about rule: AuditRule, in view: SceneNode) -> String? {
        guard let id = view.id else { return nil }
        switch rule {
        case .missingLabel where awaitingLabel.contains(id):
            return "the app's code may give it one"
        case .contrast where awaitingColor.contains(id):
            return "the app's code may give it another colour"
        case .fixedFont where awaitingFont.contains(id):
            return "the app's code may give it another font"
        case .targetSize where withOwnTouchArea.contains(id):
            return "its class decides which touches it takes"
        case .truncated where withWrappingTitle.contains(id):
            return "its class lets the title wrap"
        case .truncated, .overlap:
            // Text that somebody has translated is meant to be shown.
            guard let saved = awaitingText[id], saved == view.text?.setting.text else { return nil }
            return "the app's code may give it other text"
        default:
            return nil
        }
    }
}
