import FoundationEssentials
import StoryboxEvaluator

/// The `Decoder` that a program is given: one node of a document that has already been read.
struct TreeDecoder: NativeRepresentable {
    static let nativeTypeName = "TreeDecoder"

    let node: CodedNode
    let position: CodingPosition

    /// This object, with its keys as the coder's strategy converts them.
    func keyed(for call: NativeCall) throws -> TreeDecoder {
        let members = try members(for: call)
        guard
            try call.converter.property("keyStrategy", of: position.coder, as: Value.self).caseName != "useDefaultKeys"
        else {
            return self
        }
        let converted = try members.map { (try position.converted($0.key, for: call), $0.value) }
        return TreeDecoder(node: .object(Dictionary(converted) { first, _ in first }), position: position)
    }

    /// In the order of their keys.
    func members(for call: NativeCall) throws -> [(key: String, value: CodedNode)] {
        guard case .object(let members) = node else { throw try mismatch(.dictionary(.string, .any), for: call) }
        return members.sorted { $0.key < $1.key }
    }

    func items(for call: NativeCall) throws -> [TreeDecoder] {
        guard case .array(let items) = node else { throw try mismatch(.array(.any), for: call) }
        return try items.enumerated().map { TreeDecoder(node: $1, position: try position.appending(.int($0))) }
    }

    func member(_ key: String) throws -> TreeDecoder? {
        guard case .object(let members) = node, let member = members[key] else { return nil }
        return TreeDecoder(node: member, position: try position.appending(.string(key)))
    }

    func requiredMember(_ key: String, for call: NativeCall) throws -> TreeDecoder {
        if let member = try member(key) { return member }
        throw try position.error(
            "keyNotFound", of: "DecodingError", about: call.codingKey(.string(key)),
            "No value associated with key CodingKeys(stringValue: \"\(key)\", intValue: nil) (\"\(key)\").", for: call)
    }

    /// By the type's own initialiser if it has one.
    func decode(_ type: RuntimeType, for call: NativeCall) throws -> Value {
        try call.interpreter.budget.spend()
        guard call.program.type(type, declares: "init", firstLabel: "from") || type.definition?.kind == .unknown else {
            return try synthesize(type, for: call)
        }
        return try call.interpreter.make(type, [("from", nativeValue)], at: call.site)
    }

    /// As the compiler and the standard library would.
    func synthesize(_ type: RuntimeType, for call: NativeCall) throws -> Value {
        switch (type, node) {
        case (.optional(let wrapped), .null): return .null(wrapped)
        case (.optional(let wrapped), _): return .wrapped(try decode(wrapped, for: call))
        case (.bool, .bool(let truth)): return .bool(truth)
        case (.string, .string(let text)): return .string(text)
        case (.double, .integer(let number)): return .double(Double(number))
        case (.double, .number(let number)): return .double(number)
        case (.float, .integer(let number)): return .float(Float(number))
        case (.float, .number(let number)): return .float(Float(number))
        case (.integer(let kind), .integer(let number)):
            if let value = kind.value(exactly: number) { return value }
            throw try corrupted("Number \(number) is not representable in Swift.", for: call)
        case (.integer, .number(let number)):
            throw try corrupted("Number \(number) is not representable in Swift.", for: call)
        case (.array(let element), _), (.set(let element), _):
            let elements = try items(for: call).map { try $0.decode(element, for: call) }
            return try call.interpreter.convert(Value(array: elements, of: element), to: type, at: call.site)
        case (.dictionary(let key, let value), _): return try dictionary(key, value, for: call)
        case (.named, _): return try foundationValue(type, for: call) ?? declaredValue(type, for: call)
        case (.inferred, _), (.composition, _): throw Interruption.mismatch(expected: "a type that it can tell")
        default: throw try mismatch(type, for: call)
        }
    }

    private func dictionary(_ keyType: RuntimeType, _ valueType: RuntimeType, for call: NativeCall) throws -> Value {
        var table = HashTable(keyType: keyType, valueType: valueType)
        if call.isObjectKey(keyType) {
            let isNumbered = (call.program.associatedType("RawValue", of: keyType) ?? keyType) == .int
            for (key, node) in try members(for: call) {
                let place = try position.appending(.string(key))
                let keyNode: CodedNode = (isNumbered ? Int128(key) : nil).map(CodedNode.integer) ?? .string(key)
                try table.update(
                    TreeDecoder(node: keyNode, position: place).decode(keyType, for: call),
                    to: TreeDecoder(node: node, position: place).decode(valueType, for: call), in: call.interpreter)
            }
        } else {
            var items = try items(for: call)[...]
            while let key = items.popFirst() {
                guard let value = items.popFirst() else {
                    throw try corrupted("Expected a value for each key.", for: call)
                }
                try table.update(
                    key.decode(keyType, for: call), to: value.decode(valueType, for: call), in: call.interpreter)
            }
        }
        return .dictionary(table)
    }

    /// Nil unless the type is one of Foundation's compiled ones.
    private func foundationValue(_ type: RuntimeType, for call: NativeCall) throws -> Value? {
        func parsed(_ name: String, by parse: (String) -> (some NativeRepresentable)?) throws -> Value {
            guard case .string(let text) = node else { throw try mismatch(.string, for: call) }
            guard let value = parse(text) else { throw try corrupted("Invalid \(name) string.", for: call) }
            return value.nativeValue
        }

        switch (type.libraryName, node) {
        case ("Date", _):
            return try call.interpreter.call("date", on: position.coder, [("from", nativeValue)], at: call.site)
        case ("URL", _): return try parsed("URL") { URL(string: $0) }
        case ("UUID", _): return try parsed("UUID") { UUID(uuidString: $0) }
        case ("Data", _): return try parsed("Base64") { Data(base64Encoded: $0) }
        case ("Decimal", _):
            return try call.converter.make("Decimal", [(nil, synthesize(node.isInteger ? .int : .double, for: call))])
        default: return nil
        }
    }

    func corrupted(_ message: String, for call: NativeCall) throws -> Interruption {
        try position.error("dataCorrupted", of: "DecodingError", message, for: call)
    }

    private func mismatch(_ type: RuntimeType, for call: NativeCall) throws -> Interruption {
        let name = if case .null = node { "valueNotFound" } else { "typeMismatch" }
        let message = "Expected to decode \(type) but found \(node.kindName) instead."
        return try position.error(name, of: "DecodingError", about: .type(type), message, for: call)
    }
}

extension CodedNode {
    fileprivate var isInteger: Bool {
        if case .integer = self { true } else { false }
    }
}
