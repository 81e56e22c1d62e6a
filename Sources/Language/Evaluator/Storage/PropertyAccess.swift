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

    var type: RuntimeType {
        let declared = property.type.isInferred ? property.inferredType ?? property.type : property.type
        return interpreter.program.substitute(declared, with: enclosure.types)
    }

    /// - Parameter scope: The code that uses it, unless that names some other instance than `self`.
    func place(from scope: Scope? = nil) throws -> Place {
        switch property.kind {
        case .enumCase(let index):
            return .value(.enumCase(Aggregate(enclosure.types.selfType ?? .unspecified, caseIndex: index)))
        case .broken(let error):
            return .value(.unknown(UnknownValue(.syntaxError(in: property.name, error), at: site)))
        case .computed, .requirement:
            let access = AccessorCall(property.accessors, property.context, enclosure, in: interpreter, at: site)
            return access.place(type: type, builder: property.builder)
        case .stored where property.isEntry:
            return try entry()
        case .stored:
            let place = try storedPlace()
            guard property.accessors.hasObservers else { return place }
            // Neither its type's initialisers nor its own observers call the observers.
            let isInitializing = scope?.initializedType != nil && scope?.initializedType === property.context.owner
            return isInitializing || scope?.context === property.context ? place : observing(place)
        }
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
        if let variable = interpreter.globals[ObjectIdentifier(property)] { return variable }
        let value = try initialStorage()
        let variable = Variable(value, type: property.wrappers.isEmpty ? type : .unspecified)
        interpreter.globals[ObjectIdentifier(property)] = variable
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
        if property.type.isInferred, property.context.owner?.genericNames.isEmpty != false, value.unknown == nil {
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
            let old = try property.accessors.afterSet.map { _ in try interpreter.read(storage.uncached) }
            if let beforeSet = property.accessors.beforeSet { _ = try observers.run(beforeSet, with: value) }
            try interpreter.write(value, to: storage)
            if let afterSet = property.accessors.afterSet { _ = try observers.run(afterSet, with: old ?? .unset) }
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
