import StoryboxSyntax

// A closure keeps only the variables that it mentions, so that objects live no longer than they would when compiled.
extension Scope {
    func makeClosure(_ closure: ClosureSyntax, expecting expected: RuntimeType, at site: CodeSite) throws -> Value {
        var enclosure = capturing(closure.mentionedNames, except: closure.captures.map(\.name))
        for capture in closure.captures { enclosure.locals.append(try local(for: capture, at: site)) }

        var parameters = [RuntimeType](
            repeating: .unspecified, count: closure.parameters?.count ?? closure.anonymousParameterCount)
        var result = RuntimeType.unspecified
        var isTyped = false
        if case .function(let expectedParameters, let expectedResult) = expected.withoutOptional {
            // A closure may take a tuple apart, or ignore what it is given.
            if expectedParameters.count == parameters.count { parameters = expectedParameters }
            result = expectedResult
            isTyped = true
        }
        for (index, parameter) in (closure.parameters ?? []).enumerated() {
            guard let written = parameter.type else { continue }
            parameters[index] = resolve(written)
            isTyped = true
        }
        if let written = closure.result { result = resolve(written) }
        let function = FunctionValue(.closure(closure, context, enclosure), at: site)
        return .function(
            isTyped || closure.result != nil ? function.typed(as: .function(parameters, result)) : function)
    }

    /// A local function, with the variables that it uses.
    func bind(_ function: FunctionDefinition, declaredAt depth: Int, at site: CodeSite) -> Value {
        let visible = locals.filter { $0.depth <= depth }
        let overloads = visible.compactMap { local -> FunctionDefinition? in
            guard local.name == function.name, local.depth == depth, case .function(let other) = local.storage else {
                return nil
            }
            return other
        }
        // The functions that it calls are bound when it calls them, so it must keep what those use too.
        var names = Set([function.name])
        var count = 0
        while names.count > count {
            count = names.count
            for local in visible where names.contains(local.name) {
                guard case .function(let other) = local.storage else { continue }
                names.formUnion(other.mentionedNames)
            }
        }
        let captured = visible.filter { names.contains($0.name) || $0.name == "self" }
        let enclosure = Enclosure(types: types, locals: captured.map { Local(name: $0.name, storage: $0.storage) })
        return .function(FunctionValue(.overloads(overloads.map { Overload(function: $0) }, enclosure), at: site))
    }

    func capturing(_ names: Set<String>, except listed: [String] = []) -> Enclosure {
        var captured: [Local] = []
        for local in locals.reversed() {
            // `$count` and `_count` belong to a wrapped variable, and are captured under their own names.
            guard names.contains(local.name) || (local.name == "self" && isSelfUsed(local, among: names)),
                !listed.contains(local.name), !captured.contains(where: { $0.name == local.name })
            else { continue }
            var storage = local.storage
            if case .function(let function) = storage {
                storage = .variable(Variable(bind(function, declaredAt: local.depth, at: site(at: 0))))
            }
            captured.append(Local(name: local.name, storage: storage))
        }
        return Enclosure(types: types, locals: captured)
    }

    private func isSelfUsed(_ local: Local, among names: Set<String>) -> Bool {
        // Keeping a struct for longer than it is needed changes nothing, unless the closure is being stored in it.
        guard let value = local.variable?.value, value.object != nil || initializedType != nil,
            let definition = program.type(of: value).definition
        else { return true }
        return names.contains { name in
            name == "super" || (self.local(named: name) == nil && definition.hasMember(orWrapperNamed: name))
        }
    }

    private func local(for capture: ClosureSyntax.Capture, at site: CodeSite) throws -> Local {
        let name = ExpressionSyntax(.name(NameSyntax(capture.name, at: 0)), at: 0..<0)
        let value = try evaluate(capture.value ?? name)
        guard let ownership = capture.ownership else {
            return Local(name: capture.name, storage: .variable(Variable(value)))
        }
        let reference = Variable(value.weakened)
        let place = Place.weak(.variable(reference), isOptional: ownership == "weak", in: interpreter)
        return Local(name: capture.name, storage: .place { _ in place.uncached })
    }
}

extension FunctionDefinition {
    fileprivate var mentionedNames: Set<String> {
        guard case .function(.source(let body)) = kind else { return [] }
        return body.mentionedNames
    }
}

extension TypeDefinition {
    /// Whether it has a member of this name, or a wrapped property that `$name` or `_name` leads to.
    func hasMember(orWrapperNamed name: String) -> Bool {
        guard members(named: name).isEmpty else { return true }
        return (name.hasPrefix("$") || name.hasPrefix("_")) && wrappedProperty(named: name) != nil
    }

    func wrappedProperty(named name: String) -> PropertyDefinition? {
        members(named: String(name.dropFirst())).properties.first { !$0.property.wrappers.isEmpty }?.property
    }
}
