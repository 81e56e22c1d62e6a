/// Owns a state, changes it in answer to actions, and tells its owner of outputs.
///
///     let counter = Store<Int, Step, Never>(0) { step, store in
///         store.update { $0 += step == .up ? 1 : -1 }
///     }
///
/// A store does one thing at a time. An action that is sent, or an output that is emitted, while it is busy waits for
/// those before it, and all are done by the time that the outermost call returns.
@MainActor
public final class Store<State, Action, Output> {
    /// Answers one action, by calling `update`, `emit` and `send` on the store.
    public typealias Handler = @MainActor (_ action: Action, _ store: Store) -> Void

    private enum QueuedWork {
        case action(Action)
        case output(Output)
    }

    /// The state after the latest update.
    public private(set) var state: State

    private let handler: Handler
    private let clock: StoreClock?
    private let environment = StoreEnvironment.current
    private let stateObservers = Observers<State>()
    private let outputObservers = Observers<Output>()
    private var queue: [QueuedWork] = []
    /// Whether a call further up the stack will work through the queue.
    private var isBusy = false
    package private(set) var isUpdating: Bool = false
    private var isBatching = false
    /// Whether the state has changed since its observers were last told.
    private var needsNotification = false

    /// Creates a store that gives each action to `handler`.
    ///
    /// Delayed actions wait on `clock`. Without one they wait on the clock of the story or store test that the store is
    /// created in, and anywhere else on real time, in a task of the main actor.
    public init(_ state: State, clock: StoreClock? = nil, handler: @escaping Handler) {
        self.state = state
        self.handler = handler
        self.clock = clock ?? environment?.clock
    }

    /// Has the store handle an action.
    public func send(_ action: Action) {
        drainingQueue { queue.append(.action(action)) }
    }

    /// Sends an action after a delay of at least a millisecond, unless it is cancelled or the store is gone by then.
    @discardableResult
    public func send(_ action: Action, after delay: Duration) -> Subscription {
        let effect: @MainActor () -> Void = { [weak self] in self?.send(action) }
        if let clock { return clock.schedule(after: delay, effect) }
        let task = Task {
            try await Task.sleep(for: delay)
            if !Task.isCancelled { effect() }
        }
        return Subscription { task.cancel() }
    }

    /// Tells those who observe outputs. An output is not kept for later observers.
    public func emit(_ output: Output) {
        drainingQueue { queue.append(.output(output)) }
    }

    /// Changes the state, and then tells its observers. `change` may send and emit, but must not call `update`.
    @discardableResult
    public func update<Result>(_ change: (inout State) -> Result) -> Result {
        precondition(!isUpdating, "update was called inside another update, which would overwrite it")
        return batch {
            // Changing a copy lets `change` read `state` too.
            var changed = state
            isUpdating = true
            let result = change(&changed)
            state = changed
            isUpdating = false
            needsNotification = true
            return result
        }
    }

    /// Runs several updates, and tells observers once, of the last state.
    public func batch<Result>(_ updates: () -> Result) -> Result {
        guard !isBatching else { return updates() }
        return drainingQueue {
            isBatching = true
            defer { isBatching = false }
            let result = updates()
            // An observer may update the state again, and all of them then hear of that too.
            while needsNotification {
                needsNotification = false
                stateObservers.notify(of: state)
            }
            return result
        }
    }

    /// Calls `observer` with the state, now and after each update.
    @discardableResult
    public func observe(_ observer: @escaping @MainActor (State) -> Void) -> Subscription {
        drainingQueue {
            let subscription = stateObservers.add(observer)
            observer(state)
            return subscription
        }
    }

    /// Calls `observer` with a part of the state, now and whenever that part changes.
    @discardableResult
    public func observe<Value: Equatable>(
        _ part: KeyPath<State, Value>, _ observer: @escaping @MainActor (Value) -> Void
    ) -> Subscription {
        viewStore.observe(part, observer)
    }

    /// Calls `observer` with each output from now on.
    @discardableResult
    public func observeOutputs(_ observer: @escaping @MainActor (Output) -> Void) -> Subscription {
        outputObservers.add(observer)
    }

    /// Runs `body`, and then whatever it queued, unless an outer call is going to.
    private func drainingQueue<Result>(after body: () -> Result) -> Result {
        guard !isBusy else { return body() }
        isBusy = true
        defer { isBusy = false }
        let result = body()
        while !queue.isEmpty {
            let waiting = queue
            queue = []
            for work in waiting { perform(work) }
        }
        return result
    }

    private func perform(_ work: QueuedWork) {
        switch work {
        case .action(let action):
            guard let environment else { return handler(action, self) }
            environment.record(.action, action) { [old = state] in
                handler(action, self)
                return differences(from: old, to: state)
            }
        case .output(let output):
            guard let environment else { return outputObservers.notify(of: output) }
            environment.record(.output, output) {
                outputObservers.notify(of: output)
                return []
            }
        }
    }
}

extension Store where Action == Output {
    /// Creates a store that emits each action as an output, for a screen with no logic of its own.
    public convenience init(forwarding state: State) {
        self.init(state) { action, store in store.emit(action) }
    }
}
