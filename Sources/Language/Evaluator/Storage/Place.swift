/// Where a value is kept, so that it can be read, assigned to, or changed in place.
enum Place {
    /// A result that is kept nowhere. Changing it has no effect.
    case value(Value)
    case variable(Variable)
    /// An element of an array or a tuple, or a stored property of a struct.
    indirect case element(Place, Int, RuntimeType)
    indirect case field(ObjectInstance, Int, RuntimeType)
    /// What is inside an optional, which is known to hold something.
    indirect case unwrapped(Place)
    case computed(ComputedPlace)

    init(type: RuntimeType = .unspecified, get: @escaping () throws -> Value, set: ((Value) throws -> Void)? = nil) {
        self = .computed(ComputedPlace(type: type, get: get, set: set))
    }

    /// As it is declared.
    var type: RuntimeType {
        switch self {
        case .value: .unspecified
        case .variable(let variable): variable.type
        case .element(_, _, let type), .field(_, _, let type): type
        case .unwrapped(let base): if case .optional(let wrapped) = base.type { wrapped } else { .unspecified }
        case .computed(let computed): computed.type
        }
    }

    var isComputed: Bool {
        if case .computed = self { true } else { false }
    }

    /// Whether it lies within a variable or an object, so that reaching it runs no code.
    var isStored: Bool {
        switch self {
        case .variable, .field: true
        case .element(let base, _, _), .unwrapped(let base): base.isStored
        case .value, .computed: false
        }
    }

    /// Whether it is all of a variable or of an object's property.
    var isWhole: Bool {
        switch self {
        case .variable, .field: true
        default: false
        }
    }

    /// The same place, for a new access, whose getter runs again.
    var uncached: Place {
        guard case .computed(let computed) = self else { return self }
        return Place(type: computed.type, get: computed.get, set: computed.set)
    }

    /// A `weak` or an `unowned` variable.
    static func weak(_ storage: Place, isOptional: Bool, in interpreter: Interpreter) -> Place {
        Place(type: storage.type) {
            let stored = try interpreter.read(storage)
            guard let reference = stored.payload(as: WeakReference.self) else { return stored }
            if let object = reference.object { return isOptional ? .wrapped(.object(object)) : .object(object) }
            guard isOptional else { throw Interruption.fatal("an unowned object was read after it was freed") }
            return .null(storage.type.withoutOptional)
        } set: { value in
            try interpreter.write(value.weakened, to: storage)
        }
    }
}

/// A place with a getter and a setter. One access calls the getter once, however often the evaluator looks.
final class ComputedPlace {
    let type: RuntimeType
    let get: () throws -> Value
    let set: ((Value) throws -> Void)?
    var cached: Value?

    init(type: RuntimeType, get: @escaping () throws -> Value, set: ((Value) throws -> Void)?) {
        self.type = type
        self.get = get
        self.set = set
    }
}

extension Value {
    /// What a weak variable stores for this value.
    var weakened: Value {
        guard case .object(let object) = unwrapped else { return self }
        return .native(NativeValue(WeakReference(object: object), typeName: "AnyObject"))
    }
}
