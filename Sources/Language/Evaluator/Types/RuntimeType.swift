/// A type, with its names resolved.
package enum RuntimeType: Hashable {
    package struct Field: Hashable {
        package var label: String?
        package var type: RuntimeType
    }

    case bool, double, float, string, character
    case integer(IntegerType)
    indirect case optional(RuntimeType)
    indirect case array(RuntimeType)
    indirect case set(RuntimeType)
    indirect case dictionary(RuntimeType, RuntimeType)
    case tuple([Field])
    indirect case function([RuntimeType], RuntimeType)
    indirect case metatype(RuntimeType)
    /// Any other struct, class, enum or protocol. There is an argument for each of its `genericNames`.
    case named(TypeDefinition, [RuntimeType])
    /// `A & B`. `Any` has no parts.
    case composition([RuntimeType])
    /// Whatever type the value turns out to have, which conforms to these: `some View`, or a generic parameter that
    /// nothing has bound.
    case inferred([RuntimeType])

    // These two stand only in declarations. `Program.substitute` replaces them.

    /// A generic parameter, an associated type or `Self`.
    indirect case parameter(String, constraints: [RuntimeType])
    /// `T.Element`.
    indirect case dependent(RuntimeType, String)

    /// Nothing is known of it.
    package static var unspecified: RuntimeType { .inferred([]) }
    package static var any: RuntimeType { .composition([]) }
    package static var void: RuntimeType { .tuple([]) }
    package static var int: RuntimeType { .integer(.int) }

    package var isInferred: Bool {
        if case .inferred = self { true } else { false }
    }

    /// Without any layer of optional.
    package var withoutOptional: RuntimeType {
        if case .optional(let wrapped) = self { wrapped.withoutOptional } else { self }
    }

    var withoutOuterOptional: RuntimeType {
        if case .optional(let wrapped) = self { wrapped } else { self }
    }

    var optionalDepth: Int {
        if case .optional(let wrapped) = self { wrapped.optionalDepth + 1 } else { 0 }
    }

    /// Nil unless it is `named`. `Program.definition(of:)` knows those of the other cases too.
    package var definition: TypeDefinition? {
        if case .named(let definition, _) = self { definition } else { nil }
    }

    /// Of an array or a set.
    package var elementType: RuntimeType? {
        switch self {
        case .array(let element), .set(let element): element
        default: nil
        }
    }

    package var arguments: [RuntimeType] {
        switch self {
        case .optional(let argument), .array(let argument), .set(let argument): [argument]
        case .dictionary(let key, let value): [key, value]
        case .named(_, let arguments): arguments
        default: []
        }
    }

    var isNumber: Bool {
        switch self {
        case .integer, .double, .float: true
        default: false
        }
    }

    /// Whether its values can be of other types, as those of `Any` and of a protocol are.
    var isAbstract: Bool {
        switch self {
        case .composition, .inferred, .parameter, .dependent: true
        case .named(let definition, _): definition.kind == .protocol || definition.kind == .unknown
        default: false
        }
    }
}

extension RuntimeType: CustomStringConvertible {
    /// As Swift prints it.
    package var description: String {
        func list(_ types: some Sequence<RuntimeType>) -> String { types.map(\.description).joined(separator: ", ") }

        switch self {
        case .bool, .double, .float, .string, .character, .integer: return standardName ?? ""
        case .optional, .array, .set, .dictionary: return "\(standardName ?? "")<\(list(arguments))>"
        case .tuple(let fields):
            let parts = fields.map { field in (field.label.map { "\($0): " } ?? "") + field.type.description }
            return "(\(parts.joined(separator: ", ")))"
        case .function(let parameters, let result): return "(\(list(parameters))) -> \(result)"
        case .metatype(let instance): return "\(instance).Type"
        case .named(let definition, let arguments):
            let own = arguments.dropFirst(definition.outer?.genericNames.count ?? 0)
            return own.isEmpty || definition.kind == .protocol ? definition.name : "\(definition.name)<\(list(own))>"
        case .composition(let parts), .inferred(let parts):
            return parts.isEmpty ? "Any" : parts.map(\.description).joined(separator: " & ")
        case .parameter(let name, _): return name
        case .dependent(let base, let name): return "\(base).\(name)"
        }
    }
}

// The standard types have cases of their own, so that a value can be made without asking a program for its type.
extension RuntimeType {
    var standardName: String? {
        switch self {
        case .bool: "Bool"
        case .double: "Double"
        case .float: "Float"
        case .string: "String"
        case .character: "Character"
        case .integer(let type): type.rawValue
        case .optional: "Optional"
        case .array: "Array"
        case .set: "Set"
        case .dictionary: "Dictionary"
        default: nil
        }
    }

    init?(standardName name: String, arguments: [RuntimeType]) {
        let first = arguments.first ?? .unspecified
        switch name {
        case "Bool": self = .bool
        case "Double": self = .double
        case "Float": self = .float
        case "String": self = .string
        case "Character": self = .character
        case "Optional": self = .optional(first)
        case "Array": self = .array(first)
        case "Set": self = .set(first)
        case "Dictionary": self = .dictionary(first, arguments.last ?? .unspecified)
        default:
            guard let type = IntegerType(rawValue: name) else { return nil }
            self = .integer(type)
        }
    }
}
