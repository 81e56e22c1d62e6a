extension Interpreter {
    /// `as?`. Nil if the value is not of the type.
    package func cast(_ value: Value, to type: RuntimeType) throws -> Value? {
        try budget.spend()
        switch (value, type) {
        case (_, .composition([])), (.unknown, _):
            return value
        case (.null, .optional(let wrapped)):
            return .null(wrapped)
        case (.null, _):
            return nil
        case (.wrapped(let inner), _):
            return try cast(inner, to: type)
        case (_, .optional(let wrapped)):
            return try cast(value, to: wrapped).map(Value.wrapped)
        case (.array(let array), .array(let element)):
            let elements = try array.elements.compactMap { try cast($0, to: element) }
            return elements.count == array.elements.count ? Value(array: elements, of: element) : nil
        case (.dictionary(let table), .dictionary(let keyType, let valueType)):
            var result = HashTable(keyType: keyType, valueType: valueType)
            for entry in table.entries {
                guard let key = try cast(entry.key, to: keyType), let element = try cast(entry.value, to: valueType)
                else { return nil }
                try result.update(key, to: element, in: self)
            }
            return .dictionary(result)
        case (.tuple(let tuple), .tuple(let fields)):
            let parts = try zip(tuple.elements, fields).compactMap { try cast($0, to: $1.type) }
            return parts.count == fields.count && parts.count == tuple.elements.count
                ? .tuple(Aggregate(type, parts)) : nil
        case (_, .inferred):
            return value
        case (.object(let object), .named(let wanted, _)) where wanted.kind == .unknown:
            return object.type.definition?.ancestors.contains { $0.definition.name == wanted.name } == true
                || object.type.definition?.name == wanted.name ? value : nil
        case (.function, _):
            return type.isFunction ? value : nil
        default:
            return program.isSubtype(program.type(of: value), of: type) ? value : try bridge(value, to: type)
        }
    }
}
