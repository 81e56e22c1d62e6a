import StoryboxEvaluator

/// Where in a document a decoder or an encoder is, and the evaluated coder whose strategies it follows.
struct CodingPosition {
    /// A `JSONDecoder`, a `JSONEncoder` or the like.
    let coder: Value
    /// Each is a string for a key, or an `Int` for an index.
    private(set) var steps: [Value] = []

    init(in coder: Value) {
        self.coder = coder
    }

    func appending(_ step: Value) throws -> CodingPosition {
        guard steps.count < CodedNode.deepestNesting else { throw Interruption.trap(.tooDeep) }
        var position = self
        position.steps.append(step)
        return position
    }

    /// As the `[any CodingKey]` that a program sees.
    func codingPath(for call: NativeCall) throws -> Value {
        Value(array: try steps.map { try call.codingKey($0) }, of: call.program.libraryType("CodingKey"))
    }

    /// What to throw for one of the cases of `DecodingError` or `EncodingError`.
    /// - Parameter subject: The case's first associated value, if it has one besides its context.
    func error(
        _ name: String, of errorType: String, about subject: Value? = nil, _ message: String, for call: NativeCall
    )
        throws -> Interruption
    {
        let context = try call.converter.make(
            errorType + ".Context", [("codingPath", codingPath(for: call)), ("debugDescription", .string(message))])
        let payload = [subject, context].compactMap(\.self).map { (label: String?.none, value: $0) }
        return .thrown(
            try call.interpreter.call(name, on: .type(call.program.libraryType(errorType)), payload, at: call.site))
    }

    /// A key as the coder's strategy converts it.
    func converted(_ key: String, for call: NativeCall) throws -> String {
        let strategy: Value = try call.converter.property("keyStrategy", of: coder)
        switch strategy.caseName {
        case "convertFromSnakeCase": return key.fromSnakeCase
        case "convertToSnakeCase": return key.inSnakeCase
        case "custom":
            let path = try appending(.string(key)).codingPath(for: call)
            let converted = try call.interpreter.call(
                strategy.aggregate?.elements.first ?? .void, [path], at: call.site)
            return try call.converter.property("stringValue", of: converted)
        default: return key
        }
    }
}

extension NativeCall {
    /// A key for a string or an integer.
    func codingKey(_ step: Value) throws -> Value {
        try converter.make("PlainCodingKey", [(step.text == nil ? "intValue" : "stringValue", step)])
    }

    /// The key of each property or case that a type codes, by its name. Nil if it has no such enum, and so codes all.
    func codingKeys(named enumName: String = "CodingKeys", in type: RuntimeType) throws -> [String: String]? {
        guard let keyType = program.associatedType(enumName, of: type), keyType.definition?.kind == .enumeration else {
            return nil
        }
        let pairs = try keyType.cases.map {
            ($0.caseName ?? "", try converter.property("stringValue", of: $0, as: String.self))
        }
        return Dictionary(pairs) { first, _ in first }
    }

    /// The stored properties that synthesised code reads and writes, each with its key.
    func codedFields(of instance: Value, by protocolName: String) throws -> [(key: String, field: StoredField)] {
        let type = program.type(of: instance)
        guard let definition = type.definition.map({ program.adopter(of: protocolName, among: $0) }) else { return [] }
        let keys = try codingKeys(in: program.makeType(definition))
        return try interpreter.fields(of: instance, declaredBy: definition, at: site).compactMap { field in
            (keys == nil ? field.name : keys?[field.name]).map { ($0, field) }
        }
    }

    /// The key of each associated value of an enum's case.
    func payloadKeys(ofCase index: Int, in type: RuntimeType) throws -> [String] {
        guard let enumCase = type.definition?.cases[index] else { return [] }
        let keys = try codingKeys(
            named: enumCase.name.prefix(1).uppercased() + enumCase.name.dropFirst() + "CodingKeys", in: type)
        return enumCase.associatedValues.enumerated().map { position, parameter in
            let name = parameter.label ?? "_\(position)"
            return keys?[name] ?? name
        }
    }

    /// Whether a dictionary with such keys is coded as an object. Any other is a list of keys and values in turn.
    func isObjectKey(_ type: RuntimeType) -> Bool {
        type == .string || type == .int || program.type(type, conformsTo: "CodingKeyRepresentable")
    }
}

extension RuntimeType {
    /// Its name, if it is one of the library's own.
    var libraryName: String? { definition.flatMap { $0.isInLibrary ? $0.name : nil } }

    /// Whether it is one of the library's structs that are coded as a list of their two properties.
    var isCodedAsPair: Bool {
        ["CGPoint", "CGSize", "CGVector", "CGRect", "Range", "ClosedRange"].contains(libraryName)
    }
}

extension String {
    /// `_user_id` gives `_userId`.
    fileprivate var fromSnakeCase: String {
        let words = split(separator: "_")
        guard words.count > 1 else { return self }
        let rest = words.dropFirst().map { $0.prefix(1).uppercased() + $0.dropFirst().lowercased() }
        let trailing = String(reversed().prefix { $0 == "_" })
        return prefix { $0 == "_" } + words[0].lowercased() + rest.joined() + trailing
    }

    /// `myURLValue` gives `my_url_value`.
    fileprivate var inSnakeCase: String {
        let characters = Array(self)
        return characters.indices.map { index in
            let character = characters[index]
            guard character.isUppercase, index > 0 else { return character.lowercased() }
            let startsWord =
                !characters[index - 1].isUppercase || characters.dropFirst(index + 1).first?.isLowercase == true
            return (startsWord ? "_" : "") + character.lowercased()
        }.joined()
    }
}
