/// A value of an evaluated program. Copying one has the meaning that it has in Swift: only an object is shared.
package enum Value {
    case void
    case bool(Bool)
    case int(Int)
    case sizedInteger(SizedInteger)
    /// Also a `CGFloat`.
    case double(Double)
    case float(Float)
    case string(String)
    case character(Character)
    /// An optional that holds something.
    indirect case wrapped(Value)
    /// An optional that holds nothing, with the type that it could hold.
    case null(RuntimeType)
    case tuple(Aggregate)
    /// Also an `ArraySlice`.
    case array(Aggregate)
    case dictionary(HashTable)
    case set(HashTable)
    case structure(Aggregate)
    case enumCase(Aggregate)
    case object(ObjectInstance)
    case function(FunctionValue)
    case keyPath(KeyPathValue)
    case type(RuntimeType)
    /// A value of compiled code, such as a `Date` or a `Text`.
    case native(NativeValue)
    /// An expression such as `.red`, which waits until it meets a type.
    case pending(PendingValue)
    indirect case unknown(UnknownValue)
    /// What a variable holds before it is initialised, and while its value is being changed elsewhere.
    case unset
}

extension Value {
    /// - Parameter type: That of the elements. If it is left out, it is taken from the first.
    package init(array elements: [Value], of type: RuntimeType = .unspecified) {
        self = .array(Aggregate(type, elements))
    }

    package init(tuple elements: [Value], labels: [String?] = []) {
        let fields = elements.indices.map { index in
            RuntimeType.Field(label: index < labels.count ? labels[index] : nil, type: .unspecified)
        }
        self = elements.isEmpty ? .void : .tuple(Aggregate(.tuple(fields), elements))
    }

    package init(optional value: Value?) {
        self = value.map(Value.wrapped) ?? .null(.unspecified)
    }

    /// What is inside every layer of optional. Nil if one of them is empty.
    package var unwrapped: Value? {
        var value = self
        while case .wrapped(let inner) = value { value = inner }
        if case .null = value { return nil }
        return value
    }

    package var isOptional: Bool {
        switch self {
        case .wrapped, .null: true
        default: false
        }
    }

    /// Whether it can hold no other value.
    var isScalar: Bool {
        switch self {
        case .void, .bool, .int, .sizedInteger, .double, .float, .string, .character, .null, .type, .unset: true
        default: false
        }
    }

    package var isUnset: Bool {
        if case .unset = self { true } else { false }
    }

    package var unknown: UnknownValue? {
        if case .unknown(let unknown) = self { unknown } else { nil }
    }

    package var object: ObjectInstance? {
        if case .object(let object) = self { object } else { nil }
    }

    /// The compiled value within, if there is one of this type.
    package func payload<Payload>(as type: Payload.Type = Payload.self) -> Payload? {
        guard case .native(let native) = self else { return nil }
        return native.payload as? Payload
    }

    /// The parts of a tuple, an array, a struct or an enum's case.
    package var aggregate: Aggregate? {
        switch self {
        case .tuple(let aggregate), .array(let aggregate), .structure(let aggregate), .enumCase(let aggregate):
            aggregate
        default:
            nil
        }
    }

    /// The entries of a dictionary or a set.
    package var table: HashTable? {
        switch self {
        case .dictionary(let table), .set(let table): table
        default: nil
        }
    }

    /// The name of an enum's case.
    package var caseName: String? {
        guard case .enumCase(let aggregate) = self else { return nil }
        return aggregate.type.definition?.cases[aggregate.caseIndex].name
    }

    /// Moves the value out, so that changing it copies nothing.
    package mutating func take() -> Value {
        defer { self = .unset }
        return self
    }

    /// Changes the parts of a tuple, an array, a struct or an enum's case in place.
    package mutating func withAggregate<Result>(_ change: (inout Aggregate) throws -> Result) throws -> Result {
        guard var aggregate = aggregate else { throw mismatch(expected: "an array or a struct") }
        let remake: (Aggregate) -> Value =
            switch self {
            case .tuple: Value.tuple
            case .array: Value.array
            case .structure: Value.structure
            default: Value.enumCase
            }
        self = .unset
        defer { self = remake(aggregate) }
        return try change(&aggregate)
    }

    /// Changes the entries of a dictionary or a set in place.
    package mutating func withTable<Result>(_ change: (inout HashTable) throws -> Result) throws -> Result {
        guard var table = table else { throw mismatch(expected: "a dictionary or a set") }
        let remake: (HashTable) -> Value = if case .set = self { Value.set } else { Value.dictionary }
        self = .unset
        defer { self = remake(table) }
        return try change(&table)
    }

    /// What to throw when this value is not of the kind that is needed. An unknown then flows on as the result.
    package func mismatch(expected: String) -> Interruption {
        switch self {
        case .unknown(let unknown): .unknown(unknown)
        case .pending(let pending): .unknown(pending.unknown)
        case .null: .trap(Trap(.unwrappedNil))
        case .unset: .trap(Trap(.uninitialized))
        default: .mismatch(expected: expected)
        }
    }

    /// What a byte of a string counts as, since comparing or hashing text is far slower than copying it.
    static let textWeight = 8

    /// About how many bytes copying it would take, leaving out what its elements refer to.
    var size: Int {
        switch self {
        case .string(let string): string.utf8.count * Self.textWeight
        case .array(let array): array.elements.count * MemoryLayout<Value>.stride
        case .dictionary(let table), .set(let table): table.count * MemoryLayout<HashTable.Entry>.stride
        default: 0
        }
    }
}
