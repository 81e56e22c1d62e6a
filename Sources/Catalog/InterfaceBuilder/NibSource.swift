import StoryboxDesign
import StoryboxLayout
import StoryboxResources
import StoryboxSystem

/// A view, a cell or a view controller in an Interface Builder file.
struct NibSource: StorySource {
    let versions: DocumentVersions
    let id: String

    func text(in project: Project) -> String {
        guard let document = try? project.document(at: versions.primary) else { return "" }
        var pending = [document.root]
        while let element = pending.popLast() {
            if element["id"] == id { return document.text(of: element) }
            pending += element.elements
        }
        return ""
    }

    func view(for context: StoryContext, diagnostics: inout [Diagnostic]) throws(Diagnostic) -> ViewNode {
        // A root keeps its saved size only while its text does.
        context.build.readsEveryTrait = true
        let start = Route.Stop(file: versions.file(for: context.traits), id: id)
        let route = Route.kept(in: context.build, startingAt: start)
        let log = NibLog()
        defer { diagnostics += log.diagnostics }
        return try NibBuilder.story(along: route, in: context, log: log)
    }
}
