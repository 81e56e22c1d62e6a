import FoundationEssentials
import StoryboxEvaluator

/// The `Encoder` that a program is given: one node of a document that is being built.
final class TreeEncoder: NativeRepresentable {
    static let nativeTypeName = "TreeEncoder"

    let position: CodingPosition
    private var scalar: CodedNode?
    private var members: [String: TreeEncoder] = [:]
    /// Nil unless it is a list.
    private(set) var items: [TreeEncoder]?

    init(at position: CodingPosition) {
        self.position = position
    }

    /// One that nothing has been written to is an empty object.
    var node: CodedNode { scalar ?? items.map { .array($0.map(\.node)) } ?? .object(members.mapValues(\.node)) }

    func startList() { items = items ?? [] }

    func nextItem() throws -> TreeEncoder {
        startList()
        let item = TreeEncoder(at: try position.appending(.int(items?.count ?? 0)))
        items?.append(item)
        return item
    }

    /// - Parameter key: The coder's strategy converts it.
    func member(_ key: String, for call: NativeCall) throws -> TreeEncoder {
        try member(named: position.converted(key, for: call))
    }

    private func member(named name: String) throws -> TreeEncoder {
        let member = try members[name] ?? TreeEncoder(at: position.appending(.string(name)))
        members[name] = member
        return member
    }

    /// By the type's own method if it has one.
    func encode(_ value: Value, for call: NativeCall) throws {
        try call.interpreter.budget.spend()
        guard call.program.type(call.program.type(of: value), declares: "encode", firstLabel: "to") else {
            return try synthesize(value, for: call)
        }
        try call.interpreter.call("encode", on: value, [("to", nativeValue)], at: call.site)
    }

    /// As the compiler and the standard library would.
    func synthesize(_ value: Value, for call: NativeCall) throws {
        switch value {
        case .null: scalar = .null
        case .wrapped(let inner): try encode(inner, for: call)
        case .bool(let truth): scalar = .bool(truth)
        case .int, .sizedInteger: scalar = .integer(try value.wholeNumber())
        case .double(let number): scalar = .number(number)
        case .float(let number): scalar = .float(number)
        case .string(let text): scalar = .string(text)
        case .array, .set: try encode(list: call.elements(of: value), for: call)
        case .dictionary(let table): try encode(table, for: call)
        case .native(let native): try encode(native, for: call)
        case .structure, .object, .enumCase: try encode(declared: value, for: call)
        default: throw value.mismatch(expected: "a value that can be encoded")
        }
    }

    private func encode(list: [Value], for call: NativeCall) throws {
        startList()
        for element in list { try nextItem().encode(element, for: call) }
    }

    private func encode(_ table: HashTable, for call: NativeCall) throws {
        guard call.isObjectKey(call.program.type(of: .dictionary(table)).arguments[0]) || table.count == 0 else {
            return try encode(list: table.entries.flatMap { [$0.key, $0.value] }, for: call)
        }
        for entry in table.entries {
            let key: Value =
                try entry.key.aggregate == nil ? entry.key : call.converter.property("rawValue", of: entry.key)
            try member(named: call.interpreter.description(of: key)).encode(entry.value, for: call)
        }
    }

    private func encode(_ native: NativeValue, for call: NativeCall) throws {
        switch native.payload {
        case is Date:
            try call.interpreter.call(
                "write", on: position.coder, [(nil, .native(native)), ("to", nativeValue)], at: call.site)
        case let url as URL: scalar = .string(url.absoluteString)
        case let identifier as UUID: scalar = .string(identifier.uuidString)
        case let data as Data: scalar = .string(data.base64EncodedString())
        case let decimal as Decimal: scalar = .decimal(decimal)
        default:
            throw call.unknown(.other("\(native.typeName).encode(to:)", reason: "Storybox cannot encode this type"))
        }
    }

    private func encode(declared value: Value, for call: NativeCall) throws {
        let type = call.program.type(of: value)
        if call.program.type(type, conformsTo: "RawRepresentable") {
            try encode(call.converter.property("rawValue", of: value), for: call)
        } else if type.isCodedAsPair {
            try encode(list: value.aggregate?.elements ?? [], for: call)
        } else if type.libraryName == "NSNull" {
            scalar = .null
        } else if call.program.type(type, conformsTo: "NSNumber") {
            try encode(call.converter.property("boxed", of: value), for: call)
        } else if case .enumCase(let payload) = value, let name = value.caseName {
            let keys = try call.payloadKeys(ofCase: payload.caseIndex, in: type)
            try member(call.codingKeys(in: type)?[name] ?? name, for: call).encode(
                Array(zip(keys, payload.elements)), for: call)
        } else {
            let fields = try call.codedFields(of: value, by: "Encodable")
            try encode(fields.map { ($0, try call.interpreter.value(of: $1, in: value, at: call.site)) }, for: call)
        }
    }

    /// One that is nil is left out.
    private func encode(_ members: [(key: String, value: Value)], for call: NativeCall) throws {
        for (key, value) in members where value.unwrapped != nil { try member(key, for: call).encode(value, for: call) }
    }
}
