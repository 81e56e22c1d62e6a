import StoryboxChanges
import StoryboxDesign
import StoryboxDiff
import StoryboxDrawing
import StoryboxScene
import StoryboxSupport

/// A page with each changed story before, after, and as one over the other. Its files all lie in one folder.
package struct DiffPage {
    private static let mostSentences = 12

    /// Each file's text, by its name.
    package private(set) var files: [String: String] = [
        Stylesheet.file: Stylesheet.text + DiffAssets.style, Script.file: DiffAssets.script,
    ]
    /// The images that a box stands in for.
    package private(set) var undrawnImages: [UndrawnImage] = []

    @MainActor
    package init(_ diff: CatalogDiff) {
        var anchors = Slugs()
        let entries = diff.changes.map { (change: $0, anchor: anchors.next(for: $0.story.id)) }
        let sections = entries.map { section(for: $0.change, anchor: $0.anchor) }
        let links = StoryChange.Status.allCases.map { status -> HTML in
            let links = entries.filter { $0.change.status == status }.map { change, anchor -> HTML in
                "<a href=\"#\(anchor)\" title=\"\(change.story.id)\">\(change.story.name)<small>\(FilePath(change.story.component).name)</small></a>"
            }
            return links.isEmpty ? "" : "<p>\(status.rawValue)</p>\(links)\n"
        }
        let caveats = diff.caveats.map { caveat -> HTML in "<p class=\"lead\">\(caveat.capitalizingFirst).</p>" }
        let project = diff.after.root.name
        let frame = PageFrame(
            title: "Changes since \(diff.revision.name) · \(project)", brand: project, navigationLabel: "Stories",
            navigation: "\(links)")
        let content: HTML = """
            <h1>Changes since \(diff.revision.name)</h1>
            <p class="lead">\(diff.summary).</p>\(caveats)
            \(sections)
            """
        files[Site.indexFile] = frame.document(around: content)
    }

    private mutating func section(for change: StoryChange, anchor: String) -> HTML {
        let sheets = change.scenes.enumerated().map { index, scenes in
            sheet(scenes, group: change.groups.dropFirst(index).first, of: change)
        }
        let status = change.status.rawValue
        return """
            <section class="story" id="\(anchor)"><p class="eyebrow">\(change.story.component)</p>
            <div class="title"><h2>\(change.story.name)</h2><span class="tag \(status)">\(status)</span></div>
            \(sheets.first)\(more(Array(sheets.dropFirst()), of: change))</section>

            """
    }

    /// The other variants usually show the same change again, so they start folded.
    private func more(_ sheets: [HTML], of change: StoryChange) -> HTML? {
        let names = change.groups.dropFirst().flatMap(\.variants).joined(separator: ", ")
        return sheets.isEmpty ? nil : "<details><summary>Differently in \(names)</summary>\(sheets)</details>"
    }

    private mutating func sheet(_ scenes: StoryChange.Scenes, group: VariantChanges?, of change: StoryChange) -> HTML {
        let causes = group?.changes.causes ?? []
        let before = scenes.before.map { add($0, title: change.story.id, marking: causes.flatMap(\.oldPaths)) }
        let after = scenes.after.map { add($0, title: change.story.id, marking: causes.flatMap(\.newPaths)) }
        // All are drawn in one area, so that they have one scale and lie exactly over each other.
        let bounds = [before, after].compactMap { $0?.bounds }
        let area = bounds.reduce(bounds.first ?? .zero) { $0.union($1) }
        var figures = [before?.figure("Before", in: area), after?.figure("After", in: area)].compactMap(\.self)
        if let before, let after { figures.append(after.overlay(on: before, in: area)) }

        let words = group.map { group -> HTML in
            let variants = group.variants.map { name -> HTML in "<span class=\"tag\">\(name)</span>" }
            let sentences = group.sentences(atMost: Self.mostSentences).map { text -> HTML in "<li>\(text)</li>" }
            return "<div class=\"words\"><div class=\"title\">\(variants)</div><ul>\(sentences)</ul></div>"
        }
        let failure: HTML? = figures.isEmpty ? "<p class=\"words error\">This story cannot be built.</p>" : nil
        return "<div class=\"sheet\">\(words)\(failure)<div class=\"compared\">\(figures)</div></div>\n"
    }

    /// Writes a scene's file. As an image, it is loaded only when it comes into sight, and can be shown twice.
    private mutating func add(_ scene: Scene, title: String, marking paths: [String]) -> DiffPicture {
        let svg = scene.svg(title: title.printable)
        let name = "_picture-\(String(svg.utf8.stableHash, radix: 16)).svg"
        files[name] = svg
        undrawnImages += scene.undrawnImages
        let places = scene.placesInSVG(ofViewsAt: paths)
        return DiffPicture(
            file: name, bounds: places.bounds, marks: places.frames, backdrop: scene.backdrop,
            appearance: scene.traits.appearance, isScreen: scene.isScreen)
    }
}
