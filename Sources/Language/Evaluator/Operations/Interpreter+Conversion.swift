extension Interpreter {
    /// Makes a value one of the type that it is stored or passed as: wraps it in an optional, gives a literal or a
    /// waiting member its type, and so on. The program is taken to compile, so a value that does not fit stays as it is.
    package func convert(_ value: Value, to type: RuntimeType, at site: CodeSite) throws -> Value {
        switch (value, type) {
        case (.int, .integer(.int)), (.double, .double), (.string, .string), (.bool, .bool), (.unset, _):
            return value
        case (.wrapped(.wrapped), _) where value.isTooDeeplyWrapped:
            throw Interruption.trap(.tooDeep)
        case (.pending(let pending), _):
            guard owner(ofImplicitMember: pending.name, in: type) != nil else { return value }
            let resolved = try pending.resolved(as: type)
            if case .pending = resolved { return resolved }
            return try convert(resolved, to: type, at: site)
        case (_, .inferred):
            return value
        case (.unknown(var unknown), _):
            if !type.isAbstract || unknown.type.isInferred { unknown.type = type.withoutOptional }
            return .unknown(unknown)
        case (_, .optional(let wrapped)):
            return try convert(value, toOptionalOf: wrapped, at: site)
        case (.wrapped(let inner), _):
            return type.isAbstract ? value : try convert(inner, to: type, at: site)
        case (.function(let function), .function):
            return .function(function.typed(as: type))
        case (.array(let array), .array(let element)):
            return .array(try convert(array, toElementsOf: element, at: site))
        case (.array(let array), .set(let element)):
            var table = HashTable(keyType: element)
            for member in array.elements { try table.update(convert(member, to: element, at: site), in: self) }
            return .set(table)
        case (.dictionary(let table), .dictionary(let key, let element)):
            return .dictionary(try convert(table, keyType: key, valueType: element, at: site))
        case (.tuple(let tuple), .tuple(let fields)) where fields.count == tuple.elements.count:
            return try convert(tuple, to: fields, at: site)
        case (.array(let array), .named(let definition, let arguments)) where definition.isLibraryType("ArraySlice"):
            guard array.sliceStart == nil else { return value }
            var slice = try convert(array, toElementsOf: arguments.first ?? .unspecified, at: site)
            slice.sliceStart = 0
            return .array(slice)
        case (_, .named(let definition, _)):
            return type.isAbstract ? value : try convert(value, to: type, definedBy: definition, at: site)
        default:
            return scalar(value, as: type) ?? value
        }
    }

    private func scalar(_ value: Value, as type: RuntimeType) -> Value? {
        switch (value, type) {
        case (.int(let number), .integer(let kind)): kind.value(exactly: Int128(number))
        case (.int, .double), (.float, .double): value.number.map(Value.double)
        case (.int, .float), (.double, .float): value.number.map { .float(Float($0)) }
        case (.string(let text), .character): text.dropFirst().isEmpty ? text.first.map(Value.character) : nil
        case (_, .string): value.text.map(Value.string)
        default: nil
        }
    }

    private func convert(_ value: Value, toOptionalOf wrapped: RuntimeType, at site: CodeSite) throws -> Value {
        switch value {
        case .null(let own):
            // A nil that has a type is itself a value of a deeper optional.
            guard !own.isInferred, own.optionalDepth < wrapped.optionalDepth else {
                return .null(wrapped.isInferred ? own : wrapped)
            }
        case .wrapped(let inner):
            if value.optionalDepth > wrapped.optionalDepth {
                return .wrapped(try convert(inner, to: wrapped, at: site))
            }
        default:
            break
        }
        return .wrapped(try convert(value, to: wrapped, at: site))
    }

    private func convert(_ array: Aggregate, toElementsOf type: RuntimeType, at site: CodeSite) throws -> Aggregate {
        let type = type.completed(by: array.type)
        if array.type == type, array.sliceStart == nil { return array }
        try budget.spend(1 + array.elements.count / 8)
        return Aggregate(type, try array.elements.map { try convert($0, to: type, at: site) })
    }

    private func convert(_ table: HashTable, keyType: RuntimeType, valueType: RuntimeType, at site: CodeSite) throws
        -> HashTable
    {
        let keyType = keyType.completed(by: table.keyType)
        let valueType = valueType.completed(by: table.valueType)
        guard table.keyType != keyType || table.valueType != valueType else { return table }
        var converted = HashTable(keyType: keyType, valueType: valueType)
        for entry in table.entries {
            try converted.update(
                convert(entry.key, to: keyType, at: site), to: convert(entry.value, to: valueType, at: site), in: self)
        }
        return converted
    }

    private func convert(_ tuple: Aggregate, to fields: [RuntimeType.Field], at site: CodeSite) throws -> Value {
        let own = if case .tuple(let own) = tuple.type { own } else { fields }
        // Elements with the same labels may be written in another order.
        let positions = fields.compactMap { $0.label.flatMap(own.position) }
        let ordered = positions.count == fields.count ? positions.map { tuple.elements[$0] } : tuple.elements
        let elements = try zip(ordered, fields).map { try convert($0, to: $1.type, at: site) }
        return .tuple(Aggregate(.tuple(fields), elements))
    }

    /// A number, a string or an array that meets some other type can only have been a literal.
    private func convert(_ value: Value, to type: RuntimeType, definedBy definition: TypeDefinition, at site: CodeSite)
        throws
        -> Value
    {
        switch value {
        case .int: try literal(value, ["integerLiteral", "floatLiteral"], as: type, at: site)
        case .double: try literal(value, ["floatLiteral"], as: type, at: site)
        case .bool: try literal(value, ["booleanLiteral"], as: type, at: site)
        case .string:
            try literal(
                value, ["stringLiteral", "extendedGraphemeClusterLiteral", "unicodeScalarLiteral"], as: type, at: site)
        case .null: definition.takesLiteral("nilLiteral") ? try make(type, [("nilLiteral", .void)], at: site) : value
        case .array(let array) where definition.takesLiteral("arrayLiteral") && array.sliceStart == nil:
            try make(type, listing: array.elements, as: "arrayLiteral", at: site)
        case .native(let native) where native.typeArguments.isEmpty && native.typeName == definition.name:
            // Compiled code has passed it to a closure, and knew nothing of its generic arguments.
            type.arguments.isEmpty
                ? value
                : .native(
                    native.noting(unknowns: [], site: native.site, depth: native.depth, arguments: type.arguments))
        case .structure(let fields) where fields.type.definition === definition && fields.type != type:
            .structure(try specialize(fields, as: type, at: site))
        case .enumCase(let payload) where payload.type.definition === definition && payload.type != type:
            .enumCase(
                Aggregate(program.commonType(of: [type, payload.type]), caseIndex: payload.caseIndex, payload.elements))
        default: value
        }
    }

    private func literal(_ value: Value, _ labels: [String], as type: RuntimeType, at site: CodeSite) throws -> Value {
        guard let label = labels.first(where: { type.definition?.takesLiteral($0) == true }) else { return value }
        return try make(type, [(label, value)], at: site)
    }

    /// Calls an initialiser such as `init(arrayLiteral:)`, whose one parameter is variadic.
    func make(_ type: RuntimeType, listing elements: [Value], as label: String, at site: CodeSite) throws -> Value {
        let initializers = type.definition?.members(named: "init").functions ?? []
        guard let overload = initializers.first(where: { $0.function.parameters.first?.label == label }) else {
            return Value(array: elements)
        }
        let call = Call(in: self, arguments: elements.map { CallArgument(.value($0)) }, at: site)
        let enclosure = Enclosure(receiver: .value(.type(type)), types: TypeBindings(selfType: type))
        return try run(call.bind(Call.Choice(overload: overload, slots: [elements.indices]), in: enclosure), at: site)
    }

    /// Makes the `0...1` of integers a range of `Double`s.
    private func specialize(_ fields: Aggregate, as wanted: RuntimeType, at site: CodeSite) throws -> Aggregate {
        let type = program.commonType(of: [wanted, fields.type])
        let properties = type.definition?.fields ?? []
        let elements = try zip(fields.elements, properties).map { value, property in
            guard property.wrappers.isEmpty else { return value }
            return try convert(
                value, to: program.substitute(property.type, with: TypeBindings(selfType: type)), at: site)
        }
        return Aggregate(type, elements)
    }
}

extension PendingValue {
    func resolved(as type: RuntimeType) throws -> Value { try scope.evaluate(expression, expecting: type) }
}

extension Value {
    /// A loop can wrap an `Any` in optionals without end, and releasing those would exhaust the stack.
    fileprivate var isTooDeeplyWrapped: Bool { optionalDepth > 64 }

    fileprivate var optionalDepth: Int {
        switch self {
        case .wrapped(let inner): inner.optionalDepth + 1
        case .null(let wrapped): wrapped.optionalDepth + 1
        default: 0
        }
    }
}
