import StoryboxSupport
import StoryboxSyntax

// A property whose wrapper is unknown keeps its value itself, and using that value is a guess.
extension PropertyAccess {
    private var unknownWrapper: UnknownValue? {
        guard let attribute = property.wrappers.first(where: { property.context.customType(of: $0) == nil }) else {
            return nil
        }
        var unknown = interpreter.undeclared("@" + attribute.name, at: property.site)
        unknown.text = property.name
        unknown.type = type.withoutOptional
        return unknown
    }

    /// With `isReplaced`, an assignment makes the wrapper anew, as one does early in an initialiser.
    func wrappedPlace(isReplaced: Bool = false) throws -> Place {
        let storage = try storage()
        if let unknown = unknownWrapper {
            return Place(type: type) {
                let value = try interpreter.read(storage)
                guard !value.isUnset else { return .unknown(unknown) }
                interpreter.guess(about: unknown.uses)
                return value
            } set: { value in
                try interpreter.write(value, to: storage)
            }
        }
        let stored = try interpreter.read(storage)
        if let unknown = stored.unknown { return .value(.unknown(unknown.derived(named: property.name, type: type))) }
        guard !stored.isUnset, !isReplaced else {
            // The first assignment in an initialiser makes the wrapper.
            return Place(type: type) {
                guard !stored.isUnset else { throw Interruption.trap(.uninitialized) }
                return try interpreter.read(wrappedPlace())
            } set: { value in
                try interpreter.write(wrapper(around: .value(value)), to: storage)
            }
        }
        if let place = try placeThroughEnclosingInstance(wrapper: stored) { return place }
        return try property.wrappers.reduce(storage) { place, _ in
            try interpreter.place(of: "wrappedValue", in: place, at: site)
        }.typed(as: type, in: interpreter)
    }

    /// Nil unless the wrapper has the static subscript that is given the object which holds it.
    private func placeThroughEnclosingInstance(wrapper: Value) throws -> Place? {
        guard case .value(let instance) = enclosure.receiver, case .object(let object) = instance else { return nil }
        let wrapperType = interpreter.program.type(of: wrapper)
        let subscripts = interpreter.members(named: "subscript", of: wrapperType, isStatic: true).functions
        guard subscripts.contains(where: { $0.function.parameters.dropFirst().first?.label == "wrapped" }) else {
            return nil
        }
        func path(_ name: String, to type: RuntimeType) -> Value {
            .keyPath(KeyPathValue(root: object.type, components: [.member(name)], valueType: type, at: site))
        }

        let arguments = CallArgument.list([
            ("_enclosingInstance", instance), ("wrapped", path(property.name, to: type)),
            ("storage", path("_" + property.name, to: wrapperType)),
        ])
        return try interpreter.place(subscripting: .value(.type(wrapperType)), with: arguments, at: site)
    }

    /// `_name`. It knows its type, so that it can be given `.init(…)`.
    func wrapperPlace() throws -> Place {
        guard property.wrappers.count == 1, let bare = property.context.customType(of: property.wrappers[0]) else {
            return try storage()
        }
        return try storage().typed(as: wrapperType(bare, around: type), in: interpreter)
    }

    /// `$name`.
    func projection() throws -> Place {
        if let unknown = unknownWrapper { return .value(.unknown(unknown.derived())) }
        return try interpreter.place(of: "projectedValue", in: storage(), at: site)
    }

    /// The wrapper that the declaration alone gives, if it gives one.
    func initialWrapper() throws -> Value {
        guard unknownWrapper == nil else { return try initialValue() }
        if let expression = property.initialValue {
            return try wrapper(around: .syntax(expression, initializerScope()))
        }
        guard let attribute = property.wrappers.first else { return .unset }
        let definition = property.context.customType(of: attribute)?.definition
        let startsAsNil = type.optionalDepth > 0 && property.isInitializedByWrappedValue
        if attribute.arguments != nil || definition?.hasEmptyInitializer == true {
            let made = try wrapper(around: nil)
            if made.unknown == nil { return made }
            // The arguments may be only those that go with a value, which an initialiser will give.
            if !startsAsNil { return property.isInitializedByWrappedValue ? .unset : made }
        }
        return startsAsNil ? try wrapper(around: .value(.null(type.withoutOptional))) : .unset
    }

    /// Makes the wrappers, from the innermost out.
    func wrapper(around wrapped: CallArgument.Content?) throws -> Value {
        if unknownWrapper != nil, case .value(let value) = wrapped { return value }
        let scope = try initializerScope()
        var content = wrapped
        var wrappedType = type
        var wrapper = Value.unset
        for attribute in property.wrappers.reversed() {
            let own = (attribute.arguments ?? []).map { CallArgument($0, in: scope) }
            let arguments = (content.map { [CallArgument($0, label: "wrappedValue")] } ?? []) + own
            let call = Call(in: interpreter, arguments: arguments, at: scope.site(at: attribute.range.lowerBound))
            wrapper = try interpreter.construct(wrapperType(scope.resolve(attribute.type), around: wrappedType), call)
            content = .value(wrapper)
            wrappedType = interpreter.program.type(of: wrapper)
        }
        return wrapper
    }

    /// A generic wrapper's arguments follow from the type of its `wrappedValue`.
    func wrapperType(_ bare: RuntimeType, around wrapped: RuntimeType) -> RuntimeType {
        guard let definition = bare.definition,
            let declared = definition.members(named: "wrappedValue").properties.first?.property.type
        else { return bare }
        var arguments = bare.arguments
        interpreter.program.unify(declared, with: wrapped) { name, type in
            if let index = definition.genericNames.lastIndex(of: name) { arguments[index] = type }
        }
        return interpreter.program.makeType(definition, arguments: arguments)
    }
}

extension Place {
    /// The same place, known to hold a type that its own declaration does not give.
    fileprivate func typed(as type: RuntimeType, in interpreter: Interpreter) -> Place {
        guard self.type.isInferred, !type.isInferred else { return self }
        return Place(type: type) {
            let value = try interpreter.read(self)
            guard var unknown = value.unknown else { return value }
            unknown.type = type.withoutOptional
            return .unknown(unknown)
        } set: { value in
            try interpreter.write(value, to: self)
        }
    }
}
