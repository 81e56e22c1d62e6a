import StoryboxDesign
import StoryboxLayout
import StoryboxStory
import StoryboxSupport

/// A part of an Interface Builder document, ready for the app's classes to run on it.
package struct Archive {
    /// Its top views, as the document alone would show them. A controller is a view of the kind `ControllerView`.
    package var roots: [ViewNode]
    /// What the document says of each object in those views, and of each that they are connected to, by id.
    package var objects: [String: ArchivedObject]
    /// The id of a xib's File's Owner.
    package var owner: String?
    /// The id of a xib's first top view.
    package var firstView: String?
    package let file: FilePath
    /// What was wrong with it, if it was read for code.
    package var diagnostics: [Diagnostic] = []

    package init(roots: [ViewNode], objects: [String: ArchivedObject], owner: String?, file: FilePath) {
        self.roots = roots
        self.objects = objects
        self.owner = owner
        self.file = file
    }
}

/// One object of a document.
package struct ArchivedObject {
    package struct Address: Hashable, Sendable {
        package let file: FilePath
        package let id: String

        package init(file: FilePath, id: String) {
            self.file = file
            self.id = id
        }
    }

    /// An outlet, or an action.
    package struct Connection {
        /// A property, or a selector.
        package let name: String
        package let destination: String
        /// The event that sends an action, such as `touchUpInside`. Nil for an outlet.
        package let event: String?

        package init(name: String, destination: String, event: String?) {
            self.name = name
            self.destination = destination
            self.event = event
        }
    }

    package struct Segue {
        package let identifier: String?
        /// The document's word for it, such as `show`, `presentation` or `embed`.
        package let kind: String
        package let destination: Address

        package init(identifier: String?, kind: String, destination: Address) {
            self.identifier = identifier
            self.kind = kind
            self.destination = destination
        }
    }

    package let address: Address
    /// The UIKit class, such as `UILabel`.
    package let className: String
    package let location: SourceLocation
    package var customClass: String?
    /// Its attributes as they are written, such as `tag` and `reuseIdentifier`.
    package var attributes: [String: String] = [:]
    package var properties: [String: PropertyValue] = [:]
    /// Its inspectables, by their key paths.
    package var runtimeAttributes: [(keyPath: String, value: PropertyValue)] = []
    package var connections: [Connection] = []
    /// Those that it starts. A controller also has those of its views, since code can perform any of them.
    package var segues: [Segue] = []
    /// Objects that it holds and that are no views of its tree, such as its `navigationItem`, by their property.
    package var parts: [String: String] = [:]
    /// The cells that a list can make, by their reuse identifiers.
    package var prototypes: [String: Address] = [:]
    /// Its frame and mask on the canvas.
    package var autoresizing: Autoresizing = Autoresizing()
    package var isPlacedByFrame: Bool = true

    package init(at address: Address, className: String, location: SourceLocation) {
        self.address = address
        self.className = className
        self.location = location
    }
}

/// What code asks a project's documents for.
package enum ArchiveRequest {
    /// Every top view of the xib with this name.
    case nib(String)
    /// A storyboard's controller. With no identifier, it is the initial one.
    case controller(storyboard: String, identifier: String?)
    case object(ArchivedObject.Address)
    /// The first object that has this custom class.
    case instance(ofClass: String)
}

/// A document's story, for the app's classes to run on.
package struct DocumentRun {
    /// Its one root is the story's view.
    package let archive: Archive
    /// Tells this screen from the others that the story can show.
    package let key: String
    /// Whether it is an element of a markup story, and so not the whole picture.
    package var isPlaced: Bool = false
    /// Follows a link that the document has made itself, such as that of a tab.
    package let perform: @MainActor (_ action: String) -> Void

    package init(archive: Archive, key: String, perform: @escaping @MainActor (_ action: String) -> Void) {
        self.archive = archive
        self.key = key
        self.perform = perform
    }
}

/// Runs a document's classes. Nil if the project's source has none of them.
package typealias DocumentCode = @MainActor @Sendable (DocumentRun, StoryContext, inout [Diagnostic]) -> ViewNode?
