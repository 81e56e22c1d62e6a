import StoryboxSupport
import StoryboxSyntax

extension Interpreter {
    /// `Type(arguments)`.
    func construct(_ type: RuntimeType, _ call: Call) throws -> Value {
        var call = call
        if let literal = try literal(of: type, call) { return literal }
        if type.isNumber, let converted = try number(of: type, &call) { return converted }
        guard let definition = program.definition(of: type) else {
            if case .tuple([]) = type { return .void }
            // `AnyHashable(value)` is the value.
            if type == .any, let wrapped = call.arguments.first { return try wrapped.value() }
            return .unknown(call.unmatched(type.description))
        }
        if definition.kind == .unknown, let presumed = program.presumedClass(for: definition, madeAt: call.site) {
            return try construct(program.makeType(presumed), call)
        }
        try estimateFieldTypes(of: definition)
        let enclosure = Enclosure(receiver: .value(.type(type)), types: TypeBindings(selfType: type))
        if let made = try call.perform(initializers(of: definition), in: enclosure) { return made }
        if let called = try constructAndCall(type, of: definition, call) { return called }
        let missing = definition.kind == .unknown ? definition : definition.unknownAncestor
        if definition.kind == .class, !definition.isFullyKnown {
            // The initialiser is one of an unknown superclass's, so only the class's own properties can be set.
            let instance = try makeBareInstance(of: type, at: call.site)
            if instance.object?.isWhole == true { return instance }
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

    /// `Flow(spacing: 4) { … }` gives its closure to `callAsFunction`, if no initialiser takes it.
    private func constructAndCall(_ type: RuntimeType, of definition: TypeDefinition, _ call: Call) throws -> Value? {
        guard call.arguments.last?.isTrailing == true, !definition.members(named: "callAsFunction").functions.isEmpty
        else { return nil }
        var making = call
        var calling = call
        making.arguments.removeAll(where: \.isTrailing)
        making.expected = .unspecified
        calling.arguments.removeAll { !$0.isTrailing }
        return try self.call(method: "callAsFunction", on: .value(construct(type, making)), calling)
    }

    /// `Double(count)` and `Int(width)` are so common that they skip the choice among the initialisers. Nil for any
    /// other call, and for one that traps.
    private func number(of type: RuntimeType, _ call: inout Call) throws -> Value? {
        guard call.arguments.count == 1, call.arguments[0].label == nil, call.arguments[0].form == nil,
            case .syntax = call.arguments[0].content
        else { return nil }
        let source = try call.arguments[0].value()
        call.arguments[0].content = .value(source)
        switch (source, type) {
        case (.int(let number), .double): return .double(Double(number))
        case (.double, .double): return source
        case (.double(let number), .integer(.int)): return Int(exactly: number.rounded(.towardZero)).map(Value.int)
        default: return nil
        }
    }

    /// With `var ratio = 0.5`, the memberwise initialiser must take `ratio: 1 / 2` for a `Double`.
    func estimateFieldTypes(of definition: TypeDefinition) throws {
        guard !definition.facts.hasEstimatedFields else { return }
        definition.facts.hasEstimatedFields = true
        for function in definition.table.functions["init", default: []] {
            guard case .memberwise(let properties) = function.kind else { continue }
            for property in properties { _ = try declaredType(of: property) }
            function.refreshParameters()
        }
    }

    /// A class that declares no initialiser inherits those of its superclass, and these set its properties too.
    private func initializers(of definition: TypeDefinition) -> [Overload] {
        let overloads = definition.members(named: "init").functions
        guard definition.kind == .class else { return overloads }
        return overloads.filter { overload in
            guard case .memberwise = overload.function.kind else { return true }
            let superclass = overload.function.context.owner?.superclass?.definition
            return superclass?.kind != .class || superclass?.isInLibrary == true
        }
    }

    /// `Double(1)` and `Character("a")` are literals of those types.
    private func literal(of type: RuntimeType, _ call: Call) throws -> Value? {
        guard call.arguments.count == 1, call.arguments[0].label == nil,
            case .syntax(let expression, _) = call.arguments[0].content
        else { return nil }
        switch (expression.kind, type) {
        case (.integer, _) where type.isNumber, (.float, .double), (.float, .float):
            return try call.arguments[0].value(expecting: type)
        case (.string, .named(let definition, _)) where !definition.isInLibrary:
            let isLiteral = program.type(type, conformsTo: "ExpressibleByStringLiteral")
            return isLiteral ? try call.arguments[0].value(expecting: type) : nil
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
        guard let choice = try call.choose(from: overloads, in: enclosure) else {
            // The superclass has inherited this initialiser from an unknown one.
            try setInitialValues(of: superclass.definition?.fields ?? [], in: instance, at: call.site)
            return true
        }
        return try Initialization(call.bind(choice, in: enclosure), in: self, at: call.site).run(on: instance)
    }

    /// Runs the `deinit` of each object that has been freed, and then those of its superclasses.
    func runDeinitializers() throws {
        guard !dyingObjects.isEmpty else { return }
        // What an object held is freed before the next object is.
        var waiting: [ObjectInstance] = []
        while !dyingObjects.isEmpty || !waiting.isEmpty {
            waiting += dyingObjects.reversed()
            dyingObjects = []
            try deinitialize(waiting.removeLast())
        }
    }

    private func deinitialize(_ object: ObjectInstance) throws {
        try budget.spend()
        let enclosure = Enclosure(receiver: .value(.object(object)), types: TypeBindings(selfType: object.type))
        for function in object.type.definition?.members(named: "deinit").functions.map(\.function) ?? [] {
            let site = CodeSite(function.context, offset: function.declaration.keywordOffset)
            _ = try run(BoundCall(function: function, enclosure: enclosure), at: site)
        }
    }
}
