import StoryboxCatalog
import StoryboxDesign
import StoryboxLayout
import StoryboxStore
import StoryboxStory
import StoryboxSupport

/// A story from its start until it is reset: its state, its clock, and what has happened in it.
@MainActor
final class StoryRun {
    /// An entry that waits for the next scene before it joins the log.
    struct PendingEntry {
        var entry: LogEntry
        /// The name by which a script can expect it. A gesture has none.
        var actionName: String?
    }

    /// A change such as `"tide" → "tides"` quotes what a secure field held before, so a few old texts stay secret.
    private static let oldSecretsKept = 8

    let state: StoryState
    let clock = StoreClock()
    /// The names of the args that have held the text of a secure field.
    private(set) var secretArgs: Set<String> = []

    private var story: Story
    private var catalog: Catalog
    private let wiring: Wiring
    /// An action may read a token or measure a text, as a body may.
    private var latestContext: StoryContext?
    private var pendingEntries: [PendingEntry] = []
    /// The texts of secure fields, newest first, which the log must not show.
    private var secrets: [String] = []

    init(_ story: Story, in catalog: Catalog, args: [String: String]) {
        self.story = story
        self.catalog = catalog
        state = StoryState(args: args)
        wiring = Wiring(state: state)
        wiring.didSend = { [weak self] action in
            self?.record(LogEntry(.action, action), actionName: action)
        }
        state.didSend = wiring.didSend
    }

    /// - Parameter views: The story as it was last built.
    func reload(_ story: Story, in catalog: Catalog, showing views: ViewNode?) {
        self.story = story
        self.catalog = catalog
        wiring.prepareForEdit(of: views)
    }

    /// Builds the story's views from its present state, with their controls connected.
    func draft(in traits: TraitOverrides) -> (draft: Draft, build: StoryBuild) {
        let context = catalog.context(for: story, traits: traits, state: state)
        latestContext = context
        var draft = inStoreEnvironment { Draft(building: context) { wiring.connect($0, in: context) } }
        draft.diagnostics += wiring.warnings
        noteSecrets(of: context.build)
        return (draft: draft, build: context.build)
    }

    /// Gives input to a control, and logs it under `description`.
    func deliver(_ input: ControlInput, to handler: ControlHandler, as description: String) {
        pendingEntries.append(PendingEntry(entry: LogEntry(.event, description)))
        inStoreEnvironment { handler.respond(input) }
        flushChanges()
    }

    func advance(by duration: Duration) {
        inStoreEnvironment { clock.advance(by: duration) }
        flushChanges()
    }

    /// What has happened since the last call, with its secrets masked.
    func takePendingEntries() -> [PendingEntry] {
        defer { pendingEntries = [] }
        return pendingEntries.map { PendingEntry(entry: $0.entry.masking(secrets), actionName: $0.actionName) }
    }

    private func noteSecrets(of build: StoryBuild) {
        secrets = build.handlers.values.compactMap(\.behavior.secret) + secrets.prefix(Self.oldSecretsKept)
        secretArgs.formUnion(state.args.filter { secrets.contains($0.value) }.keys)
        secretArgs.formUnion(wiring.argsOfSecureFields)
    }

    private func record(_ entry: LogEntry, actionName: String) {
        flushChanges()
        pendingEntries.append(PendingEntry(entry: entry, actionName: actionName))
    }

    /// Lists the changes to args, `@State` and outlets under the latest entry, which is what caused them.
    private func flushChanges() {
        if let last = pendingEntries.indices.last { pendingEntries[last].entry.changes += state.changes }
        state.changes = []
    }

    /// Runs `body` so that any store that it creates uses this run's clock and log.
    private func inStoreEnvironment<Result>(_ body: () -> Result) -> Result {
        let environment = StoreEnvironment(clock: clock) { [weak self] event in
            let kind: LogEntry.Kind = event.kind == .action ? .action : .output
            self?.record(LogEntry(kind, event.description, changes: event.changes), actionName: event.name)
        }
        return StoryContext.$current.withValue(latestContext) { environment.run(body) }
    }
}

extension ControlBehavior {
    var isSecure: Bool {
        if case .field(_, true) = self { true } else { false }
    }

    /// The text of a secure field that is not empty.
    fileprivate var secret: String? {
        guard case .field(let text, let isSecure) = self, isSecure, !text.isEmpty else { return nil }
        return text
    }
}
