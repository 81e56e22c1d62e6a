import StoryboxSupport
import StoryboxSyntax
import Testing

struct OutlineTests {
    @Test func aBraceInALiteralOrACommentClosesNothing() {
        let file = parse(
            ##"""
            func a() {
                _ = "}\(f("}", { 1 }))" + #"\("}"#// }
                /* } /* } */ } */
                _ = (/}/, #/ } /#, `}`, b / c, { d / e })
                _ = """
            }
            """
            }
            func b() {}
            """##)
        #expect(file.declarations.outline == "a b")
    }

    @Test(arguments: [
        "init(x: Int)", "subscript(i: Int) -> T { get set }", "case a", "static var x: Int { get set }",
        "mutating func f()", "struct A<T>: B", "extension A where T: C",
    ])
    func aSignatureAloneIsAFile(source: String) {
        let file = parse(source)
        #expect(file.errors == [])
        #expect(file.declarations.map(\.range) == [0..<source.utf8.count])
    }

    @Test func aLoneNameIsALabelOnlyInAFunction() {
        let file = parse("func f(a: A, _ b: B, c d: D)\nsubscript(a: A, c d: D) -> A\nfunc + (a: A, b: B)")
        #expect(
            file.declarations.map { $0.function?.parameters.map(\.label) } == [
                ["a", nil, "c"], [nil, "c"], [nil, nil],
            ])
    }

    @Test func aCallOfAFunctionNamedLikeAModifierIsNoModifier() throws {
        let file = parse("func f() {\n    open(name)\n    let a = 1\n    nonisolated(unsafe) var b = 2\n}")
        #expect(try file.declarations.first?.function?.body?.statements.count == 3)
    }

    @Test func aSourceLocationMovesNoError() {
        let file = parse("#sourceLocation(file: \"G.swift\", line: 70)\nlet a = )")
        #expect(file.declarations.outline == "a!")
        #expect(file.errors.map(\.location.description) == ["F.swift:2:9"])
    }

    @Test func docsAndPlaces() throws {
        let file = parse("let é = 1 /// Not this.\n/// One.\n// Plain.\n/** Two. */\n@A /* é */ func f() {}")
        let function = try #require(file.declarations.last)
        #expect(file.doc(of: function) == ["One.", "Two."])
        #expect(file.location(at: function.keywordOffset).description == "F.swift:5:12")
    }

    @Test func aBlockOutlivesItsFileAndDoesNotKeepIt() throws {
        var file: SwiftFile? = parse("struct A { func f() { g() } }")
        weak let released = file
        let type = try #require(file?.declarations.first)
        file = nil
        #expect(released == nil)
        #expect(type.members.first?.function?.body?.mentionedNames == ["g"])
    }

    @Test func everyThreadGetsTheSameMembers() throws {
        let type = try #require(parse("struct A { let a = 1 }").declarations.first)
        let members = Array(0..<64).mapInParallel { _ in type.members[0] }
        #expect(members.allSatisfy { $0 === members[0] })
    }

    @Test(arguments: [
        ("os(iOS) && targetEnvironment(simulator) && arch(arm64) && DEBUG", true), ("os(macOS) || RELEASE", false),
        ("!(false)", true), ("canImport(UIKit.UIView)", true), ("canImport(AppKit)", false), ("swift(>=5.10)", true),
        ("swift(>=6.2.0)", true), ("compiler(>=6.2.1)", false), ("swift(>=6.10)", false), ("swift(<6)", false),
        ("compiler(<7)", true), ("hasFeature(TypedThrows)", true), ("hasAttribute(nothing)", false),
    ])
    func conditionsAreThoseOfTheSimulator(condition: String, holds: Bool) {
        let file = parse("#if \(condition)\n#if true\nlet yes = 1\n#endif\n#else\nlet no = 1\n#endif")
        let conditions = BuildConditions { $0 == "UIKit" }
        #expect(conditions.active(file.declarations).outline == (holds ? "yes" : "no"))
    }
}
