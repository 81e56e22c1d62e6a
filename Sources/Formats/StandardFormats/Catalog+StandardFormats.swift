import StoryboxCatalog
import StoryboxCompiledSwift
import StoryboxInterfaceBuilder
import StoryboxMarkup
import StoryboxSupport
import StoryboxTokenPages

extension Catalog {
    /// A catalog of every format that Storybox reads. This is the only place that names them all.
    package init(
        files: any FileSystem, path: FilePath, root: FilePath? = nil, compiled: CompiledStories = CompiledStories(),
        isBuiltIn: Bool = false, evaluatesCode: Bool? = nil
    ) {
        let formats: [any StoryFormat] = [
            TokenPagesFormat(),
            CompiledSwiftFormat(compiled),
            InterfaceBuilderFormat(),
            // Markup comes last, because it tries any file that the user names.
            MarkupFormat(elements: compiled.elements, owners: compiled.owners),
        ]
        self.init(
            files: files, path: path, root: root, formats: formats, isBuiltIn: isBuiltIn, evaluatesCode: evaluatesCode)
    }
}
