import StoryboxEvaluator

/// The `init(from:)` that the compiler writes for a struct, a class or an enum.
extension TreeDecoder {
    func declaredValue(_ type: RuntimeType, for call: NativeCall) throws -> Value {
        if call.program.type(type, conformsTo: "RawRepresentable"),
            let rawType = call.program.associatedType("RawValue", of: type)
        {
            let rawValue = try decode(rawType, for: call)
            if let value = try call.interpreter.make(type, [("rawValue", rawValue)], at: call.site).unwrapped {
                return value
            }
            let text = try call.interpreter.description(of: rawValue)
            throw try corrupted("Cannot initialize \(type) from invalid \(rawType) value \(text)", for: call)
        }
        guard type.definition?.kind != .enumeration else { return try enumCase(of: type, for: call) }
        guard type.libraryName == nil || type.definition?.fields.isEmpty == false else {
            throw call.unknown(.other("\(type).init(from:)", reason: "Storybox cannot decode this type"))
        }
        var instance = try call.interpreter.makeBareInstance(of: type, at: call.site)
        try fill(&instance, for: call)
        return instance
    }

    /// Sets the stored properties of an instance that exists already.
    func fill(_ instance: inout Value, for call: NativeCall) throws {
        let fields = try call.codedFields(of: instance, by: "Decodable").filter { !$0.field.isSettled }
        let values: [Value]
        if call.program.type(of: instance).isCodedAsPair {
            let items = try items(for: call)
            guard items.count >= fields.count else {
                throw try corrupted("Expected \(fields.count) values.", for: call)
            }
            values = try zip(fields, items).map { try $1.decode($0.field.type, for: call) }
        } else {
            let keyed = try keyed(for: call)
            values = try fields.map { key, field in
                try field.isWrapped
                    ? keyed.wrapper(field.type, at: key, for: call) : keyed.value(field.type, at: key, for: call)
            }
        }
        for (coded, value) in zip(fields, values) {
            try call.interpreter.set(coded.field, in: &instance, to: value, at: call.site)
        }
    }

    /// An optional is nil if its key is absent.
    private func value(_ type: RuntimeType, at key: String, for call: NativeCall) throws -> Value {
        if case .optional(let wrapped) = type, try member(key) == nil { return .null(wrapped) }
        return try requiredMember(key, for: call).decode(type, for: call)
    }

    /// A program gives a wrapper a default by overloading the container's `decode`, so the container is asked.
    private func wrapper(_ type: RuntimeType, at key: String, for call: NativeCall) throws -> Value {
        let containerType = call.program.libraryType(
            "KeyedDecodingContainer", arguments: [call.program.libraryType("PlainCodingKey")])
        let container = try call.interpreter.make(containerType, [("decoder", nativeValue)], at: call.site)
        let arguments: Interpreter.Arguments = [(nil, .type(type)), ("forKey", try call.codingKey(.string(key)))]
        return try call.interpreter.call("decode", on: container, arguments, at: call.site)
    }

    private func enumCase(of type: RuntimeType, for call: NativeCall) throws -> Value {
        let keyed = try keyed(for: call)
        let keys = try call.codingKeys(in: type)
        let present = try (type.definition?.cases ?? []).enumerated().compactMap { index, enumCase in
            try keyed.member(keys?[enumCase.name] ?? enumCase.name).map {
                (index: index, name: enumCase.name, payload: $0)
            }
        }
        guard present.count == 1, let found = present.first else {
            throw try position.error(
                "typeMismatch", of: "DecodingError", about: .type(type), "Invalid number of keys found, expected one.",
                for: call)
        }
        let payload = try found.payload.keyed(for: call)
        let types = call.program.payloadTypes(ofCase: found.name, in: type)
        let values = try zip(types, call.payloadKeys(ofCase: found.index, in: type)).map {
            try payload.value($0, at: $1, for: call)
        }
        return .enumCase(Aggregate(type, caseIndex: found.index, values))
    }
}
