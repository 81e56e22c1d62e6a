import StoryboxCatalog
import StoryboxCompiledSwift
import StoryboxInterfaceBuilder
import StoryboxMarkup
import StoryboxSupport
import StoryboxSwiftSource
import StoryboxTokenPages

extension Catalog {
    /// A catalog of every format that Storybox reads. This is the only place that names them all.
    package init(
        files: any FileSystem, path: FilePath, root: FilePath? = nil, compiled: CompiledStories = CompiledStories(),
        isBuiltIn: Bool = false, evaluatesCode: Bool? = nil
    ) {
        let source = SwiftSourceFormat(besides: compiled)
        let formats: [any StoryFormat] = [
            TokenPagesFormat(),
            CompiledSwiftFormat(compiled),
            source,
            InterfaceBuilderFormat(code: SwiftSourceFormat.documentCode),
            // Markup comes last, because it tries any file that the user names.
            MarkupFormat(swiftParts: source.parts),
        ]
        self.init(
            files: files, path: path, root: root, formats: formats, isBuiltIn: isBuiltIn, evaluatesCode: evaluatesCode)
    }
}
