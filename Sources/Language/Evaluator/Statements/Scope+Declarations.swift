import StoryboxSyntax

extension Scope {
    /// A block's functions and types can be used before the line that declares them.
    func hoistDeclarations(in statements: [StatementSyntax]) {
        for statement in statements {
            guard case .declaration(let declaration) = statement.kind else { continue }
            switch declaration.kind {
            case .function(let syntax):
                let key = ObjectIdentifier(declaration)
                let function = program.localFunctions[key] ?? FunctionDefinition(syntax, declaration, in: context)
                program.localFunctions[key] = function
                declare(syntax.name, .function(function))
            case .type, .typeAlias:
                guard let name = declaration.names.first else { continue }
                let key = ObjectIdentifier(declaration)
                let type = program.localTypes[key] ?? NestedType(declaration, in: context)
                program.localTypes[key] = type
                context.localTypes[name] = type
                context.resolvedTypes[name] = nil
            default:
                continue
            }
        }
    }

    /// Declares the variables of a `let` or a `var`. Any other declaration has been hoisted.
    func declare(_ declaration: DeclarationSyntax) throws {
        guard case .variables(let variables, let isConstant) = declaration.kind else { return }
        for variable in variables {
            if declaration.modifiers.contains("async") {
                try declareChildTask(variable)
            } else if let name = variable.name, !isPlain(variable, of: declaration) {
                try declare(PropertyDefinition(name, variable, isConstant: isConstant, declaration, in: context))
            } else {
                try declarePlain(variable, isConstant: isConstant)
            }
        }
    }

    private func isPlain(_ variable: VariableSyntax, of declaration: DeclarationSyntax) -> Bool {
        variable.accessors.isEmpty && declaration.attributes.isEmpty
            && !declaration.modifiers.contains { $0 == "lazy" || $0 == "weak" || $0.hasPrefix("unowned") }
    }

    private func declarePlain(_ variable: VariableSyntax, isConstant: Bool) throws {
        var type = variable.type.map(resolve) ?? .unspecified
        var value = Value.unset
        if let expression = variable.initialValue {
            value = try interpreter.convert(evaluate(expression, expecting: type), to: type, at: site(of: expression))
            if variable.type == nil { type = try protocolType(of: expression, giving: value) ?? type }
        } else if case .optional(let wrapped) = type, !isConstant {
            value = .null(wrapped)
        }
        guard let name = variable.name else {
            _ = try PatternMatcher(self).match(variable.pattern, value)
            return
        }
        // A constant is never assigned to again, so its type need not be worked out.
        declare(
            name, value: value,
            type: !isConstant && type.isIncomplete ? type.completed(by: program.type(of: value)) : type)
    }

    private func declare(_ property: PropertyDefinition) throws {
        let storage = Variable(.unset)
        let visible = locals
        // Its observers may name it, so the variables that they see are gathered when they run.
        func access(at site: CodeSite, includingItself: Bool) -> PropertyAccess {
            let own = includingItself ? [Local(name: property.name, storage: .variable(storage))] : []
            let enclosure = Enclosure(types: types, locals: visible + own)
            var access = PropertyAccess(property, of: enclosure, in: interpreter, at: site)
            access.localStorage = storage
            return access
        }

        let site = site(at: property.declaration.keywordOffset)
        if case .stored = property.kind {
            storage.value = try access(at: site, includingItself: false).initialStorage()
        }
        var prototype = access(at: site, includingItself: property.accessors.hasObservers)
        if property.wrappers.isEmpty { storage.type = prototype.type }
        // What only an initial value needed must not be kept alive.
        if property.isWeak || !property.wrappers.isEmpty { prototype.enclosure.locals = [] }
        declare(property.name, .place { [prototype] _ in try prototype.place() })
        guard !property.wrappers.isEmpty else { return }
        declare("_" + property.name, .variable(storage))
        declare("$" + property.name, .place { [prototype] _ in try prototype.projection() })
        interpreter.hooks.didWrapLocal(property.name, storage.value)
    }

    /// `async let` starts a task, and reading the variable waits for it.
    private func declareChildTask(_ variable: VariableSyntax) throws {
        guard let expression = variable.initialValue else { return }
        let site = site(of: expression)
        let type = variable.type.map(resolve) ?? .unspecified
        let scope = snapshot()
        scope.isAwaiting = true
        let operation = FunctionValue(at: site) { _ in try scope.evaluate(expression, expecting: type) }
        let task = try interpreter.call(
            "_child", on: .type(program.libraryType("Task")), [(nil, .function(operation))], at: site)
        childTasks.append((task, depth))
        guard let name = variable.name else {
            _ = try PatternMatcher(self).match(variable.pattern, interpreter.property("value", of: task, at: site))
            return
        }
        declare(name, .place { [interpreter] in .value(try interpreter.property("value", of: task, at: $0)) })
    }

    /// Cancels the `async let`s of the block that is ending, and waits for them.
    func endChildTasks() throws {
        while let child = childTasks.last, child.depth >= depth {
            childTasks.removeLast()
            try interpreter.call("cancel", on: child.task, at: site(at: 0))
            _ = try interpreter.property("result", of: child.task, at: site(at: 0))
        }
    }
}
