import StoryboxSyntax

/// One run of an initialiser.
struct Initialization {
    private let call: BoundCall
    private let interpreter: Interpreter
    private let site: CodeSite
    private let type: RuntimeType

    init(_ call: BoundCall, in interpreter: Interpreter, at site: CodeSite) {
        self.call = call
        self.interpreter = interpreter
        self.site = site
        type = call.enclosure.types.selfType ?? call.resultType
    }

    private var isFailable: Bool { call.function.isFailable }

    /// Gives an optional if the initialiser is failable.
    func makeInstance() throws -> Value {
        if case .initializer(.native(let body)) = call.function.kind {
            let resultType = isFailable ? .optional(type) : type
            return try activation(.native(body), on: .value(.type(type)), resultType: resultType).run(
                in: interpreter, at: site)
        }
        let instance = Variable(try blankInstance(), type: type)
        // An object whose initialiser fails only after it has set every property is deinitialised too.
        defer { armDeinitializer(of: instance.value.object) }
        guard try run(on: instance) else { return .null(type) }
        guard !instance.value.isUnset else { throw Interruption.trap(.uninitialized) }
        return isFailable && instance.value.unknown == nil ? .wrapped(instance.value) : instance.value
    }

    private func armDeinitializer(of object: ObjectInstance?) {
        guard let object, object.type.definition?.members(named: "deinit").isEmpty == false, object.isWhole else {
            return
        }
        object.deinitializer = interpreter
    }

    /// Unset if another initialiser, or an assignment to `self`, is to make the value.
    private func blankInstance() throws -> Value {
        guard let definition = type.definition, try !delegates() else { return .unset }
        let fieldCount = definition.fields.count
        switch definition.kind {
        case .class: return .object(interpreter.makeObject(of: type, fieldCount: fieldCount))
        case .structure where fieldCount > 0 || definition.facts.primary?.natives == nil:
            return .structure(Aggregate(type, Array(repeating: .unset, count: fieldCount)))
        default: return .unset
        }
    }

    private func delegates() throws -> Bool {
        guard case .initializer(.source(let body)) = call.function.kind else { return false }
        if call.function.declaration.modifiers.contains("convenience") { return true }
        return try call.function.context.owner?.kind == .protocol
            || body.parsed().contains(where: \.callsSelfInitializer)
    }

    /// Initialises an instance that exists already, as it does for `super.init`. False if the initialiser fails.
    func run(on instance: Variable) throws -> Bool {
        let owner = call.function.context.owner
        switch call.function.kind {
        case .memberwise(let properties):
            for (property, parameter) in zip(properties, call.parameters) where !parameter.value.isUnset {
                try set(property, of: instance, to: parameter.value)
            }
            try setInitialValues(of: instance, upTo: owner)
            return try runImplicitSuperInitializer(on: instance)
        case .initializer(let implementation):
            try setInitialValues(of: instance, upTo: owner)
            var activation = activation(implementation, on: .variable(instance), resultType: .unspecified)
            activation.wrappedParameters = call.function.wrappedParameters
            var bodyScope: Scope?
            activation.prepare = { scope in
                scope.initializedType = owner
                bodyScope = scope
            }
            let wasBlank = !instance.value.isUnset
            do {
                if case .null = try activation.run(in: interpreter, at: site), bodyScope?.hasReturned == true {
                    return false
                }
            } catch Interruption.endOfChain {
                // An initialiser that this one called has failed.
                return false
            }
            guard wasBlank, bodyScope?.hasCalledSuperInitializer == false else { return true }
            return try runImplicitSuperInitializer(on: instance)
        default:
            return true
        }
    }

    private func activation(_ implementation: Implementation, on receiver: Place, resultType: RuntimeType) -> Activation
    {
        var enclosure = call.enclosure
        enclosure.receiver = receiver
        return Activation(
            name: type.description, implementation: implementation, context: call.function.context,
            enclosure: enclosure,
            parameters: call.parameters, resultType: resultType, isMutating: true, thrownType: call.function.thrownType)
    }

    private func access(to property: PropertyDefinition, of instance: Variable) -> PropertyAccess {
        let receiver: Place = if case .object = instance.value { .value(instance.value) } else { .variable(instance) }
        return PropertyAccess(
            property, of: Enclosure(receiver: receiver, types: call.enclosure.types), in: interpreter, at: site)
    }

    /// Gives the unset properties their initial values, in this class and in the subclasses that inherit this initialiser.
    private func setInitialValues(of instance: Variable, upTo owner: TypeDefinition?) throws {
        guard !instance.value.isUnset, let lineage = type.definition?.lineage else { return }
        let count = (lineage.firstIndex { $0 === owner } ?? 0) + 1
        for property in lineage.prefix(count).flatMap(\.table.storedProperties) {
            let access = access(to: property, of: instance)
            let storage = try access.storage()
            if try interpreter.read(storage).isUnset { try interpreter.write(access.initialStorage(), to: storage) }
        }
    }

    private func set(_ property: PropertyDefinition, of instance: Variable, to argument: Value) throws {
        let access = access(to: property, of: instance)
        var value = argument
        if property.builder != nil, case .function = value, !access.type.withoutOptional.isFunction {
            value = try interpreter.call(value, at: site)
        }
        // The type of a property with no annotation is known only from its initial value.
        if access.type.isInferred, property.initialValue?.isFreeOfEffects == true { _ = try access.initialValue() }
        if property.wrappers.isEmpty || property.isInitializedByWrappedValue {
            value = try interpreter.convert(value, to: access.type, at: site)
            if !property.wrappers.isEmpty { value = try access.wrapper(around: .value(value)) }
        }
        try interpreter.write(property.isWeak ? value.weakened : value, to: access.storage())
    }

    private func runImplicitSuperInitializer(on instance: Variable) throws -> Bool {
        guard let superclass = call.function.context.owner?.superclass else { return true }
        return try interpreter.initialize(instance, as: superclass, Call(in: interpreter, arguments: [], at: site))
    }
}

extension RuntimeType {
    var isFunction: Bool {
        if case .function = self { true } else { false }
    }
}

extension StatementSyntax {
    fileprivate var callsSelfInitializer: Bool {
        guard case .expression(var expression) = kind else { return false }
        if case .tryExpression(_, let inner) = expression.kind { expression = inner }
        guard case .call(let callee, _) = expression.kind, case .member(let base?, let name) = callee.kind else {
            return false
        }
        return name.text == "init" && base.bareName == "self"
    }
}

extension ExpressionSyntax {
    /// The name, if that is all that it is.
    var bareName: String? {
        if case .name(let name) = kind { name.text } else { nil }
    }

    /// Whether it is unlikely to do more than make a value. A call of a function, such as `nextID()`, may.
    fileprivate var isFreeOfEffects: Bool {
        guard case .call(let callee, _) = kind else { return true }
        return callee.bareName?.first?.isUppercase ?? (callee.contextualForm == nil)
    }
}
