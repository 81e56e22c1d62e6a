import StoryboxBridge
import StoryboxLayout
import StoryboxProject
import StoryboxStory
import StoryboxSupport
import StoryboxSyntax
import StoryboxUIKit
import StoryboxUIKitBridge

/// A type of view, which is made with sample arguments.
struct InferredSource: PlaceableSource {
    let typeName: String
    let file: SwiftFile
    let declaration: DeclarationSyntax
    let language: SourceLanguage = .swift

    func text(in project: Project) -> String { file.text(in: declaration.range) }

    func view(for context: StoryContext, diagnostics: inout [Diagnostic]) throws(Diagnostic) -> ViewNode {
        try view(placedAs: nil, args: ArgReader(of: context), in: context, diagnostics: &diagnostics)
    }

    func view(placedBy use: ElementUse, diagnostics: inout [Diagnostic]) throws(Diagnostic) -> ViewNode {
        try view(placedAs: use.key, args: ArgReader(attributesOf: use), in: use.context, diagnostics: &diagnostics)
    }

    @MainActor
    private func view(placedAs key: String?, args: ArgReader, in context: StoryContext, diagnostics: inout [Diagnostic])
        throws(Diagnostic) -> ViewNode
    {
        let run = Evaluation.current(in: context, of: context.project.program(for: file.path))
        let site = try run.site(at: CodePlace(file: file.path, offset: declaration.keywordOffset))
        var view = try run.madeView(
            keptAs: key ?? "inferred", at: site, isPlaced: key != nil, args: args, in: context,
            diagnostics: &diagnostics
        ) {
            interpreter, args in
            let type = try interpreter.type(named: typeName, inFile: file.path)
            return try InferredView(of: type, in: interpreter, at: site, args: args).make(isPlaced: key != nil)
        }
        view.applyOutletArgs(from: args)
        return view
    }
}
