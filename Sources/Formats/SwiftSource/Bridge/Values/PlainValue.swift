import StoryboxEvaluator

/// A value that refers to nothing in its program, and so can pass to another reading of the code.
indirect enum PlainValue {
    private static let deepestLevel = 8

    case scalar(Value)
    case null
    /// One with no associated values.
    case enumCase(String)
    /// An array or a set.
    case list([PlainValue])

    /// Nil for a struct, an object or a closure.
    init?(_ value: Value, level: Int = 0) {
        func all(_ values: [Value]) -> [PlainValue]? {
            guard level < Self.deepestLevel else { return nil }
            let plain = values.compactMap { PlainValue($0, level: level + 1) }
            return plain.count == values.count ? plain : nil
        }

        guard let value = value.unwrapped else {
            self = .null
            return
        }
        switch value {
        case .bool, .int, .sizedInteger, .double, .float, .string, .character:
            self = .scalar(value)
        case .enumCase(let payload) where payload.elements.isEmpty:
            self = .enumCase(value.caseName ?? "")
        case .array(let array):
            guard let elements = all(array.elements) else { return nil }
            self = .list(elements)
        case .set(let table):
            guard let elements = all(table.entries.map(\.key)) else { return nil }
            self = .list(elements)
        default:
            return nil
        }
    }

    /// Nil if the property has another type now.
    func value(of type: RuntimeType, using converter: ValueConverter) throws -> Value? {
        let interpreter = converter.interpreter
        let plainType = type.withoutOptional
        let value: Value
        switch self {
        case .null:
            return plainType == type ? nil : .null(plainType)
        case .scalar(let scalar):
            guard interpreter.program.type(of: scalar) == plainType else { return nil }
            value = scalar
        case .enumCase(let name):
            let cases = plainType.definition?.cases ?? []
            guard let index = cases.firstIndex(where: { $0.name == name && $0.associatedValues.isEmpty }) else {
                return nil
            }
            value = .enumCase(Aggregate(plainType, caseIndex: index))
        case .list(let plain):
            guard let elementType = plainType.elementType else { return nil }
            let elements = try plain.compactMap { try $0.value(of: elementType, using: converter) }
            guard elements.count == plain.count else { return nil }
            value = Value(array: elements, of: elementType)
        }
        return try interpreter.convert(value, to: type, at: converter.site)
    }
}
