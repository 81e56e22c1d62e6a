import StoryboxBridge
import StoryboxLayout
import StoryboxProject
import StoryboxStory
import StoryboxSupport
import StoryboxSyntax

/// A story that is one of an app's previews.
struct PreviewSource: StorySource {
    let code: PreviewCode
    let file: SwiftFile
    /// That of the whole `#Preview` or provider.
    let range: Range<Int>
    let offset: Int
    let language: SourceLanguage = .swift

    func text(in project: Project) -> String { file.text(in: range) }

    func view(for context: StoryContext, diagnostics: inout [Diagnostic]) throws(Diagnostic) -> ViewNode {
        // As in Xcode, it has the device to itself unless its `previewLayout` says otherwise.
        context.build.extent = .screen
        let run = Evaluation.current(in: context, of: context.project.program(for: file.path))
        let place = CodePlace(file: file.path, offset: offset)
        return try run.story(at: place, isBody: code.hasPreviewable, in: context, diagnostics: &diagnostics) {
            try code.value(of: code.view.expression, in: $0, at: $1)
        }
    }
}
