// None of these has to watch its object, because a story is built again after every gesture and every timer.

/// An object that a view is given, and does not own.
@propertyWrapper
public struct ObservedObject<ObjectType> {
    /// What `$name` gives.
    public typealias Wrapper = Bindable<ObjectType>

    /// The object.
    public var wrappedValue: ObjectType

    /// Starts with this object.
    public init(wrappedValue: ObjectType) {
        self.wrappedValue = wrappedValue
    }

    /// Starts with this object.
    public init(initialValue: ObjectType) {
        wrappedValue = initialValue
    }

    /// Gives a binding to any property of the object.
    public var projectedValue: Bindable<ObjectType> { Bindable(wrappedValue) }
}

/// An object that a view makes once, and keeps for as long as it is shown.
@MainActor
@propertyWrapper
public struct StateObject<ObjectType>: DynamicProperty {
    private final class Made {
        /// Empty until the object is first needed.
        var objects: [ObjectType] = []
    }

    @State private var made = Made()
    private let make: () -> ObjectType

    /// Says how to make the object.
    public init(wrappedValue make: @autoclosure @escaping () -> ObjectType) {
        self.make = make
    }

    /// The object.
    public var wrappedValue: ObjectType {
        let made = self.made
        if made.objects.isEmpty { made.objects.append(make()) }
        return made.objects[0]
    }

    /// Gives a binding to any property of the object.
    public var projectedValue: Bindable<ObjectType> { Bindable(wrappedValue) }
}

/// An object that a view around this one supplies with `environmentObject`.
@MainActor
@propertyWrapper
public struct EnvironmentObject<ObjectType: AnyObject>: DynamicProperty {
    /// The object.
    @Environment(ObjectType.self) public var wrappedValue: ObjectType

    /// Reads the nearest object of its type.
    public init() {}

    /// Gives a binding to any property of the object.
    public var projectedValue: Bindable<ObjectType> { Bindable(wrappedValue) }
}

/// An object to whose properties `$name.property` gives bindings.
@propertyWrapper
@dynamicMemberLookup
public struct Bindable<Value> {
    /// The object.
    public var wrappedValue: Value

    /// Wraps an object.
    public init(wrappedValue: Value) {
        self.wrappedValue = wrappedValue
    }

    /// Wraps an object.
    public init(_ wrappedValue: Value) {
        self.wrappedValue = wrappedValue
    }

    /// The wrapper itself, for `$name`.
    public var projectedValue: Bindable<Value> { self }

    /// A binding to one property of the object.
    public subscript<Member>(dynamicMember path: ReferenceWritableKeyPath<Value, Member>) -> Binding<Member> {
        let object = wrappedValue
        return Binding(get: { object[keyPath: path] }, set: { object[keyPath: path] = $0 })
    }
}

extension View {
    /// Runs an action with each value that a publisher gives while the view is shown.
    public func onReceive<Source: Publisher>(
        _ publisher: Source, perform action: @escaping @MainActor (Source.Output) -> Void
    ) -> some View where Source.Failure == Never {
        ReceivingView(content: AnyView(self), publisher: publisher, action: action)
    }
}

struct ReceivingView<Source: Publisher>: View where Source.Failure == Never {
    final class Link {
        var subscription: AnyCancellable?
        var action: (@MainActor (Source.Output) -> Void)?
    }

    let content: AnyView
    let publisher: Source
    let action: @MainActor (Source.Output) -> Void
    @State var link = Link()

    var body: some View {
        let link = self.link
        link.action = action
        // A `Just` with another value is another publisher.
        let id = (publisher as? Just<Source.Output>).map { String(describing: $0.output) } ?? ""
        return content.lasting(
            id: id, needsSight: false, start: { link.subscription = publisher.sink { link.action?($0) } },
            end: { link.subscription = nil })
    }
}
