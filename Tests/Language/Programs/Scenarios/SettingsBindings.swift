// Bindings are derived by key paths and by operators of their own.
struct Settings: Equatable {
    enum Appearance: String, CaseIterable, Identifiable {
        case system, light, dark
        var id: String { rawValue }
        var isDark: Bool? {
            switch self {
            case .system: return nil
            case .light: return false
            case .dark: return true
            }
        }
    }
    struct Notifications: OptionSet {
        let rawValue: UInt
        static let mail = Self(rawValue: 1 << 0), push = Self(rawValue: 1 << 1)
        static let `default`: Self = [.push]
    }
    var appearance: Appearance = .system
    var notifications: Notifications = .default
    var fontScale = 1.0
}
@propertyWrapper struct Binding<Value> {
    let get: () -> Value
    let set: (Value) -> Void
    var wrappedValue: Value {
        get { get() }
        nonmutating set { set(newValue) }
    }
    var projectedValue: Binding { self }
    static func constant(_ v: Value) -> Self { .init(get: { v }, set: { _ in }) }
    func map<T>(_ p: WritableKeyPath<Value, T>) -> Binding<T> {
        .init(get: { wrappedValue[keyPath: p] }, set: { wrappedValue[keyPath: p] = $0 })
    }
    func onChange(_ f: @escaping (Value) -> Void) -> Self {
        Binding(
            get: get,
            set: {
                set($0)
                f($0)
            })
    }
}
extension Binding where Value: OptionSet, Value == Value.Element {
    func contains(_ o: Value) -> Binding<Bool> {
        .init {
            wrappedValue.contains(o)
        } set: {
            if $0 { wrappedValue.insert(o) } else { wrappedValue.remove(o) }
        }
    }
}
func ?? <T>(b: Binding<T?>, d: T) -> Binding<T> { Binding(get: { b.wrappedValue ?? d }, set: { b.wrappedValue = $0 }) }
prefix func ! (b: Binding<Bool>) -> Binding<Bool> { Binding(get: { !b.wrappedValue }, set: { b.wrappedValue = !$0 }) }
struct Toggle {
    @Binding var isOn: Bool
    init(isOn: Binding<Bool>) { _isOn = isOn }
    func tap() { isOn.toggle() }
}
var s = Settings()
var nick: String?
let root = Binding(get: { s }, set: { s = $0 }).onChange { print("now", $0.notifications.rawValue) }
Toggle(isOn: root.map(\.notifications).contains(.mail)).tap()
Toggle(isOn: !root.map(\.notifications).contains(.push)).tap()
Toggle(isOn: .constant(true)).tap()
let name = Binding(get: { nick }, set: { nick = $0 }) ?? "anon"
name.wrappedValue += "!"
print(nick as Any, Settings.Appearance.allCases.map { $0.isDark ?? true }, s == Settings(notifications: .mail))
