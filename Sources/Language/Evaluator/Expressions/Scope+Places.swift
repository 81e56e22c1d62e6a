import StoryboxSupport
import StoryboxSyntax

extension Scope {
    func read(_ expression: ExpressionSyntax, expecting expected: RuntimeType) throws -> Value {
        let variable = expression.bareName.flatMap(local)?.variable
        let value = try variable?.value ?? interpreter.read(place(of: expression, expecting: expected))
        guard !value.isUnset else { throw locating(Interruption.trap(.uninitialized), at: expression.range.lowerBound) }
        return value
    }

    /// Where an expression's value is kept. One that is kept nowhere is evaluated.
    /// - Parameter expected: Where the expression starts with a dot, the type that has that member.
    func place(of expression: ExpressionSyntax, expecting expected: RuntimeType = .unspecified) throws -> Place {
        switch expression.kind {
        case .name(let name) where name.text.isOperator:
            return .value(.function(FunctionValue(.operation(name.text), at: site(at: name.offset))))
        case .name(let name):
            return try place(of: name, meaning(of: name))
        case .member(let base, let name):
            return try place(of: name, after: base, in: expression, expecting: expected)
        case .subscripting(let base, let arguments) where base.isDictionaryLiteral && !arguments.isEmpty:
            // In `[.small: 8, .large: 16][size]`, only the key tells the type of the others.
            let type = RuntimeType.dictionary(try estimatedType(of: arguments[0].value), expected.withoutOptional)
            let table = Place.value(try evaluate(base, expecting: type))
            return try interpreter.place(subscripting: table, with: callArguments(arguments), at: site(of: expression))
        case .subscripting(let base, let arguments):
            let isSuper = base.bareName == "super"
            let container = try isSuper ? selfPlace() : place(ofBase: base, expecting: expected)
            if try isPending(container, base) { return .value(.pending(PendingValue(expression, in: self))) }
            let arguments = arguments.map { argument in
                let isWhole = argument.value.bareName == "..."
                return isWhole
                    ? CallArgument(.value(interpreter.range("UnboundedRange", []))) : CallArgument(argument, in: self)
            }
            return try interpreter.place(
                subscripting: container, with: arguments, from: isSuper ? superclass() : nil, at: site(of: expression))
        case .optionalUnwrap(let base):
            if let type = try typeNamed(by: expression), !type.withoutOptional.isUnknown { return .value(.type(type)) }
            return try interpreter.unwrap(place(of: base, expecting: expected), or: .endOfChain)
        case .forcedUnwrap(let base):
            let trap = { Trap(.unwrappedNil, at: self.site(at: expression.range.upperBound - 1).location) }
            return try interpreter.unwrap(place(of: base, expecting: expected), or: .trap(trap()))
        case .parenthesized(let inner):
            return try place(of: inner, expecting: expected)
        case .cast(.coercion, _, let written):
            // Its type decides which members of a protocol's extensions are meant.
            return .variable(Variable(try evaluate(expression), type: resolve(written)))
        default:
            return .value(try evaluate(expression, expecting: expected))
        }
    }

    /// What stands before a dot or a bracket. The type that is expected of the whole matters only to a leading dot.
    func place(ofBase base: ExpressionSyntax, before member: String = "subscript", expecting expected: RuntimeType)
        throws -> Place
    {
        try interpreter.budget.spend()
        switch base.kind {
        case .integer where !program.type(.int, hasMember: member) && program.type(.double, hasMember: member):
            return .value(try evaluate(base, expecting: .double))
        case .array, .dictionary, .tuple:
            if let type = try typeNamed(by: base), !type.parts.contains(where: \.isUnknown) {
                return .value(.type(type))
            }
        default:
            break
        }
        let isImplicit = expected != .unspecified && base.implicitMember != nil
        let place = try place(of: base, expecting: isImplicit ? expected : .unspecified)
        guard case .call = base.kind, case .value(let value) = place,
            value.ownType?.definition?.redeclares(member) == true,
            let type = try protocolType(of: base, giving: value)
        else { return place }
        return .variable(Variable(value, type: type))
    }

    /// The program's own protocol that an expression is declared to give. It decides which members of extensions are meant.
    func protocolType(of expression: ExpressionSyntax, giving value: Value) throws -> RuntimeType? {
        guard expression.bareName == nil, let ancestors = value.ownType?.definition?.ancestors,
            ancestors.contains(where: { $0.definition.kind == .protocol && !$0.definition.isInLibrary })
        else { return nil }
        var type = try estimatedType(of: expression).withoutOptional
        if case .inferred(let constraints) = type, constraints.count == 1 { type = constraints[0] }
        return type.definition?.kind == .protocol ? type : nil
    }

    /// Whether a chain that starts with a dot has met no type, so that the whole of it must wait.
    func isPending(_ base: Place, _ expression: ExpressionSyntax) throws -> Bool {
        if case .value(.pending) = base { return true }
        guard case .variable(let variable) = base, case .pending = variable.value else { return false }
        return true
    }

    private func place(of name: NameSyntax, _ meaning: NameMeaning?) throws -> Place {
        let site = site(at: name.offset)
        switch meaning {
        case .place(let place):
            return place
        case .member(let base):
            return try selecting(name, in: interpreter.place(of: name.text, in: base, asSelfOf: self, at: site))
        case .type(let type):
            return .value(.type(type))
        case .functions(let overloads):
            return try selecting(
                name, in: .value(.function(FunctionValue(.overloads(overloads, Enclosure()), at: site))))
        case nil:
            // The program may extend a type that nothing declares.
            let isType = name.text.first?.isUppercase == true
            return .value(
                isType
                    ? .type(program.unknownType(named: name.text))
                    : .unknown(interpreter.undeclared(name.text, at: site)))
        }
    }

    private func place(
        of name: NameSyntax, after base: ExpressionSyntax?, in expression: ExpressionSyntax,
        expecting expected: RuntimeType
    ) throws -> Place {
        let site = site(at: name.offset)
        guard let base else {
            guard let owner = interpreter.owner(ofImplicitMember: name.text, in: expected) else {
                return .value(.pending(PendingValue(expression, in: self)))
            }
            return try selecting(name, in: interpreter.place(of: name.text, in: .value(.type(owner)), at: site))
        }
        if let module = try module(namedBy: base, before: name) {
            return try place(of: name, outerMeaning(of: name, in: module))
        }
        let isSelf = base.bareName == "self"
        if base.bareName == "super" {
            return try interpreter.place(of: name.text, in: selfPlace(), from: superclass(), at: site)
        }
        let container = try place(ofBase: base, before: name.text, expecting: expected)
        if try isPending(container, base) { return .value(.pending(PendingValue(expression, in: self))) }
        let place = try interpreter.place(of: name.text, in: container, asSelfOf: isSelf ? self : nil, at: site)
        guard !name.genericArguments.isEmpty, case .value(.type(let type)) = place else {
            return try selecting(name, in: place)
        }
        return .value(.type(program.applying(name.genericArguments.map(resolve), to: type)))
    }

    /// Keeps the overloads that a name such as `move(from:to:)` means.
    private func selecting(_ name: NameSyntax, in place: Place) throws -> Place {
        guard let labels = name.argumentLabels, case .value(.function(let function)) = place,
            case .overloads(let overloads, let enclosure) = function.kind
        else { return place }
        let selected = overloads.filter { $0.function.parameters.map(\.label) == labels }
        return selected.isEmpty
            ? place : .value(.function(FunctionValue(.overloads(selected, enclosure), at: function.site)))
    }

    func selfPlace() throws -> Place {
        try place(of: ExpressionSyntax(.name(NameSyntax("self", at: 0)), at: 0..<0))
    }

    func superclass() -> RuntimeType {
        context.owner?.superclass.map { program.substitute($0, with: types) } ?? program.libraryType("NSObject")
    }
}

extension ExpressionSyntax {
    fileprivate var isDictionaryLiteral: Bool {
        if case .dictionary = kind { true } else { false }
    }
}

extension String {
    fileprivate var isOperator: Bool {
        guard let byte = utf8.first else { return false }
        guard byte >= 0x80 else { return "/=-+!*%<>&|^~?.".utf8.contains(byte) }
        return first?.isLetter == false && unicodeScalars.first?.properties.isEmojiPresentation == false
    }
}
