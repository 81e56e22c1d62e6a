import StoryboxSyntax
import Testing

/// `make check-parser` compares whole trees with SwiftParser's. These pin down what our tree does in its own way.
struct ExpressionTests {
    @Test(arguments: [
        ("a + b * c - d", "((a + (b * c)) - d)"),
        ("a ?? b ?? c", "(a ?? (b ?? c))"),
        ("a ? b : c ? d : e", "(a ? b : (c ? d : e))"),
        ("a + b as? Int ?? 0", "(((a + b) conditional Int) ?? 0)"),
        ("x = try f() + 1", "(x = (try (f() + 1)))"),
        ("(-1, -2.magnitude, x.0.1)", "(-1, (-2.magnitude), x.0.1)"),
        ("(0xFF, 1_0, 0x1.8p1, 1e2)", "(255, 10, 3.0, 100.0)"),
        ("a?.b.c() ?? d", "(chain(a?.b.c()) ?? d)"),
        (#"(\.a?.b, \.[0], \A.b)"#, #"(\chain(_.a?.b), \_[0], \A.b)"#),
        ("(Set<Int>(), a < b, c > d)", "(Set<Int>(), (a < b), (c > d))"),
        ("[(Int) throws -> any P]()", "[type((Int) throws -> any P)]()"),
        ("Swift::max(a.Swift::count, b as Swift::Int)", "Swift.max(a.count, (b coercion Swift.Int))"),
        ("f(1) { a } b: { c }", "f(1, {}, b: {})"),
        ("(f(/a+/), a / b / c, g(1, /))", "(f(regex(a+)), ((a / b) / c), g(1, /))"),
    ])
    func shapes(source: String, shape: String) throws {
        #expect(try parseExpression(source).shape == shape)
    }

    @Test(arguments: [
        (#""""#, []),
        (#""a\t\u{E9}\(b, c: 1)\(d)""#, ["a\té", "(b, 1)", "(d)"]),
        (##"#"\n"\(a)\#(b)"#"##, [#"\n"\(a)"#, "(b)"]),
        ("\"\"\"\r\n    a\\\r\n    b\r\n\r\n      c\r\n    \"\"\"", ["ab\n\n  c"]),
    ])
    func strings(source: String, pieces: [String]) throws {
        guard case .string(let segments) = try parseExpression(source).kind else {
            Issue.record("no string")
            return
        }
        let found = segments.map { segment in
            switch segment {
            case .text(let text): text
            case .interpolation(let values): "(\(values.map(\.value.shape).joined(separator: ", ")))"
            }
        }
        #expect(found == pieces)
    }

    @Test func aClosureKnowsWhatItMentions() throws {
        let source = #"{ [a, b = c] in if let d { self.e(label: "\(f)", $1) { $4 } } }"#
        guard case .closure(let closure) = try parseExpression(source).kind else {
            Issue.record("no closure")
            return
        }
        #expect(closure.mentionedNames == ["a", "c", "d", "self", "f", "$1", "$4"])
        #expect(closure.anonymousParameterCount == 2)
    }

    @Test func onlyBareNamesUnderLetAreBound() throws {
        guard case .statement(let statement) = try parseExpression("if case let A.b(c, d?) = e {}").kind,
            case .ifStatement(let conditions, _, _) = statement.kind, case .match(let pattern, _) = conditions.first
        else {
            Issue.record("no match")
            return
        }
        #expect(pattern.shape == "A.b(let c, let d?)")
    }

    @Test(arguments: [
        ("a |> b |> c + d", "(a |> (b |> (c + d)))"),
        ("a || b |> c", "(a || (b |> c))"),
        ("a <> b ? c : d", "((a <> b) ? c : d)"),
    ])
    func aProgramsOwnOperatorsAreFoldedByTheTable(source: String, shape: String) throws {
        var table = OperatorTable()
        let declarations = """
            infix operator |> : Pipe
            prefix operator |>
            precedencegroup Pipe { associativity: right higherThan: ComparisonPrecedence lowerThan: CastingPrecedence }
            """
        for declaration in parse(declarations).declarations { table.add(declaration) }
        guard case .sequence(let sequence) = try parseExpression(source).kind else {
            Issue.record("no sequence")
            return
        }
        #expect(table.fold(sequence).shape == shape)
    }

    @Test(arguments: [
        "[String: Set<Int>]?", "(a: Int, B.C<3>)", "@escaping (inout Int, A...) async throws(E) -> some P & Q",
        "(any P).Type", "(() -> Void)?",
    ])
    func aTypeIsDescribedAsItIsWritten(type: String) {
        #expect(parse("let a: " + type).declarations.first?.variable?.type?.description == type)
    }
}
