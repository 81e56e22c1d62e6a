import Storybox

// Each function passes its own arguments on, and so compiles only while that overload takes them.

@MainActor extension AppStorage {
    private func useProperties() { _ = (self.wrappedValue, self.projectedValue) }
    private static func useInit(wrappedValue: Value, key: String, store: AnyObject?) {
        _ = Self(wrappedValue: wrappedValue, key, store: store)
    }
    private static func useInit2(key: String, store: AnyObject?) where Value: ExpressibleByNilLiteral {
        _ = Self(key, store: store)
    }
}

private typealias UsedSceneStorage = SceneStorage

@MainActor extension Binding {
    private static func useInit(projectedValue: Binding<Value>) { _ = Self(projectedValue: projectedValue) }
}

@MainActor extension View {
    private func useOnDisappear(action: (@MainActor @Sendable () -> Void)?) { _ = self.onDisappear(perform: action) }
    private func useOnChange<Value>(
        value: Value, initial: Bool, action: @escaping @MainActor @Sendable (Value, Value) -> Void
    ) where Value: Equatable { _ = self.onChange(of: value, initial: initial, action) }
    private func useOnChange2(value: some Equatable, initial: Bool, action: @escaping @MainActor @Sendable () -> Void) {
        _ = self.onChange(of: value, initial: initial, action)
    }
    private func useOnChange3<Value>(value: Value, action: @escaping @MainActor @Sendable (Value) -> Void)
    where Value: Equatable { _ = self.onChange(of: value, perform: action) }
    private func useOnTapGesture(count: Int, action: @escaping @MainActor @Sendable () -> Void) {
        _ = self.onTapGesture(count: count, perform: action)
    }
    private func useOnLongPressGesture(
        minimumDuration: Double, maximumDistance: Double, action: @escaping @MainActor @Sendable () -> Void,
        onPressingChanged: (@MainActor @Sendable (Bool) -> Void)?
    ) {
        _ = self.onLongPressGesture(
            minimumDuration: minimumDuration, maximumDistance: maximumDistance, perform: action,
            onPressingChanged: onPressingChanged)
    }
    private func useAllowsHitTesting(isAllowed: Bool) { _ = self.allowsHitTesting(isAllowed) }
    private func useOnLongPressGesture2(
        minimumDuration: Double, maximumDistance: Double, pressing: (@MainActor @Sendable (Bool) -> Void)?,
        action: @escaping @MainActor @Sendable () -> Void
    ) {
        _ = self.onLongPressGesture(
            minimumDuration: minimumDuration, maximumDistance: maximumDistance, pressing: pressing, perform: action)
    }
    private func useTask(priority: TaskPriority, action: @escaping @MainActor @Sendable () async -> Void) {
        _ = self.task(priority: priority, action)
    }
    private func useTask2(
        id: some Equatable, priority: TaskPriority, action: @escaping @MainActor @Sendable () async -> Void
    ) { _ = self.task(id: id, priority: priority, action) }
}
