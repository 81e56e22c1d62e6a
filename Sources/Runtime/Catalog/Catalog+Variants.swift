import StoryboxDesign
import StoryboxProject
import StoryboxStory
import StoryboxSupport

extension Catalog {
    /// The variants of stories that name none: those in the project's `storybox.json`, else the standard ones.
    package func defaultVariants() throws(Diagnostic) -> [Variant] {
        guard let names = try project.configuration().variantNames() else { return Variant.standard }
        do {
            return try Variant.list(names)
        } catch {
            throw .error(error, at: SourceLocation(file: Configuration.fileName))
        }
    }
}
