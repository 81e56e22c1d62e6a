extension Program {
    /// The type of a value. Where a collection was made without one, its first element tells.
    package func type(of value: Value) -> RuntimeType {
        switch value {
        case .int: return .int
        case .double: return .double
        case .string: return .string
        default: break
        }
        let deepestLevel = 6
        let type = type(of: value, levelsLeft: deepestLevel)
        return type.isTooLarge ? type.mappingParts { _ in .unspecified } : type
    }

    private func type(of value: Value, levelsLeft: Int) -> RuntimeType {
        func known(_ type: RuntimeType, or sample: @autoclosure () -> Value?) -> RuntimeType {
            guard type.isIncomplete, levelsLeft > 0, let sample = sample() else { return type }
            return type.completed(by: self.type(of: sample, levelsLeft: levelsLeft - 1))
        }

        switch value {
        case .void: return .void
        case .bool: return .bool
        case .int: return .int
        case .sizedInteger(let integer): return .integer(integer.type)
        case .double: return .double
        case .float: return .float
        case .string: return .string
        case .character: return .character
        case .wrapped(let inner): return .optional(known(.unspecified, or: inner))
        case .null(let wrapped): return .optional(wrapped)
        case .tuple(let tuple):
            guard case .tuple(var fields) = tuple.type else { return .unspecified }
            for index in fields.indices { fields[index].type = known(fields[index].type, or: tuple.elements[index]) }
            return .tuple(fields)
        case .array(let array):
            let element = known(array.type, or: array.elements.first)
            return array.sliceStart == nil ? .array(element) : libraryType("ArraySlice", arguments: [element])
        case .dictionary(let table):
            return .dictionary(
                known(table.keyType, or: table.first?.key), known(table.valueType, or: table.first?.value))
        case .set(let table): return .set(known(table.keyType, or: table.first?.key))
        case .structure(let aggregate), .enumCase(let aggregate): return aggregate.type
        case .object(let object): return object.type
        case .function(let function):
            return function.parameterTypes.map { .function($0, function.resultType) } ?? .unspecified
        case .keyPath(let path): return libraryType("KeyPath", arguments: [path.root, path.valueType])
        case .type(let type): return .metatype(type)
        case .native(let native): return libraryType(native.typeName, arguments: native.typeArguments)
        case .unknown(let unknown): return unknown.type
        case .pending, .unset: return .unspecified
        }
    }

    /// Whether a value's type conforms to the library's protocol of this name.
    package func value(_ value: Value, conformsTo name: String) -> Bool { type(type(of: value), conformsTo: name) }

    package func type(_ type: RuntimeType, conformsTo name: String) -> Bool {
        guard let wanted = libraryDefinition(name) else { return false }
        return inherits(type, from: wanted)
    }

    /// Whether a value of one type can stand where another is wanted. A part that is not known is taken to agree.
    package func isSubtype(_ type: RuntimeType, of wanted: RuntimeType) -> Bool {
        if type.isInferred || type == wanted { return true }
        switch (type, wanted) {
        case (_, .composition(let parts)), (_, .inferred(let parts)), (_, .parameter(_, let parts)):
            return parts.allSatisfy { isSubtype(type, of: $0) }
        case (_, .dependent):
            return true
        case (.composition(let parts), _):
            return parts.contains { isSubtype($0, of: wanted) }
        case (.optional(let wrapped), .optional(let wantedWrapped)):
            return isSubtype(wrapped, of: wantedWrapped)
        case (_, .optional(let wantedWrapped)):
            return isSubtype(type, of: wantedWrapped)
        case (.function(let parameters, _), .function(let wantedParameters, _)):
            return parameters.count == wantedParameters.count
        case (.array, .array), (.set, .set), (.dictionary, .dictionary), (.tuple, .tuple), (.metatype, .metatype):
            return arePartsSubtypes(type, of: wanted)
        case (_, .named(let wantedDefinition, _)):
            if type.definition === wantedDefinition { return arePartsSubtypes(type, of: wanted) }
            guard inherits(type, from: wantedDefinition) else { return false }
            return wantedDefinition.kind != .class
                || zip(wantedDefinition.genericNames, wanted.arguments).allSatisfy { name, argument in
                    isSubtype(associatedType(name, of: type) ?? .unspecified, of: argument)
                }
        default:
            return false
        }
    }

    private func arePartsSubtypes(_ type: RuntimeType, of wanted: RuntimeType) -> Bool {
        type.parts.count == wanted.parts.count && zip(type.parts, wanted.parts).allSatisfy(isSubtype)
    }

    /// Whether a type has a superclass or a protocol, under whatever conditions its conformance sets.
    func inherits(_ type: RuntimeType, from ancestor: TypeDefinition) -> Bool {
        guard let definition = definition(of: type) else { return ancestor.isMarker }
        if definition === ancestor || ancestor.isMarker { return true }
        if ancestor.name == "AnyObject" { return definition.kind == .class }
        guard let inheritance = definition.inheritance(from: ancestor) else { return false }
        return satisfies(inheritance.requirements, with: TypeBindings(selfType: type))
    }

    func satisfies(_ requirements: [TypeRequirement], with bindings: TypeBindings) -> Bool {
        requirements.allSatisfy { requirement in
            let subject = substitute(requirement.subject, with: bindings)
            let bound = substitute(requirement.bound, with: bindings)
            // Nothing tells what an unknown type conforms to.
            if !requirement.isSameType, subject.definition?.lineage.last?.kind == .unknown,
                subject.isUnknown || bound.definition?.isInLibrary == true
            {
                return true
            }
            // `AnyHashable` is kept as `Any`.
            if subject == .any, ["Hashable", "Equatable"].contains(bound.definition?.name) { return true }
            // An optional is no match for a type that it only wraps, nor the other way round.
            let isComparable = subject.isAbstract || bound.isAbstract || subject.optionalDepth == bound.optionalDepth
            return isComparable && limitingDepth { isSubtype(subject, of: bound) } ?? false
        }
    }

    /// The type that Swift would infer for a literal with elements of these types.
    package func commonType(of types: [RuntimeType]) -> RuntimeType {
        types.reduce(RuntimeType.unspecified) { common, type in
            if common.isInferred || type.isInferred { return common.isInferred ? type : common }
            if common == type { return common }
            return join(common, type)
        }
    }

    private func join(_ first: RuntimeType, _ second: RuntimeType) -> RuntimeType {
        if first == .any || second == .any { return .any }
        if first.optionalDepth > 0 || second.optionalDepth > 0 {
            return .optional(commonType(of: [first.withoutOptional, second.withoutOptional]))
        }
        // An `Int` among other numbers can only have been a literal.
        if first.isNumber, second.isNumber, first == .int || second == .int { return first == .int ? second : first }
        if first.hasShape(of: second) {
            var others = second.parts.makeIterator()
            return first.mappingParts { commonType(of: [$0, others.next() ?? .unspecified]) }
        }
        if first.isAbstract, isSubtype(second, of: first) { return first }
        if second.isAbstract, isSubtype(first, of: second) { return second }
        let superclass = first.definition?.lineage.first { $0.kind == .class && inherits(second, from: $0) }
        return superclass.map { makeType($0) } ?? .any
    }
}

/// `T: Hashable`, or `Element == Int`.
struct TypeRequirement {
    let subject: RuntimeType
    let bound: RuntimeType
    let isSameType: Bool
}
