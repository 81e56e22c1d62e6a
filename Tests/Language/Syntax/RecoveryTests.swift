import StoryboxSyntax
import Testing

struct RecoveryTests {
    /// A file in which the member's lines start at line 3.
    private func file(around member: String) -> SwiftFile {
        let lines = member.split(separator: "\n").map { "    " + $0 }.joined(separator: "\n")
        return parse(
            """
            struct A {
                let before = 1
            \(lines)
                @State var after = { 2 }()
                func last() {
                    if a { b }
                }
            }
            #Preview { A() }
            enum B {}
            """)
    }

    @Test(arguments: [
        ("func f() {\n    if a {\n        b\n}", "4: this '{' is never closed"),
        ("func f() {\n    g {\n        if a {\n    }\n}", "5: this '{' is never closed"),
        ("func f() {\n    a", "3: this '{' is never closed"),
        ("func f() {", "3: this '{' is never closed"),
        ("func f() { g { a }", "3: this '{' is never closed"),
        ("func f() {\n    a\n    }\n    b\n}", "5: unexpected '}'"),
        ("func f()\n    let a = 1\n}", "3: expected '{'"),
        ("func f() {\n    g(\"open) {\n    }\n}", "4: this string is never closed"),
        ("func f() {\n    g(\"\\(a\")\n}", "4: this string is never closed"),
        ("func f() {\n    let a = \"\"\"\n}", "4: this string is never closed"),
        ("func f() {\n    /* a\n}", "4: this comment is never closed"),
        ("func f() {\n    g(a\n}", "4: expected ',' or ')'"),
        ("func f() {\n    a.\n}", "4: expected the name of a member"),
        ("func f() {\n    g(<#T##Int#>)\n}", "4: this placeholder is still to be filled in"),
        ("func f(a: Int {\n    let b = 1\n}", "3: expected ',' or ')', but found '{'"),
        ("var f: Int {\n    get {\n        a\n    }", "3: this '{' is never closed"),
        ("let f = g {\n    h {\n}", "4: this '{' is never closed"),
        ("let f = [1, 2", "3: expected ',' or ']'"),
        ("let f =", "3: expected an expression"),
        ("let f = 12px", "3: '12px' is not a number"),
        (#"let f = "\q""#, #"3: '\q' is not an escape that a string can hold"#),
    ])
    func anErrorCostsOneMember(member: String, error: String) {
        let file = file(around: member)
        #expect(file.declarations.outline == "A{before f! after last} #Preview B{}")
        #expect(file.errorLines == [error])
    }

    @Test func aTypeThatIsNotClosedKeepsItsMembers() {
        let file = parse("struct A {\n    let a = 1\n\n#Preview { A() }")
        #expect(file.declarations.outline == "A{a !} #Preview")
        #expect(file.errorLines == ["1: this '{' is never closed"])
    }

    @Test func aBrokenPreviewLeavesTheNextOne() {
        let file = parse("#Preview {\n    VStack {\n        A()\n}\n\n#Preview { B() }")
        #expect(file.declarations.outline == "#Preview! #Preview")
        #expect(file.errorLines == ["2: this '{' is never closed"])
    }

    @Test func aMissingEndifKeepsTheBranch() {
        let file = parse("#if DEBUG\nstruct A {}")
        #expect(file.declarations.outline == "#if{A{} !}")
        #expect(file.errorLines == ["1: this '#if' is never closed"])
    }

    @Test func indentationIsIgnoredWhileTheBracesBalance() {
        let file = parse("struct A {\nfunc f() {\nlet a = 1\n      }\nlet b = \n  }\n    func g() {\n}")
        #expect(file.declarations.outline == "A{f b!} g")
    }
}
