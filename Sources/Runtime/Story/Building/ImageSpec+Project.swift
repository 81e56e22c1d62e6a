import StoryboxLayout
import StoryboxProject
import StoryboxSupport

extension ImageSpec {
    /// The project's image of this name that is nearest to `folder`, or a missing image if there is none.
    /// - Parameter report: Is given the fault in an image set that is broken.
    package init(named name: String, in context: StoryContext, near folder: FilePath, report: (Diagnostic) -> Void) {
        do {
            switch try context.project.image(named: name, near: folder, traits: context.traits) {
            case .picture(let file, let size, let isTemplate):
                self = .asset(name: name, size: size, artwork: Artwork(file: file, isTemplate: isTemplate))
            case .unreadable(let file): self = .missing(name: name, file: file)
            case .symbol: self = .symbol(name)
            case nil: self = .missing(name: name)
            }
        } catch {
            report(error.asWarning)
            self = .missing(name: name)
        }
    }
}
