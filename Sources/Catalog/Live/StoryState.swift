import StoryboxLayout

/// What a story remembers from one build to the next.
@MainActor
package final class StoryState {
    /// The args that have been set, by name.
    package var args: [String: String]
    /// `@State` values, by the place of their view in the story.
    package var storage: [String: AnyObject] = [:]
    /// The value that a Swift story's function gave, which holds its stores, and the args that it was given.
    package var root: (view: Any, args: [String: String], declared: [StoryArg])?
    /// The key of the button that is being held down.
    package var pressedControl: String?
    /// What has changed since the stage last asked, in words.
    package var changes: [String] = []

    package init(args: [String: String] = [:]) {
        self.args = args
    }

    package func setArg(_ name: String, to value: String, default standard: String) {
        let old = args[name] ?? standard
        if old != value { changes.append("$\(name): \(old.debugDescription) → \(value.debugDescription)") }
        args[name] = value
    }
}

/// What one build of a story gives besides its views. It keeps closures out of the view tree.
@MainActor
package final class StoryBuild {
    package let state: StoryState
    /// By the key in `ViewNode.control`.
    package var handlers: [String: ControlHandler] = [:]
    package var usedStorage: Set<String> = []
    /// Whether the views may differ by text size or direction, as in Swift. Markup leaves those to layout.
    package var readsEveryTrait: Bool = false
    package var args: [StoryArg] = []
    package var steps: [PlayStep] = []
    package var missingStrings: [MissingString] = []
    /// Makes what receives the actions of a story in markup.
    package var makeOwner: OwnerFactory?

    package init(state: StoryState) {
        self.state = state
    }
}

/// A string that a story asked for and did not get, by its key.
package enum MissingString: Hashable, Sendable {
    case unknown(String)
    case untranslated(String)
}

package struct ControlHandler {
    package enum Input {
        case press
        case change(PropertyValue)
        /// The return key, in a field.
        case submit
    }

    package let behavior: ControlBehavior
    package let respond: @MainActor (Input) -> Void

    package init(_ behavior: ControlBehavior, respond: @escaping @MainActor (Input) -> Void) {
        self.behavior = behavior
        self.respond = respond
    }
}

/// Gives a function that receives a story's actions by name.
package typealias OwnerFactory = @MainActor @Sendable () -> @MainActor (_ action: String, any OutletAccess) -> Void

/// A running story's views, by their ids.
@MainActor
package protocol OutletAccess {
    var context: StoryContext { get }
    /// Nil, with a warning, if there is no such view.
    func view(withID id: String) -> ViewNode?
    /// The value lasts until the story is reset.
    func set(_ property: String, of id: String, to value: PropertyValue)
}
