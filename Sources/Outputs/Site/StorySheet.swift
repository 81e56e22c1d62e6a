import StoryboxCanvas
import StoryboxCatalog
import StoryboxChanges
import StoryboxDesign
import StoryboxDrawing
import StoryboxScene
import StoryboxStage
import StoryboxStory
import StoryboxSupport

/// A story's view tree in each variant. Building these needs the main actor; laying them out does not.
struct StoryDrafts: Sendable {
    let entry: SiteStory
    let variants: [Variant]
    let drafts: [Draft]
    let failure: Diagnostic?
    /// Nil for a generated story, which nobody wrote.
    let source: String?

    @MainActor
    init(_ entry: SiteStory, in catalog: Catalog, defaults: [Variant]) {
        self.entry = entry
        variants = entry.story.variants ?? defaults
        (drafts, failure) = catalog.playedDrafts(of: entry.story, in: variants.map(\.traits))
        source = entry.story.isGenerated ? nil : catalog.sourceText(of: entry.story)
    }
}

/// One scene, drawn both as SVG and in box-drawing characters.
struct Picture: Sendable {
    let svg: HTML
    /// What the SVG needs beside the page: the text of each file, by its name.
    let imageFiles: [String: String]
    let undrawnImages: [UndrawnImage]
    let cells: String
    let size: Size
    let backdrop: RGBA
    let appearance: Appearance
    let isScreen: Bool

    init(_ scene: Scene, title: String, id: String) {
        let drawing = scene.svgForPage(title: title, idPrefix: id)
        svg = HTML(trusting: drawing.markup)
        imageFiles = drawing.imageFiles
        undrawnImages = scene.undrawnImages
        isScreen = scene.isScreen
        cells = Preview(scene).canvas.lines.joined(separator: "\n")
        size = scene.root.frame.size
        backdrop = scene.backdrop
        appearance = scene.traits.appearance
    }
}

/// All that a page shows of one story.
struct StorySheet: Sendable {
    /// What the page shows for one variant.
    struct Panel: Sendable {
        let variant: String
        let anchor: String
        /// Nil if the story could not be built.
        let picture: Picture?
        let errors: [Diagnostic]
    }

    let entry: SiteStory
    let source: String?
    let args: [StoryArg]
    let diagnostics: [Diagnostic]
    /// What was guessed in any variant.
    let unknowns: [UnknownUse]
    /// The default variant comes first.
    let panels: [Panel]

    init(_ drafted: StoryDrafts) {
        let renderings = drafted.drafts.map { $0.laidOut() }
        entry = drafted.entry
        source = drafted.source
        args = renderings.first?.args ?? []
        diagnostics = renderings.flatMap(\.diagnostics) + [drafted.failure].compactMap { $0 }
        unknowns = renderings.flatMap(\.unknowns).inSourceOrder
        var anchors = Slugs()
        let panels = zip(drafted.variants, renderings).map { variant, rendering in
            let story = drafted.entry.story
            let anchor = anchors.next(for: variant.name)
            // The pictures of a page share one space of ids, so each needs a prefix of its own.
            let id = "s\(String((story.id + "\n" + anchor).utf8.stableHash, radix: 36))"
            return Panel(
                variant: variant.name, anchor: anchor,
                picture: rendering.scene.map { Picture($0, title: story.id, id: id) },
                errors: rendering.diagnostics.filter { $0.severity == .error })
        }
        self.panels = panels.defaultFirst(by: \.variant)
    }

    var firstPicture: Picture? { panels.first?.picture }
}
