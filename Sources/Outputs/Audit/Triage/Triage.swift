import StoryboxCatalog
import StoryboxDesign
import StoryboxProject
import StoryboxStory
import StoryboxSupport

/// Puts the flaws of each scene through the checks that apply to its kind of story.
struct Triage: Sendable {
    private let story: Story
    private let app: TraitTriage
    private let code: CodeTriage?
    private let source: SourceTriage?
    private let preview: PreviewTriage?
    /// Why no user may ever see its document.
    private let reasonOfDisuse: String?

    /// - Parameter original: The story in its own traits. Nil if it cannot be built.
    @MainActor
    init(_ story: Story, in catalog: Catalog, app: TraitTriage, original: Inspection?) {
        self.story = story
        self.app = app
        let canvas = story.isCompletedByCode ? original : nil
        code = canvas.map(CodeTriage.init)
        source = canvas.map { SourceTriage(story, in: catalog, canvas: $0) }
        preview =
            story.origin == .preview ? original.map { PreviewTriage(story, in: catalog.project, original: $0) } : nil
        reasonOfDisuse = story.isDrawnOnCanvas ? Self.reasonOfDisuse(of: story, in: catalog.project) : nil
    }

    private static func reasonOfDisuse(of story: Story, in project: Project) -> String? {
        if project.leavesUnbuilt(project.root.appending(story.location.file)) {
            return "no target of the Xcode project has this document"
        }
        return project.neverNames(documentOf: story) ? "no other file names this document or its class" : nil
    }

    func sift(_ flaws: [Flaw], in inspection: Inspection, seenIn overrides: TraitOverrides) -> [Flaw] {
        var flaws = flaws
        if let code { flaws = code.sift(flaws, in: inspection) }
        if let source { flaws = source.sift(flaws, in: inspection) }
        if story.isEvaluated { flaws = GuessTriage(inspection).sift(flaws) }
        if let preview { flaws = preview.sift(flaws, in: inspection) }
        if story.comesFromApp { flaws = InkTriage(inspection).sift(flaws) }
        if let reasonOfDisuse { flaws = flaws.map { $0.doubted(because: reasonOfDisuse) } }
        return app.sift(flaws, seenIn: overrides)
    }
}
