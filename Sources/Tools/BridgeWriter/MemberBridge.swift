import StoryboxSyntax

/// Writes one member of the bridge: its signature, and the code that calls the compiled member.
struct MemberBridge {
    /// A public member for which there is neither a rule nor a hand-written bridge.
    struct Unbridged: Error, CustomStringConvertible {
        let name: String

        var description: String { "no rule bridges \(name); add one to Erasure, or list it in handWrittenMembers" }
    }

    let api: PublicAPI
    let container: PublicAPI.Container?
    let file: SwiftFile

    private var signature: Signature { Signature(file: file) }

    /// Nil for one that is bridged by hand.
    func source(of declaration: DeclarationSyntax) throws -> String? {
        switch declaration.kind {
        case .function(let syntax) where container?.syntax.keyword != .protocol:
            let parameters = syntax.parameters.map { "\($0.label ?? "_"):\($0.type?.description ?? "")" }
            let name = "\(container?.name ?? "").\(syntax.name)(\(parameters.joined(separator: ",")))"
            guard !PublicAPI.handWrittenMembers.contains(name) else { return nil }
            guard let source = function(syntax, declaration) else { throw Unbridged(name: name) }
            return source
        case .variables(let variables, let isConstant) where container?.syntax.keyword != .protocol:
            let name = "\(container?.name ?? "").\(variables.first?.name ?? "")"
            guard !PublicAPI.handWrittenMembers.contains(name) else { return nil }
            guard let variable = variables.first, let source = property(variable, isConstant: isConstant, declaration)
            else { throw Unbridged(name: name) }
            return source
        default:
            return "NativeMember(\(signature.verbatim(declaration).wrappedLiteral))"
        }
    }

    private func function(_ syntax: FunctionSyntax, _ declaration: DeclarationSyntax) -> String? {
        let erasure = Erasure(api: api, container: container, generics: syntax.generics)
        let isMutating = declaration.modifiers.contains("mutating")
        var lines: [String] = []
        var target = ""
        if declaration.isStatic || syntax.keyword == .initializer {
            guard let type = erasure.selfType else { return nil }
            target = type
        } else if container != nil {
            guard let receiver = erasure.receiver else { return nil }
            lines.append("\(isMutating ? "var" : "let") receiver = \(receiver)")
            target = "receiver"
        }
        var arguments: [String] = []
        for (index, parameter) in syntax.parameters.enumerated() {
            guard let type = parameter.type,
                let value = erasure.argument(index, of: type, isVariadic: parameter.isVariadic)
            else { return nil }
            lines.append("let argument\(index) = \(value)")
            // Swift cannot pass an array for a variadic parameter, so the API has a package overload that takes one.
            let label = parameter.isVariadic ? "array" : parameter.label
            arguments.append((label.map { $0 + ": " } ?? "") + "argument\(index)")
        }
        let expression = invocation(of: syntax, on: target, arguments)
        let head = signature.function(syntax, declaration)
        guard syntax.keyword != .subscript else {
            return
                "member(\(head.wrappedLiteral)) { call in\n\((lines + [result(expression, syntax.result)]).joined(separator: "\n"))\n}"
        }
        if syntax.result == nil, syntax.keyword == .function {
            lines.append(expression)
            if isMutating { lines.append("call.receiver = try call.result(receiver)") }
            lines.append("return .void")
        } else {
            lines.append(result(expression, syntax.result))
        }
        return "member(\(head.wrappedLiteral)) { call in\n\(lines.joined(separator: "\n"))\n}"
    }

    private func invocation(of syntax: FunctionSyntax, on target: String, _ arguments: [String]) -> String {
        let list = arguments.joined(separator: ", ")
        switch syntax.keyword {
        case .initializer: return "\(target)(\(list))"
        case .subscript: return "\(target)[\(list)]"
        default:
            guard syntax.isOperator else { return "\(target)\(target.isEmpty ? "" : ".")\(syntax.name)(\(list))" }
            return arguments.count == 1 ? syntax.name + list : arguments.joined(separator: " \(syntax.name) ")
        }
    }

    /// What is known only as `some View`, or as the `Self` of a protocol, is named by its type when it is run.
    private func result(_ expression: String, _ type: TypeSyntax?) -> String {
        if type?.description == "Self", let container, Erasure(api: api, container: container).selfType == nil {
            // Without a type, Swift would choose a method of `View` that has the same name.
            return "let result: any \(container.name) = \(expression)\nreturn call.view(result)"
        }
        return type?.description == "some View"
            ? "return call.view(\(expression))" : "return try call.result(\(expression))"
    }

    private func property(_ syntax: VariableSyntax, isConstant: Bool, _ declaration: DeclarationSyntax) -> String? {
        let erasure = Erasure(api: api, container: container)
        guard let name = syntax.name, let type = syntax.type else { return nil }
        let head = signature.property(name, type: type, declaration)
        guard !declaration.isStatic else {
            return erasure.staticProperty(name).map { "member(\(head.wrappedLiteral)) { call in \($0) }" }
        }
        guard let receiver = erasure.receiver else { return nil }
        let getter = "{ call in\nlet receiver = \(receiver)\n\(result("receiver.\(name)", type))\n}"
        let setter = syntax.accessors.first { $0.keyword == "set" }
        let isStored = syntax.accessors.isEmpty && !isConstant && !declaration.modifiers.contains("private(set)")
        guard isStored || setter != nil else { return "member(\(head.wrappedLiteral)) \(getter)" }
        guard let value = erasure.argument(0, of: type, isVariadic: false) else { return nil }
        let isBound = declaration.attributes.contains { $0.name == "Binding" }
        guard setter?.modifiers.contains("nonmutating") != true, !isBound else {
            let lines = "let receiver = \(receiver)\nreceiver.\(name) = \(value)"
            return "member(\((head + " { get nonmutating set }").wrappedLiteral)) \(getter) set: { call in\n\(lines)\n}"
        }
        let lines = "var receiver = \(receiver)\nreceiver.\(name) = \(value)\ncall.receiver = try call.result(receiver)"
        return "member(\(head.wrappedLiteral)) \(getter) set: { call in\n\(lines)\n}"
    }
}
