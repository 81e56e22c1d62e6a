import StoryboxPlatform
import StoryboxSyntax
import Testing

/// Tests run on secondary threads, in a debug build, so these also show that the limits fit such a stack.
struct SyntaxLimitTests {
    private func repeated(_ text: String, _ count: Int = 2000) -> String { String(repeating: text, count: count) }

    @Test(arguments: [
        ("let a = ", "(", ")"), ("let a = ", "f(a: {", "})"), ("let a = ", "-(", ")"), ("let a: ", "[", "]"),
        ("let a: ", "() -> ", ""), ("let ", "(", ")"), ("", "if a {", "}"), ("", "switch a { default: ", "}"),
        ("", "struct A {", "}"), ("", "func f() {", "}"), ("", "try ", ""), ("", "#if A\n", "\n#endif"),
    ])
    func nestingIsLimited(start: String, opening: String, closing: String) {
        let file = parse(start + repeated(opening, 300) + "a" + repeated(closing, 300))
        #expect(file.errors.first?.message == "code is nested more than 100 deep")
    }

    @Test(arguments: [("a", " + a"), ("a", " = a"), ("a", ".b"), ("if a {}", " else if a {}"), ("let a: A", "?")])
    func chainsAreLimitedGenerously(start: String, link: String) {
        #expect(parse(start + repeated(link, 900)).errors == [])
        #expect(parse(start + repeated(link)).errors.first?.message.hasSuffix("more than 1000 long") == true)
    }

    @Test func aDeepBodyCanBeAskedForWithLittleStackLeft() throws {
        let file = parse("func f() {" + repeated("Stack {", 95) + repeated("}", 95) + "}")
        let body = try #require(file.declarations.first?.function?.body)
        let fiber = try #require(Fiber(stackSize: 64 << 10))
        var names: Set<String> = []
        fiber.prepare { names = body.mentionedNames }
        fiber.resume()
        #expect(names == ["Stack"])
    }

    @Test func chainsWithinChainsCountTogether() {
        let file = parse(repeated("(", 10) + "a" + repeated(repeated(".b", 500) + ")", 10))
        #expect(file.errors.first?.message.hasSuffix("more than 1000 long") == true)
    }

    @Test func longListsAreNoChains() {
        #expect(parse("let a = [" + repeated("a.b.c + d, ") + "]\nfunc f() {" + repeated("a.b()\n") + "}").errors == [])
    }

    @Test(arguments: ["let a = /*\n", "let a = #/\n", "@available(\n"])
    func recoveryStopsBeforeItTakesQuadraticTime(line: String) {
        let errors = parse(repeated(line)).errors
        #expect(errors.count < 100)
        #expect(errors.last?.message == "there are too many syntax errors to read on from here")
    }

    @Test func manyOrdinaryErrorsAreAllReported() {
        #expect(parse(repeated("let a = )\n")).errors.count == 2000)
    }
}
