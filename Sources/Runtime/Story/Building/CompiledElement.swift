import StoryboxLayout
import StoryboxSupport

/// A Swift view that a document can use as an element.
package typealias CompiledElement = @MainActor @Sendable (ElementUse, inout [Diagnostic]) throws(Diagnostic) -> ViewNode

/// The Swift that markup can use.
package struct SwiftParts: Sendable {
    /// Views, by the name of their element.
    package var elements: [String: CompiledElement] = [:]
    /// What can receive a story's actions, by the name that its `owner` gives.
    package var owners: [String: OwnerFactory] = [:]

    package init() {}
}

/// One place where a document uses a Swift view.
package struct ElementUse {
    package typealias AttributeReader = @MainActor (_ name: String, PropertyType) -> PropertyValue?

    package let context: StoryContext
    package let location: SourceLocation
    package let children: [ViewNode]
    /// Reads an attribute. One that is never read is applied afterwards as an ordinary property, such as `width`.
    package let read: AttributeReader
    /// Tells this use from the story's others, in every build.
    package var key: String = ""

    package init(
        context: StoryContext, location: SourceLocation, children: [ViewNode], read: @escaping AttributeReader
    ) {
        self.context = context
        self.location = location
        self.children = children
        self.read = read
    }
}
