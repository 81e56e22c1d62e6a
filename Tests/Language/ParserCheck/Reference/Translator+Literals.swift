import StoryboxSyntax
import SwiftParser
import SwiftSyntax

// Literals, closures and key paths.
extension Translator {
    func literal(_ node: ExprSyntax) throws -> ExpressionSyntax.Kind? {
        switch node.as(ExprSyntaxEnum.self) {
        case .integerLiteralExpr(let node): return try number(node.literal)
        case .floatLiteralExpr(let node): return try number(node.literal)
        case .prefixOperatorExpr(let node)
        where node.operator.text == "-" && !node.expression.is(PrefixOperatorExprSyntax.self):
            switch try literal(node.expression) {
            case .integer(let value): return .integer(-value)
            case .float(let value): return .float(-value)
            default: return nil
            }
        case .booleanLiteralExpr(let node): return .bool(node.literal.text == "true")
        case .nilLiteralExpr: return .nilLiteral
        case .regexLiteralExpr(let node): return .regex(node.regex.text)
        case .stringLiteralExpr(let node): return .string(try segments(of: node))
        case .arrayExpr(let node): return .array(try node.elements.map { try expression($0.expression) })
        case .dictionaryExpr(let node):
            guard case .elements(let elements) = node.content else { return .dictionary([]) }
            return .dictionary(try elements.map { (key: try expression($0.key), value: try expression($0.value)) })
        default: return nil
        }
    }

    private func number(_ token: TokenSyntax) throws -> ExpressionSyntax.Kind {
        let text = token.text.filter { $0 != "_" }
        let radix = ["0x": 16, "0o": 8, "0b": 2][text.prefix(2)]
        if let value = Int128(text.dropFirst(radix == nil ? 0 : 2), radix: radix ?? 10) { return .integer(value) }
        guard let value = Double(text) else { throw UnknownNode(token) }
        return .float(value)
    }

    /// SwiftParser gives the value only of a literal with no interpolation, so each run of text is made into one.
    private func segments(of node: StringLiteralExprSyntax) throws -> [StringSegment] {
        var segments: [StringSegment] = []
        var run: [StringLiteralSegmentListSyntax.Element] = []
        let delimiters = node.detached.with(\.segments, [])
        func endRun() throws {
            guard let text = delimiters.with(\.segments, .init(run)).representedLiteralValue else {
                throw UnknownNode(node)
            }
            if !text.isEmpty { segments.append(.text(text)) }
            run = []
        }
        for segment in node.segments {
            if case .expressionSegment(let interpolation) = segment {
                try endRun()
                segments.append(.interpolation(try arguments(interpolation.expressions)))
            } else {
                run.append(segment)
            }
        }
        try endRun()
        return segments
    }

    func closure(_ node: ClosureExprSyntax) throws -> ClosureSyntax {
        let signature = node.signature
        let (head, headUses) = try collectingUses {
            (try attributes(signature?.attributes ?? []), try signature?.capture?.items.map(capture) ?? [])
        }
        // A `$0` among the captures belongs to the closure around this one.
        if headUses.anonymousParameterCount > 0 { mention("$\(headUses.anonymousParameterCount - 1)") }
        let (statements, uses) = try collectingUses { try self.statements(node.statements) }
        return ClosureSyntax(
            attributes: head.0, captures: head.1, parameters: try signature?.parameterClause.map(parameters),
            result: try signature?.returnClause.map { try type($0.type) }, statements: statements,
            anonymousParameterCount: uses.anonymousParameterCount, mentionedNames: uses.names.union(headUses.names))
    }

    private func capture(_ node: ClosureCaptureSyntax) throws -> ClosureSyntax.Capture {
        if node.initializer == nil { mention(node.name.name) }
        return ClosureSyntax.Capture(
            name: node.name.name, value: try node.initializer.map { try expression($0.value) },
            ownership: node.specifier?.specifier.text)
    }

    private func parameters(_ clause: ClosureSignatureSyntax.ParameterClause) throws -> [ParameterSyntax] {
        switch clause {
        case .simpleInput(let names): return names.map { ParameterSyntax(name: $0.name.name) }
        case .parameterClause(let clause):
            return try clause.parameters.map { node in
                ParameterSyntax(
                    attributes: try attributes(node.attributes), name: (node.secondName ?? node.firstName).name,
                    type: try node.type.map(type), isVariadic: node.ellipsis != nil)
            }
        @unknown default: throw UnknownNode(clause)
        }
    }

    func path(of node: KeyPathExprSyntax) throws -> ExpressionSyntax {
        let start = node.root?.start ?? node.components.start
        var path = try node.root.map(root) ?? ExpressionSyntax(.placeholder, at: start..<start)
        for component in node.components {
            let kind: ExpressionSyntax.Kind
            switch component.component {
            case .property(let property):
                var name = name(property.declName)
                name.genericArguments = try arguments(property.genericArgumentClause)
                kind = .member(path, name)
            case .subscript(let index): kind = .subscripting(path, try arguments(index.arguments))
            case .optional(let mark):
                kind = mark.questionOrExclamationMark.text == "?" ? .optionalUnwrap(path) : .forcedUnwrap(path)
            default: throw UnknownNode(component)
            }
            path = ExpressionSyntax(kind, at: start..<component.end)
        }
        return Self.closingChain(path)
    }

    /// We read a key path's root as an expression, so SwiftParser is asked to read it again as one, in its place.
    private func root(_ node: SwiftSyntax.TypeSyntax) throws -> ExpressionSyntax {
        var parser = Parser(String(repeating: " ", count: node.start) + node.trimmedDescription)
        return try expression(ExprSyntax.parse(from: &parser))
    }
}
