import StoryboxDesign
import StoryboxLayout
import StoryboxSupport

/// What one build of a story gives besides its views. It keeps closures out of the view tree.
@MainActor
package final class StoryBuild {
    package let state: StoryState
    /// What each control does with input, by the key in `ViewNode.control`.
    package var handlers: [String: ControlHandler] = [:]
    /// The functions of the story's code that layout calls.
    package var layoutCallbacks: LayoutCallbacks = LayoutCallbacks()
    /// How many times its views have been built and laid out, counting the present time.
    package var pass: Int = 0
    /// Whether layout has told the story's code something new, so that its views must be built again.
    package var hasNewGeometry: Bool = false
    /// The keys of `StoryState.storage` that this build has used. The stage forgets the others.
    package var usedStorage: Set<String> = []
    /// Whether the views may differ by text size or direction, as in Swift. Markup leaves those to layout.
    package var readsEveryTrait: Bool = false
    /// The args that only building the story reveals, such as those that Swift declares.
    package var args: [StoryArg] = []
    /// How much of the device the story takes, if only building it reveals that.
    package var extent: StoryExtent?
    /// The appearance that the story's views ask for, which then holds for the whole screen.
    package var preferredAppearance: Appearance?
    /// Whether code has read a number from the theme, and so must run again in another.
    package var hasReadTheme: Bool = false
    /// Counts the times that evaluated code has started afresh, as it does after a save.
    package var codeGeneration: Int = 0
    /// The story's script.
    package var steps: [PlayStep] = []
    package var missingStrings: [MissingString] = []
    /// The unknowns that the picture depends on, and that belong to no one view.
    package var unknowns: [UnknownUse] = []
    /// Makes what receives the actions that the story's controls send by name.
    package var makeOwner: OwnerFactory?
    /// The names of the evaluated types whose bodies have run. The views that those give do not carry them.
    package var bodyTypes: Set<String> = []

    package init(state: StoryState) {
        self.state = state
    }

    /// What views add as they are built. Putting it back lets them be built a second time.
    package var results:
        (
            handlers: [String: ControlHandler], usedStorage: Set<String>, steps: [PlayStep],
            missingStrings: [MissingString], unknowns: [UnknownUse]
        )
    {
        get { (handlers, usedStorage, steps, missingStrings, unknowns) }
        set { (handlers, usedStorage, steps, missingStrings, unknowns) = newValue }
    }

    /// The object that earlier builds kept under `key`, or else a new one, which later builds will find.
    package func kept<Object: AnyObject>(_ key: String, make: () -> Object) -> Object {
        let object = state.storage[key] as? Object ?? make()
        state.storage[key] = object
        usedStorage.insert(key)
        return object
    }
}

/// A string that a story asked for and did not get, by its key.
package enum MissingString: Hashable, Sendable {
    /// No table has the key.
    case unknown(String)
    /// The story's locale lacks the key, so another locale's text is shown.
    case untranslated(String)
}
