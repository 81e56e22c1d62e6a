import StoryboxSyntax
import Testing

func parse(_ source: String) -> SwiftFile { SwiftFile(source, path: "F.swift") }

/// The value of `let value = …`.
func parseExpression(_ source: String) throws -> ExpressionSyntax {
    let file = parse("let value = " + source)
    try #require(file.errors == [])
    return try #require(file.declarations.first?.variable?.initialValue)
}

extension SwiftFile {
    /// Each error as `line: message`.
    var errorLines: [String] { errors.map { "\($0.location.line): \($0.message)" } }
}

extension DeclarationSyntax {
    var variable: VariableSyntax? {
        if case .variables(let variables, _) = kind { variables.first } else { nil }
    }

    var function: FunctionSyntax? {
        if case .function(let function) = kind { function } else { nil }
    }

    var members: [DeclarationSyntax] {
        if case .type(let type) = kind { type.members.declarations } else { [] }
    }

    /// Its name with its members in braces, and with `!` after whatever is broken or has a broken body.
    var outline: String {
        func mark(_ bodies: [CodeBlock?]) -> String {
            bodies.compactMap { $0 }.allSatisfy { (try? $0.statements) != nil } ? "" : "!"
        }
        return switch kind {
        case .type(let type): "\(type.name){\(members.outline)}"
        case .function(let function): function.name + mark([function.body])
        case .variables(let variables, _): variables.map { ($0.name ?? "_") + mark($0.accessors.map(\.body)) }.joined()
        case .macroExpansion(let name, _): "#" + name.text
        case .conditional(let conditional): "#if{\(conditional.branches.flatMap(\.elements).outline)}"
        case .broken(let name, _): (name ?? "") + "!"
        default: "other"
        }
    }
}

extension [DeclarationSyntax] {
    var outline: String { map(\.outline).joined(separator: " ") }
}

extension ExpressionSyntax {
    /// The tree, with each operation in parentheses.
    var shape: String {
        func list(_ arguments: [ArgumentSyntax]) -> String {
            arguments.map { ($0.label.map { $0 + ": " } ?? "") + $0.value.shape }.joined(separator: ", ")
        }
        return switch kind {
        case .integer(let value): "\(value)"
        case .float(let value): "\(value)"
        case .name(let name): name.text + name.genericArguments.map { "<\($0)>" }.joined()
        case .binding(let name): "let " + name
        case .placeholder: "_"
        case .regex(let pattern): "regex(\(pattern))"
        case .type(let type): "type(\(type))"
        case .closure: "{}"
        case .keyPath(let path): "\\" + path.shape
        case .member(let base, let name): "\(base?.shape ?? "").\(name.text)"
        case .call(let callee, let arguments): "\(callee.shape)(\(list(arguments)))"
        case .subscripting(let base, let arguments): "\(base.shape)[\(list(arguments))]"
        case .tuple(let elements): "(\(list(elements)))"
        case .array(let elements): "[\(elements.map(\.shape).joined(separator: ", "))]"
        case .optionalUnwrap(let base): base.shape + "?"
        case .optionalChain(let chain): "chain(\(chain.shape))"
        case .prefix(let name, let operand): "(\(name)\(operand.shape))"
        case .infix(let name, let left, let right): "(\(left.shape) \(name) \(right.shape))"
        case .ternary(let condition, let then, let other): "(\(condition.shape) ? \(then.shape) : \(other.shape))"
        case .cast(let kind, let value, let type): "(\(value.shape) \(kind) \(type))"
        case .tryExpression(_, let operand): "(try \(operand.shape))"
        default: "other"
        }
    }
}
