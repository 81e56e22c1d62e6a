extension RuntimeType {
    /// Whether a closure could be one of its values. No closure conforms to a protocol such as `Decoder`.
    var mayBeFunction: Bool { isAbstract && definition?.kind != .protocol }

    /// The types directly within it.
    var parts: [RuntimeType] {
        switch self {
        case .tuple(let fields): fields.map(\.type)
        case .function(let parameters, let result): parameters + [result]
        case .metatype(let part), .dependent(let part, _): [part]
        case .composition(let parts), .inferred(let parts): parts
        default: arguments
        }
    }

    /// Whether it, or a type within it however deep, passes a test.
    func contains(where test: (RuntimeType) -> Bool) -> Bool {
        if test(self) { return true }
        switch self {
        case .bool, .double, .float, .string, .character, .integer, .parameter:
            return false
        case .optional(let part), .array(let part), .set(let part), .metatype(let part), .dependent(let part, _):
            return part.contains(where: test)
        case .dictionary(let key, let value):
            return key.contains(where: test) || value.contains(where: test)
        case .tuple(let fields):
            return fields.contains { $0.type.contains(where: test) }
        case .function(let parameters, let result):
            return result.contains(where: test) || parameters.contains { $0.contains(where: test) }
        case .named(_, let parts), .composition(let parts), .inferred(let parts):
            return parts.contains { $0.contains(where: test) }
        }
    }

    /// Whether some part of it is left for a value to tell.
    var isIncomplete: Bool { contains { $0.isInferred } }

    /// Whether it names a generic parameter or an associated type.
    var hasParameters: Bool {
        contains { if case .parameter = $0 { true } else { false } }
    }

    /// Generic code can make types that grow without end. One that has grown too large is no longer followed.
    var isTooLarge: Bool {
        var allowance = 40
        return contains { _ in
            allowance -= 1
            return allowance < 0
        }
    }

    /// This type, with the parts that it leaves open taken from another of the same shape.
    func completed(by other: RuntimeType) -> RuntimeType {
        isIncomplete ? filled(from: other) : self
    }

    private func filled(from other: RuntimeType) -> RuntimeType {
        guard !isInferred else { return other.isInferred ? self : other }
        guard hasShape(of: other) else { return self }
        var others = other.parts.makeIterator()
        return mappingParts { $0.filled(from: others.next() ?? .unspecified) }
    }

    /// Whether the two differ in nothing but their parts.
    func hasShape(of other: RuntimeType) -> Bool {
        switch (self, other) {
        case (.optional, .optional), (.array, .array), (.set, .set), (.dictionary, .dictionary), (.metatype, .metatype):
            true
        case (.tuple, .tuple), (.function, .function): parts.count == other.parts.count
        case (.named(let definition, _), .named(let otherDefinition, _)): definition === otherDefinition
        default: false
        }
    }

    func mappingParts(_ transform: (RuntimeType) -> RuntimeType) -> RuntimeType {
        switch self {
        case .optional(let wrapped): .optional(transform(wrapped))
        case .array(let element): .array(transform(element))
        case .set(let element): .set(transform(element))
        case .dictionary(let key, let value): .dictionary(transform(key), transform(value))
        case .tuple(let fields): .tuple(fields.map { Field(label: $0.label, type: transform($0.type)) })
        case .function(let parameters, let result): .function(parameters.map(transform), transform(result))
        case .metatype(let instance): .metatype(transform(instance))
        case .named(let definition, let arguments) where !arguments.isEmpty:
            .named(definition, arguments.map(transform))
        case .inferred(let constraints) where !constraints.isEmpty: .inferred(constraints.map(transform))
        default: self
        }
    }
}
