import StoryboxSupport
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

    private var isFailable: Bool {
        if case .initializer(_, true) = call.function.kind { true } else { false }
    }

    /// Gives an optional if the initialiser is failable.
    func makeInstance() throws -> Value {
        if case .initializer(.native(let body), _) = call.function.kind {
            let resultType = isFailable ? .optional(type) : type
            return try activation(.native(body), on: .value(.type(type)), resultType: resultType).run(
                in: interpreter, at: site)
        }
        let instance = Variable(try blankInstance(), type: type)
        guard try run(on: instance) else { return .null(type) }
        guard !instance.value.isUnset else { throw Interruption.trap(.uninitialized) }
        if case .object(let object) = instance.value, object.type.definition?.members(named: "deinit").isEmpty == false
        {
            object.deinitializer = interpreter
        }
        return isFailable && instance.value.unknown == nil ? .wrapped(instance.value) : instance.value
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
        guard case .initializer(.source(let body), _) = call.function.kind else { return false }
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
        case .initializer(let implementation, _):
            try setInitialValues(of: instance, upTo: owner)
            var activation = activation(implementation, on: .variable(instance), resultType: .unspecified)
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

extension Interpreter {
    /// `Type(arguments)`.
    func construct(_ type: RuntimeType, _ call: Call) throws -> Value {
        var call = call
        if let literal = try literal(of: type, call) { return literal }
        guard let definition = program.definition(of: type) else {
            if case .tuple([]) = type { return .void }
            // `AnyHashable(value)` is the value.
            if type == .any, let wrapped = call.arguments.first { return try wrapped.value() }
            return .unknown(call.unmatched(type.description))
        }
        let enclosure = Enclosure(receiver: .value(.type(type)), types: TypeBindings(selfType: type))
        if let made = try call.perform(initializers(of: definition), in: enclosure) { return made }
        let missing = definition.kind == .unknown ? definition : definition.unknownAncestor
        if definition.kind == .class, missing != nil {
            // The initialiser is one of an unknown superclass's, so only the class's own properties can be set.
            var empty = Call(in: self, arguments: [], at: call.site)
            if let made = try empty.perform(initializers(of: definition), in: enclosure) { return made }
        }
        var unknown =
            missing.map { call.result(of: undeclared($0.name, at: call.site)) } ?? call.unmatched(definition.name)
        if let error = definition.table.properties["init"]?.firstResult(of: \.syntaxError) {
            unknown = call.result(of: UnknownValue(.syntaxError(in: definition.name + ".init", error), at: call.site))
        }
        unknown.type = type
        unknown.text = definition.name
        return .unknown(unknown)
    }

    /// A class that declares no initialiser inherits those of its superclass, and these set its properties too.
    private func initializers(of definition: TypeDefinition) -> [Overload] {
        definition.members(named: "init").functions
    }

    /// `Double(1)` and `Character("a")` are literals of those types.
    private func literal(of type: RuntimeType, _ call: Call) throws -> Value? {
        guard call.arguments.count == 1, call.arguments[0].label == nil,
            case .syntax(let expression, _) = call.arguments[0].content
        else { return nil }
        switch (expression.kind, type) {
        case (.integer, _) where type.isNumber, (.float, .double), (.float, .float):
            return try call.arguments[0].value(expecting: type)
        default:
            return nil
        }
    }

    /// `super.init(arguments)`. False if it fails.
    func initialize(_ instance: Variable, as superclass: RuntimeType, _ call: Call) throws -> Bool {
        var call = call
        let type = program.type(of: instance.value)
        let enclosure = Enclosure(receiver: .value(.type(type)), types: TypeBindings(selfType: type))
        let overloads = superclass.definition.map(initializers) ?? []
        guard let choice = try call.choose(from: overloads, in: enclosure) else { return true }
        return try Initialization(call.bind(choice, in: enclosure), in: self, at: call.site).run(on: instance)
    }

    /// Runs the `deinit` of each object that has been freed, and then those of its superclasses.
    func runDeinitializers() throws {
        while !dyingObjects.isEmpty {
            let object = dyingObjects.removeFirst()
            let enclosure = Enclosure(receiver: .value(.object(object)), types: TypeBindings(selfType: object.type))
            for overload in object.type.definition?.members(named: "deinit").functions ?? [] {
                let function = overload.function
                let site = CodeSite(function.context.file, offset: function.declaration.keywordOffset)
                _ = try run(BoundCall(function: function, enclosure: enclosure), at: site)
            }
        }
    }
}

extension PropertyDefinition {
    fileprivate var syntaxError: Diagnostic? {
        if case .broken(let error) = kind { error } else { nil }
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
