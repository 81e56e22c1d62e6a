import StoryboxSupport
import StoryboxSyntax

/// Takes the `previews` of a `PreviewProvider` apart into its children, each of which Xcode shows by itself.
///
/// A `Group` and a `ForEach` are no children but hold them, and their modifiers apply to each.
struct ProviderSplitter {
    /// A longer `ForEach` stays one preview.
    private static let mostChildren = 100
    /// Containers that hold one another can multiply without giving a child, so they are counted too.
    private static let mostContainers = 1000

    private let provider: String
    /// The bodies of the provider's static properties, by their names.
    private var bodies: [String: CodeBlock]
    private let constants: PreviewConstants
    private var containerCount = 0
    private(set) var children: [PreviewCode] = []

    init(
        _ previews: CodeBlock, of provider: String, bodies: [String: CodeBlock], constants: PreviewConstants,
        at range: Range<Int>
    ) throws(Diagnostic) {
        self.provider = provider
        self.bodies = bodies.filter { $0.key != "previews" }
        self.constants = constants
        add(try previews.statements, mentioning: previews.mentionedNames, after: [], modifiers: [], at: range)
    }

    private mutating func add(
        _ statements: [StatementSyntax], mentioning names: Set<String>, after outer: [StatementSyntax],
        modifiers: [ViewChain.Modifier], at range: Range<Int>
    ) {
        containerCount += 1
        for (prelude, part) in PreviewBlock(statements).parts {
            var code: PreviewCode
            switch part {
            case .view(let expression):
                code = PreviewCode(provider: provider, prelude: outer + prelude, view: ViewChain(expression))
                code.view.modifiers += modifiers
                let hasRoom = children.count < Self.mostChildren && containerCount < Self.mostContainers
                if hasRoom, addChildren(of: code) { continue }
            case .branches(let branches):
                let view = ViewChain(grouping: branches, mentioning: names.union(["self"]), at: range)
                code = PreviewCode(provider: provider, prelude: outer + prelude, view: view)
                code.view.modifiers = modifiers
                code.firstView = branches.firstView
            }
            children.append(code)
        }
    }

    /// False if it is a child itself.
    private mutating func addChildren(of code: PreviewCode) -> Bool {
        let base = code.view.base
        if let arguments = code.view.arguments(ofInitializer: "Group"), let content = arguments.first?.value.closure {
            add(
                content.statements, mentioning: content.mentionedNames, after: code.prelude,
                modifiers: code.view.modifiers, at: base.range)
            return true
        }
        if let arguments = code.view.arguments(ofInitializer: "ForEach") { return addRows(arguments, of: code) }

        // A property of the provider may hold the children. It is followed once on each path, since it may name itself.
        guard case .name(let name) = base.kind, code.initialValue(of: name.text) == nil,
            let body = bodies[name.text], let statements = try? body.statements
        else { return false }
        bodies[name.text] = nil
        add(
            statements, mentioning: body.mentionedNames, after: code.prelude, modifiers: code.view.modifiers,
            at: base.range)
        bodies[name.text] = body
        return true
    }

    private mutating func addRows(_ arguments: [ArgumentSyntax], of code: PreviewCode) -> Bool {
        guard let data = arguments.first?.value, let content = arguments.last?.value.closure else { return false }
        let range = data.range
        let array = ExpressionSyntax(.call(.name("Array", at: range), [ArgumentSyntax(value: data)]), at: range)
        guard let count = constants.value(of: array, in: code)?.aggregate?.elements.count,
            (1...Self.mostChildren).contains(count)
        else { return false }
        for index in 0..<count {
            let position = ArgumentSyntax(value: ExpressionSyntax(.integer(Int128(index)), at: range))
            let element = ExpressionSyntax(.subscripting(array, [position]), at: range)
            add(
                content.statements, mentioning: content.mentionedNames,
                after: code.prelude + [content.declaringParameters(from: element)], modifiers: code.view.modifiers,
                at: code.view.base.range)
        }
        return true
    }
}

extension ClosureSyntax {
    /// `let item = element`, for a closure that takes `item`.
    fileprivate func declaringParameters(from element: ExpressionSyntax) -> StatementSyntax {
        let range = element.range
        let names = parameters?.map(\.name) ?? (0..<anonymousParameterCount).map { "$\($0)" }
        let bindings = names.map { ExpressionSyntax($0 == "_" ? .wildcard : .binding($0), at: range) }
        let tuple = ExpressionSyntax(.tuple(bindings.map { ArgumentSyntax(value: $0) }), at: range)
        let pattern = bindings.count > 1 ? tuple : bindings.first ?? ExpressionSyntax(.wildcard, at: range)
        let variables = DeclarationSyntax.Kind.variables(
            [VariableSyntax(pattern: pattern, initialValue: element)], isConstant: true)
        return StatementSyntax(
            .declaration(DeclarationSyntax(variables, at: range, keywordOffset: range.lowerBound)), at: range)
    }
}
