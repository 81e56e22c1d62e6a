import StoryboxEvaluator
import StoryboxLayout
import StoryboxStory
import StoryboxSupport

/// Brings a UIKit story back to where the user had got to.
///
/// Its state lies in objects, which are made afresh for new traits and for new code. So what the user has done is
/// recorded, and done again to the new objects.
package final class Replay: InterpreterService {
    /// The inputs that one screen of a story has had, in every run.
    private final class Journal {
        private static let mostEntries = 100

        private(set) var entries: [(serial: Int, control: String, input: ControlInput)] = []
        private(set) var lastSerial = 0

        func record(_ input: ControlInput, to control: String) {
            // Each change holds the whole value, so only the last of a row counts.
            if case .change = input, let last = entries.last, last.control == control, case .change = last.input {
                entries.removeLast()
            }
            guard entries.count < Self.mostEntries else { return }
            lastSerial += 1
            entries.append((lastSerial, control, input))
        }
    }

    /// What is done again must not leave the screen a second time.
    package private(set) var isReplaying: Bool = false

    /// The object that the story shows, in the build that is running.
    private var root: Int?
    /// The last entry that each such object has had.
    private var progress: [Int: Int] = [:]
    private weak var interpreter: Interpreter?

    package init() {}

    package func attach(to interpreter: Interpreter) { self.interpreter = interpreter }

    /// Says that the story is this object, and so is to be replayed.
    package func follow(_ object: ObjectInstance) {
        root = object.serial
        // SwiftUI's state within it comes back by the replay too.
        interpreter?.service(StateInstaller.self).carriedValues = [:]
    }

    @MainActor
    func building(keptAs key: String, in build: StoryBuild, tree: () throws(Diagnostic) -> ViewNode) throws(Diagnostic)
        -> ViewNode
    {
        let results = build.results
        root = nil
        var node = try tree()
        guard let root else { return node }
        for entry in journal(keptAs: key, in: build).entries where entry.serial > progress[root, default: 0] {
            progress[root] = entry.serial
            quietly(in: build.state) { build.handlers[entry.control]?.respond(entry.input) }
            build.results = results
            node = try tree()
        }
        let journal = journal(keptAs: key, in: build)
        for (control, handler) in build.handlers {
            build.handlers[control] = ControlHandler(handler.behavior) { [weak self] input in
                journal.record(input, to: control)
                self?.progress[root] = journal.lastSerial
                handler.respond(input)
            }
        }
        return node
    }

    @MainActor
    private func journal(keptAs key: String, in build: StoryBuild) -> Journal {
        build.kept("inputs of " + key, make: Journal.init)
    }

    /// The log has had all this once.
    @MainActor
    private func quietly(in state: StoryState, _ body: () -> Void) {
        let changes = state.changes
        let didSend = state.didSend
        state.didSend = { _ in }
        isReplaying = true
        body()
        isReplaying = false
        state.didSend = didSend
        state.changes = changes
    }
}
