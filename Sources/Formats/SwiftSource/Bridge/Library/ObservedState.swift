import StoryboxEvaluator

/// The property wrappers that are made of `@State` and `@Environment`.
///
/// None has to watch its object, because a story is built again after every gesture and every timer.
enum ObservedState: BridgePart {
    static var globals: [NativeMember] { [objects, values, bindings].map { NativeMember($0) } }

    private static let objects = """
        @propertyWrapper struct ObservedObject<ObjectType> {
            var wrappedValue: ObjectType
            var projectedValue: Bindable<ObjectType> { Bindable(wrappedValue) }
            init(wrappedValue: ObjectType) { self.wrappedValue = wrappedValue }
            init(initialValue: ObjectType) { wrappedValue = initialValue }
        }

        @propertyWrapper struct StateObject<ObjectType>: DynamicProperty {
            final class Box { var objects: [Any] = [] }
            @State private var box = Box()
            private let make: () -> ObjectType
            init(wrappedValue make: @autoclosure @escaping () -> ObjectType) { self.make = make }
            var wrappedValue: ObjectType {
                let box = box
                if box.objects.isEmpty { box.objects.append(make()) }
                return box.objects[0]
            }
            var projectedValue: Bindable<ObjectType> { Bindable(wrappedValue) }
        }

        @propertyWrapper struct EnvironmentObject<ObjectType>: DynamicProperty {
            @Environment(ObjectType.self) var wrappedValue: ObjectType
            var projectedValue: Bindable<ObjectType> { Bindable(wrappedValue) }
            init() {}
        }

        @propertyWrapper @dynamicMemberLookup struct Bindable<Value> {
            var wrappedValue: Value
            var projectedValue: Bindable<Value> { self }
            init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
            init(_ wrappedValue: Value) { self.wrappedValue = wrappedValue }
            subscript<Member>(dynamicMember path: ReferenceWritableKeyPath<Value, Member>) -> Binding<Member> {
                var object = wrappedValue
                return Binding(get: { object[keyPath: path] }, set: { object[keyPath: path] = $0 })
            }
        }
        """

    private static let values = """
        @propertyWrapper struct AppStorage<Value> {
            private let key: String
            private let initial: Value
            init(wrappedValue: Value = nil, _ key: String, store: @autoclosure () -> Any? = nil) {
                self.key = key
                initial = wrappedValue
            }
            var wrappedValue: Value {
                get { storedAppValues[key] ?? initial }
                nonmutating set { storedAppValues[key] = .some(newValue) }
            }
            var projectedValue: Binding<Value> { Binding(get: { wrappedValue }, set: { wrappedValue = $0 }) }
        }
        typealias SceneStorage = AppStorage
        var storedAppValues: [String: Any] = [:]

        @propertyWrapper struct FocusState<Value>: DynamicProperty {
            typealias Binding = SwiftUI.Binding<Value>
            @State var wrappedValue: Value
            var projectedValue: SwiftUI.Binding<Value> { $wrappedValue }
            init() { _wrappedValue = State(wrappedValue: Value.self == Bool.self ? false : nil) }
        }

        @propertyWrapper struct Namespace {
            struct ID: Hashable {}
            var wrappedValue: ID { ID() }
            init() {}
        }

        @propertyWrapper struct ScaledMetric<Value>: DynamicProperty {
            @Environment(\\.self) private var environment
            private let base: Double
            private let style: Font.TextStyle
            init(wrappedValue: Double, relativeTo style: Font.TextStyle = .body) {
                base = wrappedValue
                self.style = style
            }
            var wrappedValue: Double { environment.scaledValue(base, relativeTo: style) }
        }
        """

    private static let bindings = """
        extension Binding {
            init(projectedValue: Binding<Value>) { self = projectedValue }
            init?(_ optional: Binding<Value?>) {
                guard let first = optional.wrappedValue else { return nil }
                self.init(get: { optional.wrappedValue ?? first }, set: { optional.wrappedValue = $0 })
            }
            func animation(_ animation: @autoclosure () -> Any? = nil) -> Binding<Value> { self }
            subscript<Index, Element>(_ index: Index) -> Binding<Element> {
                Binding(get: { wrappedValue[index] }, set: { wrappedValue[index] = $0 })
            }
        }

        extension ForEach {
            init<Items, Item>(_ items: Binding<Items>, @ViewBuilder content: @escaping (Binding<Item>) -> Content) {
                self.init(items, id: \\.id, content: content)
            }
            init<Items, Item>(
                _ items: Binding<Items>, id: KeyPath<Item, ID>, @ViewBuilder content: @escaping (Binding<Item>) -> Content
            ) {
                let rows = items.wrappedValue.enumerated().map { (index: $0.offset, id: $0.element[keyPath: id]) }
                self = ForEach(rows, id: \\.id) { content(items[$0.index]) }
            }
        }
        """
}
