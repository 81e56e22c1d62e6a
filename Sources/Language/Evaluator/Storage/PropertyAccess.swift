import StoryboxSupport
import StoryboxSyntax

/// One use of a property, a global variable, or a local one that has more than a value.
struct PropertyAccess {
    let property: PropertyDefinition
    var enclosure: Enclosure
    let interpreter: Interpreter
    let site: CodeSite
    /// Only a local variable is given its storage.
    var localStorage: Variable?

    init(_ property: PropertyDefinition, of enclosure: Enclosure, in interpreter: Interpreter, at site: CodeSite) {
        self.property = property
        self.enclosure = enclosure
        self.interpreter = interpreter
        self.site = site
        self.enclosure.narrow(by: property.context.parent?.requirements ?? [], in: interpreter.program)
    }

    var type: RuntimeType { interpreter.program.substitute(property.knownType, with: enclosure.types) }

    /// - Parameter scope: The code that uses it, unless that names some other instance than `self`.
    func place(from scope: Scope? = nil) throws -> Place {
        switch property.kind {
        case .enumCase(let index):
            return .value(.enumCase(Aggregate(enclosure.types.selfType ?? .unspecified, caseIndex: index)))
        case .broken(let error):
            return .value(.unknown(UnknownValue(.syntaxError(in: property.name, error), at: site)))
        case .computed, .requirement:
            let access = AccessorCall(property.accessors, property.context, enclosure, in: interpreter, at: site)
            let place = access.place(type: type, builder: property.builder)
            guard let initializer = property.accessors.initializer, isInitialized(by: scope) else { return place }
            return Place(
                type: type, get: { try interpreter.read(place) }, set: { _ = try access.run(initializer, with: $0) })
        case .observing:
            let superclass = property.context.owner?.superclass
            let inherited = try interpreter.place(
                of: property.name, in: enclosure.receiver ?? .value(.void), from: superclass ?? .any, asSelfOf: scope,
                at: site)
            return scope?.context === property.context ? inherited : observing(inherited)
        case .stored where property.isEntry:
            return try entry()
        case .stored where isInitialized(by: scope) && isInUnfinishedValue && !property.wrappers.isEmpty:
            return try wrappedPlace(isReplaced: property.isInitializedByWrappedValue)
        case .stored:
            let place = try tracked(storedPlace())
            // Neither its type's initialisers nor its own observers call the observers.
            guard property.accessors.hasObservers, !isInitialized(by: scope), scope?.context !== property.context else {
                return place
            }
            return observing(place)
        }
    }

    /// Whether some property of the struct that holds this one has still to be set.
    private var isInUnfinishedValue: Bool {
        guard case .variable(let receiver) = enclosure.receiver else { return false }
        return receiver.value.aggregate?.elements.contains(where: \.isUnset) == true
    }

    private func isInitialized(by scope: Scope?) -> Bool {
        scope?.initializedType != nil && scope?.initializedType === property.context.owner
    }

    private func tracked(_ storage: Place) -> Place {
        guard interpreter.observation.isInUse, property.isObservable,
            case .value(.object(let object)) = enclosure.receiver
        else { return storage }
        return interpreter.tracked(
            storage, as: ObservationRegistry.Key(serial: object.serial, name: property.name), at: site)
    }

    /// Where its value, or its wrapper, is kept.
    func storage() throws -> Place {
        if let localStorage { return .variable(localStorage) }
        let storedType = property.wrappers.isEmpty ? type : .unspecified
        guard let index = property.fieldIndex, let receiver = enclosure.receiver else { return .variable(try global()) }
        guard case .value(.object(let object)) = receiver else { return .element(receiver, index, storedType) }
        guard object.fields.indices.contains(index) else { throw Interruption.trap(.uninitialized) }
        return .field(object, index, storedType)
    }

    private func storedPlace() throws -> Place {
        if !property.wrappers.isEmpty { return try wrappedPlace() }
        if let framework = property.framework, let receiver = enclosure.receiver,
            let object = try interpreter.read(receiver).object
        {
            return sparsePlace(in: object, of: framework)
        }
        let storage = try storage()
        if property.isWeak {
            return .weak(storage, isOptional: type.optionalDepth > 0 || type.isInferred, in: interpreter)
        }
        guard property.isLazy, try interpreter.read(storage).isUnset else { return storage }
        return Place(type: type) {
            let value = try initialValue()
            try interpreter.write(value, to: storage)
            return value
        } set: { value in
            try interpreter.write(value, to: storage)
        }
    }

    private func global() throws -> Variable {
        if let (variable, guesses) = interpreter.globals[ObjectIdentifier(property)] {
            interpreter.guess(about: guesses)
            return variable
        }
        let (value, guesses) = interpreter.collectingGuesses { Result(catching: initialStorage) }
        interpreter.guess(about: guesses)
        let variable = Variable(try value.get(), type: property.wrappers.isEmpty ? type : .unspecified)
        interpreter.globals[ObjectIdentifier(property)] = (variable, guesses)
        return variable
    }

    /// What its storage holds before any initialiser has set it.
    func initialStorage() throws -> Value {
        if !property.wrappers.isEmpty { return try initialWrapper() }
        if property.initialValue != nil {
            return property.isLazy ? .unset : property.isWeak ? try initialValue().weakened : try initialValue()
        }
        guard case .optional(let wrapped) = type, !property.isConstant else { return .unset }
        return .null(wrapped)
    }

    func initialValue() throws -> Value {
        guard let expression = property.initialValue else { return .unset }
        let scope = try initializerScope()
        let value = try interpreter.convert(scope.evaluate(expression, expecting: type), to: type, at: site)
        if property.type.isIncomplete, property.context.owner?.genericNames.isEmpty != false, value.unknown == nil {
            property.inferredType = interpreter.program.type(of: value)
        }
        return value
    }

    /// Only a lazy property's initial value can use the instance.
    func initializerScope() throws -> Scope {
        var visible = enclosure
        if !property.isLazy, localStorage == nil {
            visible.receiver = enclosure.types.selfType.map { .value(.type($0)) }
        }
        return try interpreter.scope(property.context, in: visible, calledFrom: site)
    }

    private func observing(_ storage: Place) -> Place {
        let observers = AccessorCall(property.accessors, property.context, enclosure, in: interpreter, at: site)
        return Place(type: storage.type) {
            try interpreter.read(storage.uncached)
        } set: { value in
            if let receiver = enclosure.receiver, !receiver.isStored, !property.isStatic, isInValue {
                return try set(value, within: receiver)
            }
            let old = try property.accessors.afterSet.map { _ in try interpreter.read(storage.uncached) }
            if let beforeSet = property.accessors.beforeSet { _ = try observers.run(beforeSet, with: value) }
            try interpreter.write(value, to: storage)
            if let afterSet = property.accessors.afterSet { _ = try observers.run(afterSet, with: old ?? .unset) }
        }
    }

    private var isInValue: Bool { property.context.owner?.kind == .structure && localStorage == nil }

    /// The observers and the change are one access to the struct, whose own observers or setter then run once.
    private func set(_ value: Value, within receiver: Place) throws {
        try interpreter.modify(receiver) { whole in
            let variable = Variable(whole.take())
            defer { whole = variable.value.take() }
            var inner = self
            inner.enclosure.receiver = .variable(variable)
            try interpreter.write(value, to: inner.place())
        }
    }

    /// An `@Entry` is kept by its type, which has a `subscript(entry:default:)` for that.
    private func entry() throws -> Place {
        let initial = try property.initialValue == nil ? .null(type.withoutOptional) : initialValue()
        let arguments = CallArgument.list([("entry", .string(property.name)), ("default", initial)])
        let place = try interpreter.place(subscripting: enclosure.receiver ?? .value(.void), with: arguments, at: site)
        return Place(type: type) {
            try interpreter.read(place)
        } set: { value in
            try interpreter.write(value, to: place)
        }
    }
}

extension Enclosure {
    /// A static member of `extension Style where Self == Plain`, when it is found on the protocol, is one of `Plain`.
    mutating func narrow(by requirements: [TypeRequirement], in program: Program) {
        guard !requirements.isEmpty, types.selfType?.isAbstract == true, case .value(.type) = receiver else { return }
        for requirement in requirements where requirement.isSameType {
            guard case .parameter("Self", _) = requirement.subject else { continue }
            let type = program.substitute(requirement.bound, with: types)
            types.selfType = type
            receiver = .value(.type(type))
        }
    }
}
