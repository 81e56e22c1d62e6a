import StoryboxEvaluator

/// What rests on the evaluator's own `UserDefaults` and tasks.
enum StoredState: BridgePart {
    static var globals: [NativeMember] { [storage, tasks].map { NativeMember($0) } }

    private static let storage = """
        @propertyWrapper struct AppStorage<Value> {
            private let key: String
            private let initial: Value
            init(wrappedValue: Value = nil, _ key: String, store: @autoclosure () -> Any? = nil) {
                self.key = key
                initial = wrappedValue
            }
            var wrappedValue: Value {
                get { UserDefaults.standard.object(forKey: key).flatMap { $0 as? Value } ?? initial }
                nonmutating set { UserDefaults.standard.set(newValue, forKey: key) }
            }
            var projectedValue: Binding<Value> { Binding(get: { wrappedValue }, set: { wrappedValue = $0 }) }
        }
        typealias SceneStorage = AppStorage
        """

    private static let tasks = """
        extension View {
            func task(priority: TaskPriority? = nil, _ action: @escaping () async -> Void) -> some View {
                task(id: 0, action)
            }
            func task<ID>(id: ID, priority: TaskPriority? = nil, _ action: @escaping () async -> Void) -> some View {
                var running: Task<Void, Never>?
                return lasting(id: id, start: { running = Task { await action() } }, end: { running?.cancel() })
            }
        }
        """
}
