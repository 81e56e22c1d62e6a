import StoryboxEvaluator

/// `Task`, its cancellation and its local values.
enum Tasks: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [NativeDeclaration("struct Task<Success, Failure>: Hashable") { starting + instanceMembers + currentTask }]
    }

    static var globals: [NativeMember] {
        [
            NativeMember(
                "func withTaskCancellationHandler<T>(operation: () async throws -> T, onCancel: () -> Void) -> T"
            ) { call in
                let task = call.scheduler.current
                if task.isCancelled { try call.callArgument(1) }
                task.cancellationHandlers.append(call.arguments[1])
                defer { task.cancellationHandlers.removeLast() }
                return try call.callArgument(0)
            },
            NativeMember(
                """
                struct CancellationError: Error {}

                struct TaskPriority: RawRepresentable, Hashable, Comparable {
                    var rawValue: UInt8

                    static let high = TaskPriority(rawValue: 25)
                    static let medium = TaskPriority(rawValue: 21)
                    static let low = TaskPriority(rawValue: 17)
                    static let background = TaskPriority(rawValue: 9)
                    static let userInitiated = high
                    static let utility = low

                    static func < (lhs: TaskPriority, rhs: TaskPriority) -> Bool { lhs.rawValue < rhs.rawValue }
                }

                @propertyWrapper final class TaskLocal<Value> {
                    let _default: Value

                    init(wrappedValue: Value) { _default = wrappedValue }
                    var wrappedValue: Value { self.get() }
                    var projectedValue: TaskLocal<Value> { self }

                    func get() -> Value {
                        for (local, value) in Task._locals.reversed() where local === self { return value }
                        return _default
                    }

                    func withValue<R>(_ value: Value, operation: () throws -> R) -> R {
                        Task._locals.append((self, value))
                        defer { Task._locals.removeLast() }
                        return try operation()
                    }
                }

                protocol Actor: AnyObject {}
                protocol GlobalActor {}

                final class MainActor: Actor, GlobalActor {
                    static let shared = MainActor()

                    static func run<T>(resultType: T.Type? = nil, body: () throws -> T) -> T { try body() }
                    static func assumeIsolated<T>(_ operation: () throws -> T) -> T { try operation() }
                    static func assertIsolated(_ message: String = "") {}
                    static func preconditionIsolated(_ message: String = "") {}
                }
                """),
        ]
    }

    private static var starting: [NativeMember] {
        let parameters = "name: String? = nil, priority: TaskPriority? = nil, operation: () async throws -> Success"
        return [
            NativeMember("init(\(parameters))") { call in try startInheriting(call).nativeValue },
            NativeMember("static func detached(\(parameters)) -> Task<Success, Failure>") { call in
                try start(call).nativeValue
            },
            // The evaluator makes one of these for each `async let`.
            NativeMember("static func _child(_ operation: () async throws -> Success) -> Task<Success, Failure>") {
                call in
                let parent = call.scheduler.current
                let child = try startInheriting(call)
                parent.children.removeAll { $0.outcome != nil }
                parent.children.append(child)
                if parent.isCancelled { try child.cancel(in: call.interpreter) }
                return child.nativeValue
            },
        ]
    }

    /// Starts the last argument of a call.
    private static func start(_ call: NativeCall) throws -> EvaluatedTask {
        try call.scheduler.requireRoom()
        return call.scheduler.start(call.arguments.last ?? .void)
    }

    private static func startInheriting(_ call: NativeCall) throws -> EvaluatedTask {
        let task = try start(call)
        task.locals = call.scheduler.current.locals
        return task
    }

    private static var instanceMembers: [NativeMember] {
        [
            NativeMember("var value: Success") { call in
                try call.receiver(as: EvaluatedTask.self).value(on: call.scheduler)
            },
            NativeMember("var isCancelled: Bool") { call in .bool(try call.receiver(as: EvaluatedTask.self).isCancelled)
            },
            NativeMember("func cancel()") { call in
                try call.receiver(as: EvaluatedTask.self).cancel(in: call.interpreter)
                return .void
            },
            NativeMember(
                """
                var result: Result<Success, Failure> {
                    do { return .success(try await value) } catch { return .failure(error) }
                }
                """),
        ]
    }

    private static var currentTask: [NativeMember] {
        [
            NativeMember("static var isCancelled: Bool") { call in .bool(call.scheduler.current.isCancelled) },
            NativeMember("static func yield() async") { call in
                try call.scheduler.suspend(isYielding: true)
                return .void
            },
            NativeMember("static var _locals: [Any]") { call in
                call.scheduler.current.locals
            } set: { call in
                call.scheduler.current.locals = call.arguments[0]
            },
            NativeMember(
                """
                static var currentPriority: TaskPriority { .medium }

                static func checkCancellation() throws {
                    if Task.isCancelled { throw CancellationError() }
                }

                static func sleep(for duration: Duration, tolerance: Duration? = nil, clock: ContinuousClock? = nil) {
                    _WaitingLine().waitUnlessCancelled(atMost: duration)
                    try checkCancellation()
                }

                static func sleep(
                    until deadline: ContinuousClock.Instant, tolerance: Duration? = nil, clock: ContinuousClock? = nil
                ) {
                    try sleep(for: deadline - ContinuousClock.now)
                }

                static func sleep(nanoseconds: UInt64) { try sleep(for: Duration.nanoseconds(nanoseconds)) }
                static func sleep(_ nanoseconds: UInt64) { _WaitingLine().wait(atMost: .nanoseconds(nanoseconds)) }
                """),
        ]
    }
}
