/// Works out a call's generic arguments. What the result is expected to be is a hint, which an argument overrules.
struct GenericInference {
    private let function: FunctionDefinition
    private let program: Program
    /// Those that the type of `self` has not settled already.
    private let openNames: [String]
    private var learntNames: [String] = []
    /// A protocol that is expected of the result says too little to be a hint. It counts only if nothing else tells.
    private var existentialResult: RuntimeType?
    private(set) var types: TypeBindings

    init(
        for function: FunctionDefinition, from types: TypeBindings, expecting expected: RuntimeType, in program: Program
    ) {
        self.function = function
        self.program = program
        self.types = types
        guard !function.genericNames.isEmpty else {
            openNames = []
            return
        }
        openNames = function.genericNames.filter { name in
            function.context.generics.parameters.contains(name)
                || program.substitute(.parameter(name, constraints: []), with: types).isInferred
        }
        // An outer function's parameter of the same name is another one.
        for name in function.context.generics.parameters { self.types.bind(name, to: .unspecified) }
        guard !openNames.isEmpty else { return }
        let wanted = function.result.optionalDepth == 0 ? expected.withoutOptional : expected
        guard !wanted.withoutOptional.isAbstract else {
            existentialResult = wanted.withoutOptional.definition == nil ? nil : wanted
            return
        }
        program.unify(function.result, with: wanted) { name, type in
            if openNames.contains(name) { self.types.bind(name, to: type) }
        }
        applySameTypeRequirements()
    }

    /// Whether there is anything to work out.
    var isOpen: Bool { !openNames.isEmpty }

    mutating func learn(_ declared: RuntimeType, from value: Value) {
        guard isOpen, declared.hasParameters || declared.isIncomplete else { return }
        guard case .keyPath(let path) = value, declared.withoutOptional.isFunction else {
            return learn(declared, is: program.type(of: value))
        }
        learn(declared, is: .function([path.root], path.valueType))
    }

    mutating func learn(_ declared: RuntimeType, is actual: RuntimeType) {
        program.unify(declared, with: actual) { name, type in
            guard openNames.contains(name) else { return }
            let earlier = types[name] ?? .unspecified
            // A hint that the value agrees with may say more than the value does, as `[Int]` does of `[]`.
            let isHint = !learntNames.contains(name)
            if isHint { learntNames.append(name) }
            let keepsHint = isHint && !earlier.isInferred && program.isSubtype(type, of: earlier)
            types.bind(
                name,
                to: keepsHint ? earlier.completed(by: type) : isHint ? type : program.commonType(of: [earlier, type]))
        }
    }

    mutating func finished() -> TypeBindings {
        guard !openNames.isEmpty else { return types }
        applySameTypeRequirements()
        if let existentialResult, !function.context.file.draws, !function.makesInstance {
            program.unify(function.result, with: existentialResult) { name, type in
                let isUnbound = types[name]?.isInferred == true
                if isUnbound, openNames.contains(name), function.requirements.isEmpty { types.bind(name, to: type) }
            }
        }
        if function.makesInstance, let made = types.selfType, let definition = program.definition(of: made) {
            let arguments = zip(definition.genericNames, made.arguments).map { name, known in
                known.isInferred ? types[name] ?? known : known
            }
            types.selfType = program.makeType(definition, arguments: arguments)
        }
        return types
    }

    private mutating func applySameTypeRequirements() {
        for requirement in function.requirements where requirement.isSameType {
            for (declared, other) in [
                (requirement.subject, requirement.bound), (requirement.bound, requirement.subject),
            ] {
                program.unify(declared, with: program.substitute(other, with: types)) { name, type in
                    if openNames.contains(name), types[name]?.isInferred != false { types.bind(name, to: type) }
                }
            }
        }
    }
}
