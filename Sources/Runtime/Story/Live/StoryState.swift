/// What a story remembers from one build to the next.
@MainActor
package final class StoryState {
    /// How much of its opacity a button keeps while it is held down.
    package static let pressedOpacity: Double = 0.6

    /// The args that have been set, by name.
    package var args: [String: String]
    /// What a format keeps between builds, such as each `@State` value by the place of its view.
    package var storage: [String: AnyObject] = [:]
    /// The key of the button that is being held down.
    package var pressedControl: String?
    /// What has changed since the stage last asked, as lines for the log: `count: 1 → 2`.
    package var changes: [String] = []

    /// Adds an action to the stage's log, for a view that has brought its own handler.
    package var didSend: @MainActor (_ action: String) -> Void = { _ in }

    package init(args: [String: String] = [:]) {
        self.args = args
    }

    /// Sets an arg from within the story, as a bound control does, and notes the change for the log.
    package func setArg(_ name: String, to value: String, default defaultValue: String) {
        let old = args[name] ?? defaultValue
        if old != value { changes.append("$\(name): \(old.debugDescription) → \(value.debugDescription)") }
        args[name] = value
    }
}
