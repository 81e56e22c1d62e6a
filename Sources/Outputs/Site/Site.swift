import StoryboxCatalog
import StoryboxDesign
import StoryboxDrawing
import StoryboxStage
import StoryboxStory
import StoryboxSupport

/// A catalog as the files of a static site, which all lie in one folder.
package struct Site: Sendable {
    package static let indexFile: String = "index.html"

    /// Each file's text, by its name.
    package private(set) var files: [String: String] = [Stylesheet.file: Stylesheet.text, Script.file: Script.text]
    /// For each story that has any.
    package private(set) var diagnosticsByStory: [(story: Story, diagnostics: [Diagnostic])] = []
    /// The images that a box stands in for.
    package private(set) var undrawnImages: [UndrawnImage] = []
    /// How much the site holds, in words.
    package let summary: String

    @MainActor
    package init(_ catalog: Catalog) throws(Diagnostic) {
        let defaults = try catalog.defaultVariants()
        let siteMap = SiteMap(of: catalog)
        summary = siteMap.summary
        var covers: [String: Picture] = [:]
        // Views take far more memory than their pictures, so only a few components' are kept at once.
        for batch in siteMap.components.batches(of: 16) {
            let drafted = batch.map { component in
                let drafts = component.entries.map { StoryDrafts($0, in: catalog, defaults: defaults) }
                return (component: component, drafts: drafts)
            }
            let written = drafted.mapInParallel { component, drafts in
                let page = ComponentPage(component: component, sheets: drafts.map(StorySheet.init))
                return (page: page, html: page.html(in: siteMap))
            }
            for (page, html) in written {
                files[page.component.file] = html
                covers[page.component.file] = page.sheets.lazy.compactMap(\.firstPicture).first
                for picture in page.sheets.flatMap(\.panels).compactMap(\.picture) {
                    files.merge(picture.imageFiles) { first, _ in first }
                    undrawnImages += picture.undrawnImages
                }
                for sheet in page.sheets where !sheet.diagnostics.isEmpty {
                    diagnosticsByStory.append((story: sheet.entry.story, diagnostics: sheet.diagnostics))
                }
            }
        }
        files[Self.indexFile] = IndexPage(covers: covers).html(in: siteMap)
    }
}
