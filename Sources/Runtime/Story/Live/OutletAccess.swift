import StoryboxLayout
import StoryboxSupport

/// Makes an owner: a function that receives a story's actions by name, as a view controller would.
package typealias OwnerFactory = @MainActor @Sendable () -> @MainActor (_ action: String, any OutletAccess) -> Void

/// A running story's views, by their ids.
@MainActor
package protocol OutletAccess {
    var context: StoryContext { get }
    /// Nil, with a warning, if there is no such view.
    func view(withID id: String) -> ViewNode?
    /// The value lasts until the story is reset.
    func set(_ property: String, of id: String, to value: PropertyValue)
    func report(_ diagnostic: Diagnostic)
}
