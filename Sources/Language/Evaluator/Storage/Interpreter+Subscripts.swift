import StoryboxSyntax

extension Interpreter {
    /// The place of `base[arguments]`.
    func place(
        subscripting base: Place, with arguments: [CallArgument], from superclass: RuntimeType? = nil, at site: CodeSite
    ) throws -> Place {
        var arguments = arguments
        if arguments.count == 1, arguments[0].label == "keyPath" {
            let key = try arguments[0].value()
            if let unknown = key.unwrapped?.unknown { return .value(.unknown(unknown.derived())) }
            guard case .keyPath(let path) = key.unwrapped else { throw key.mismatch(expected: "a key path") }
            return path.isOptional ? .value(try value(at: path, in: read(base))) : try place(at: path, in: base)
        }
        if let place = try builtInPlace(subscripting: base, with: &arguments, at: site) { return place }
        let lookup = try lookUp("subscript", in: base, from: superclass)
        if let unknown = lookup.unknown {
            return .value(.unknown(unknown.derived(type: unknown.type.elementType ?? .unspecified)))
        }
        var call = Call(in: self, arguments: arguments, at: site)
        if let choice = try call.choose(from: lookup.members.functions, in: lookup.enclosure),
            case .subscripting(let accessors) = choice.function.kind
        {
            let bound = try call.bind(choice, in: lookup.enclosure)
            var access = AccessorCall(accessors, choice.function.context, bound.enclosure, in: self, at: site)
            access.parameters = bound.parameters
            return access.place(type: bound.resultType, builder: nil)
        }
        if lookup.members.functions.contains(where: { $0.function.parameters.first?.label == "dynamicMember" }),
            arguments.first?.label != "dynamicMember"
        {
            let values = try call.arguments.map { ($0.label, try $0.value()) }
            let receiver = lookup.enclosure.receiver ?? base
            if let place = try dynamicPlace(of: .subscripting(values), in: receiver, lookup, at: site) { return place }
        }
        let name = "\(lookup.type).subscript"
        return .value(.unknown(UnknownValue(.noOverload(name, labels: arguments.map(\.label)), at: site)))
    }

    /// An array's elements and a dictionary's entries are changed where they are, without a copy of the whole.
    private func builtInPlace(subscripting base: Place, with arguments: inout [CallArgument], at site: CodeSite) throws
        -> Place?
    {
        guard let first = arguments.first, first.label == nil else { return nil }
        switch try read(base) {
        case .array(let array) where arguments.count == 1:
            let index = try first.value(expecting: .int)
            arguments[0].content = .value(index)
            if let unknown = index.unknown { return .value(.unknown(unknown.derived(type: array.type))) }
            guard case .int(let position) = index else { return nil }
            let offset = position.subtractingReportingOverflow(array.sliceStart ?? 0).partialValue
            guard array.elements.indices.contains(offset) else { throw Interruption.fatal("Index out of range") }
            return .element(base, offset, array.type)
        case .dictionary(let table) where arguments.dropFirst().allSatisfy({ $0.label == "default" }):
            guard case .dictionary(let keyType, let valueType) = program.type(of: .dictionary(table)) else {
                return nil
            }
            let key = try convert(first.value(expecting: keyType), to: keyType, at: site)
            arguments[0].content = .value(key)
            // It may be an index, or meant for a subscript that the program has added.
            guard keyType.isAbstract || key.unknown != nil || program.isSubtype(program.type(of: key), of: keyType)
            else {
                return nil
            }
            if let unknown = key.unknown { return .value(.unknown(unknown.derived(type: valueType))) }
            return entry(for: key, in: base, valueType: valueType, fallback: arguments.dropFirst().first, at: site)
        case .wrapped:
            return try builtInPlace(subscripting: .unwrapped(base), with: &arguments, at: site)
        default:
            return nil
        }
    }

    private func entry(
        for key: Value, in base: Place, valueType: RuntimeType, fallback: CallArgument?, at site: CodeSite
    )
        -> Place
    {
        Place(type: fallback == nil ? .optional(valueType) : valueType) {
            let found = try self.read(base).table?.entry(for: key, in: self)?.value
            guard let fallback else { return found.map(Value.wrapped) ?? .null(valueType) }
            return try found ?? self.convert(fallback.value(expecting: valueType), to: valueType, at: site)
        } set: { value in
            try self.modify(base) { dictionary in
                try dictionary.withTable { table in
                    switch value {
                    case .null where fallback == nil: try table.remove(key, in: self)
                    case .wrapped(let inner) where fallback == nil: try table.update(key, to: inner, in: self)
                    default: try table.update(key, to: value, in: self)
                    }
                }
            }
        }
    }

    /// The place that a key path leads to. It throws `endOfChain` if the path meets nil.
    func place(at path: KeyPathValue, in root: Place) throws -> Place {
        try path.components.reduce(root) { base, component in
            switch component {
            case .member(let name): try place(of: name, in: base, at: path.site)
            case .subscripting(let arguments):
                try place(subscripting: base, with: CallArgument.list(arguments), at: path.site)
            case .optionalUnwrap: try unwrap(base, or: .endOfChain)
            case .forcedUnwrap: try unwrap(base, or: .trap(.unwrappedNil))
            }
        }
    }
}
