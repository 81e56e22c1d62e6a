import StoryboxSyntax

/// Judges how well the arguments of a call fit each function that has their labels.
struct OverloadFit {
    /// What an argument's way of fitting its parameter counts against a function.
    private enum Penalty {
        static let exact = 0
        /// Being wrapped in an optional, being a subclass, or being a literal of some other type than its default.
        static let conversion = 1
        static let conformance = 3
        static let generic = 4
        static let any = 5
        static let disfavored = 4
        /// Either side is unknown.
        static let uncertain = 8
        /// A value that can only have been a literal, such as an `Int` for a `Double`.
        static let formerLiteral = 20
    }

    private let call: Call
    private let enclosure: Enclosure
    private var program: Program { call.program }

    init(of call: Call, in enclosure: Enclosure) {
        self.call = call
        self.enclosure = enclosure
    }

    /// Lower is better, and each part decides only between equals in those before it. Nil if it does not fit.
    func rank(of choice: Call.Choice) throws -> [Int]? {
        let function = choice.function
        var types = enclosure.types
        var total = function.isDisfavored ? Penalty.disfavored : 0
        for (parameter, slot) in zip(function.parameters, choice.slots) {
            let type = program.substitute(parameter.type, with: types)
            for argument in call.arguments[slot] {
                guard let penalty = try penalty(of: argument, as: type, for: parameter) else { return nil }
                total += penalty + (parameter.isVariadic ? Penalty.conversion : 0)
                guard case .value(let value) = argument.content, !function.genericNames.isEmpty else { continue }
                program.unify(parameter.type, with: program.type(of: value)) { name, type in
                    if function.genericNames.contains(name), type != .int {
                        types.bind(name, to: types[name] ?? type)
                    }
                }
            }
        }
        let requirements = function.constraints
        guard types.selfType?.isAbstract == true || program.satisfies(requirements, with: types) else { return nil }
        // `Set()` is not an empty `init(arrayLiteral:)`.
        let omissions = choice.slots.count(where: \.isEmpty) + function.parameters.count(where: \.isVariadic)
        let file = call.site.file
        let declaringFile = function.context.file
        let isHidden = function.isPrivate && declaringFile !== file
        return [
            isHidden ? 1 : 0, total + resultPenalty(of: function, with: types),
            function.isAsync == call.isAwaited ? 0 : 1,
            declaringFile.role == .stubs ? -1 : choice.overload.distance, file.remoteness(of: declaringFile),
            omissions, -requirements.count, -file.sharedPathLength(with: declaringFile), function.hasSetter ? 0 : 1,
        ]
    }

    private func resultPenalty(of function: FunctionDefinition, with types: TypeBindings) -> Int {
        guard !call.expected.isAbstract, !function.makesInstance else { return 0 }
        let result = program.substitute(function.result, with: types)
        return program.isSubtype(result, of: call.expected) ? 0 : Penalty.uncertain
    }

    private func penalty(of argument: CallArgument, as type: RuntimeType, for parameter: ParameterDefinition) throws
        -> Int?
    {
        if let declared = argument.declaredType { return penalty(of: declared, as: type) }
        switch argument.content {
        case .place(let place):
            guard parameter.isInOut || call.passesPlacesImplicitly else { return nil }
            return penalty(of: try call.interpreter.read(place), as: type)
        case .value(let value):
            return parameter.isInOut ? nil : penalty(of: value, as: type)
        case .syntax(let expression, _):
            guard let form = expression.contextualForm else { return Penalty.exact }
            return penalty(of: form, as: type)
        }
    }

    private func penalty(of value: Value, as wanted: RuntimeType) -> Int? {
        switch value {
        case .pending(let pending): return penalty(of: .member(pending.name), as: wanted)
        case .keyPath: return penalty(of: .keyPath, as: wanted)
        case .function(let function):
            guard case .function(let parameters, _) = wanted.withoutOptional else { return penalty(ofAnything: wanted) }
            let count = function.parameterTypes?.count ?? function.parameterCount ?? parameters.count
            return count == parameters.count ? Penalty.exact : Penalty.uncertain
        case .unknown(let unknown):
            let known = unknown.type.isAbstract ? nil : penalty(of: unknown.type, as: wanted)
            return known ?? (call.isStrict ? nil : Penalty.uncertain + penalty(ofUnknown: unknown, as: wanted))
        case .null(let wrapped) where wrapped.isInferred: return penalty(of: .nilLiteral, as: wanted)
        default: return penalty(of: program.type(of: value), as: wanted)
        }
    }

    /// An unknown that was made like a view suits a protocol best, and any other a plain value.
    private func penalty(ofUnknown unknown: UnknownValue, as wanted: RuntimeType) -> Int {
        let type = wanted.withoutOptional
        if case .function = type { return Penalty.any }
        // A range is nearly always written out, so an unknown collection is some other kind.
        if type.definition?.name == "Range" { return Penalty.any }
        if unknown.wasCalled { return type.isAbstract ? Penalty.exact : Penalty.conversion }
        return type.standardName != nil ? Penalty.exact : type.isAbstract ? Penalty.conformance : Penalty.conversion
    }

    private func penalty(of type: RuntimeType, as wanted: RuntimeType) -> Int? {
        if type == wanted { return Penalty.exact }
        switch (type, wanted) {
        case (.optional(let wrapped), .optional(let wantedWrapped)):
            return penalty(of: wrapped, as: wantedWrapped)
        case (_, .optional(let wantedWrapped)):
            return penalty(of: type, as: wantedWrapped).map { $0 + Penalty.conversion }
        case (_, .inferred(let constraints)) where program.isSubtype(type, of: wanted):
            return constraints.isEmpty ? Penalty.generic : Penalty.conformance
        case (_, .composition([])):
            return Penalty.any
        case _ where program.isSubtype(type, of: wanted):
            return wanted.isAbstract ? Penalty.conformance : penalty(ofSubtype: type, of: wanted)
        case (.optional(let wrapped), _):
            // It may be implicitly unwrapped.
            return call.isStrict ? nil : penalty(of: wrapped, as: wanted).map { $0 + Penalty.formerLiteral }
        case _ where program.canConvertFormerLiteral(type, to: wanted):
            return Penalty.formerLiteral
        default:
            let isUncertain = wanted.isUnknown || type.definition?.unknownAncestor != nil
            return isUncertain && !call.isStrict ? Penalty.formerLiteral : nil
        }
    }

    private func penalty(ofSubtype type: RuntimeType, of wanted: RuntimeType) -> Int {
        let lineage = type.definition?.lineage ?? []
        let generations = lineage.firstIndex { $0 === wanted.definition } ?? 0
        return wanted.parts.contains(where: \.isAbstract)
            ? Penalty.conversion : min(generations, Penalty.conformance - 1)
    }

    private func penalty(of form: ContextualForm, as wanted: RuntimeType) -> Int? {
        if case .optional(let wrapped) = wanted {
            if case .nilLiteral = form { return Penalty.exact }
            if case .member("none") = form { return Penalty.exact }
            if case .member("some") = form { return Penalty.exact }
            return penalty(of: form, as: wrapped).map { $0 + Penalty.conversion }
        }
        switch form {
        case .integer: return penalty(ofLiteral: .int, "Integer", as: wanted)
        case .float: return penalty(ofLiteral: .double, "Float", as: wanted)
        case .string(let isOneCharacter):
            if wanted == .character { return isOneCharacter ? Penalty.conversion : nil }
            return penalty(ofLiteral: .string, "String", as: wanted)
        case .nilLiteral: return penalty(ofLiteral: .optional(.unspecified), "Nil", as: wanted)
        case .dictionary: return penalty(ofLiteral: .dictionary(.unspecified, .unspecified), "Dictionary", as: wanted)
        case .array(let first):
            guard let element = wanted.elementType else {
                return penalty(ofLiteral: .array(.unspecified), "Array", as: wanted)
            }
            let own = if case .array = wanted { Penalty.exact } else { Penalty.conversion }
            guard let form = first?.contextualForm else { return own }
            return penalty(of: form, as: element).map { $0 + own }
        case .closure(let count):
            guard case .function(let parameters, _) = wanted else { return penalty(ofAnything: wanted) }
            // One that uses only `$0` may have been given more, and one with several may take a tuple apart.
            return count == parameters.count ? Penalty.exact : count > 0 && parameters.isEmpty ? nil : Penalty.uncertain
        case .keyPath:
            if case .function = wanted { return Penalty.conversion }
            return wanted.definition?.name.hasSuffix("KeyPath") == true ? Penalty.exact : penalty(ofAnything: wanted)
        case .member(let name):
            guard call.interpreter.hasImplicitMember(name, in: wanted) else { return penalty(ofAnything: wanted) }
            return wanted.isAbstract ? Penalty.conformance : penalty(ofMember: name, as: wanted)
        }
    }

    /// A member of a generic type can have arguments of its own, as `static var title: Key<String>` does.
    private func penalty(ofMember name: String, as wanted: RuntimeType) -> Int {
        guard case .named(let definition, let arguments) = wanted, !arguments.isEmpty else { return Penalty.exact }
        let properties = call.interpreter.declarations(named: name, in: .metatype(wanted)).properties
        let declared = properties.map(\.property.type).filter { $0.definition === definition && !$0.hasParameters }
        guard !declared.isEmpty else { return Penalty.exact }
        return declared.compactMap { penalty(of: $0, as: wanted) }.min() ?? Penalty.uncertain
    }

    private func penalty(ofLiteral defaultType: RuntimeType, _ kind: String, as wanted: RuntimeType) -> Int? {
        if defaultType.standardName == wanted.standardName { return Penalty.exact }
        guard !wanted.isAbstract else {
            let asDouble = { defaultType == .int ? penalty(of: .double, as: wanted) : nil }
            return penalty(of: defaultType, as: wanted) ?? asDouble().map { $0 + Penalty.conversion }
        }
        if wanted.isNumber {
            return defaultType == .int || (defaultType == .double && wanted == .float) ? Penalty.conversion : nil
        }
        return program.type(wanted, conformsTo: "ExpressibleBy\(kind)Literal") ? Penalty.conversion : nil
    }

    /// For an argument that suits only a parameter that takes whatever it is given.
    private func penalty(ofAnything wanted: RuntimeType) -> Int? {
        if wanted == .any || wanted == .unspecified { return Penalty.uncertain }
        return wanted.isUnknown && !call.isStrict ? Penalty.formerLiteral : nil
    }
}

extension RuntimeType {
    /// Whether it is a type that nothing declares, or must conform to one.
    var isUnknown: Bool {
        switch self {
        case .named(let definition, _): definition.kind == .unknown
        case .inferred(let parts), .composition(let parts): parts.contains(where: \.isUnknown)
        default: false
        }
    }
}
