import StoryboxEvaluator
import Testing

/// What would hang or crash a compiled program ends an evaluated one with a trap.
struct BudgetTests {
    @Test(arguments: [
        "while true {}",
        "print(Array(0..<Int.max))",
        "print(Array(zip(0..., 0...)))",
        "print(Array(stride(from: 0.0, to: 1e300, by: 1e-300)))",
        "let row = Array(repeating: 0, count: 10_000)\nlet grid = Array(repeating: row, count: 10_000)\nprint(grid == grid)",
        "final class Phoenix { deinit { _ = Phoenix() } }\n_ = Phoenix()",
    ])
    func endlessWorkRunsOutOfSteps(source: String) {
        #expect(ScriptRun(source).trap?.reason.message == TrapReason.tooManySteps.message)
    }

    @Test(arguments: [
        "func again(_ n: Int) -> Int { again(n + 1) + 1 }\nprint(again(0))",
        "struct Loop { var value: Int { value } }\nprint(Loop().value)",
        "final class Doll { let inner = Doll() }\n_ = Doll()",
        "struct Echo: CustomStringConvertible { var description: String { \"\\(self)\" } }\nprint(Echo())",
        "enum Pair { static let a: Int = b; static let b: Int = a }\nprint(Pair.a)",
        "var value: Any = 1\nwhile true { value = Optional(value) as Any }",
        "struct Loop { var next: Loop { self } }\nvar path = \\Loop.next\nwhile true { path = path.appending(path: path) }",
    ])
    func endlessNestingRunsOutOfDepth(source: String) {
        #expect(ScriptRun(source, steps: 2_000_000).trap?.reason.message == TrapReason.tooDeep.message)
    }

    @Test(arguments: [
        "print([Int](repeating: 0, count: 10_000_000_000))",
        "print(String(repeating: \"ab\", count: 1 << 40))",
        "var text = \"x\"\nwhile true { text += text }",
        "var text = \"x\"\nwhile true { text = \"\\(text)\\(text)\" }",
        "var text = \"aa\"\nwhile true { text = text.replacing(\"a\", with: text) }",
    ])
    func aValueCannotOutgrowMemory(source: String) {
        #expect(ScriptRun(source).trap?.reason.message == TrapReason.tooMuchMemory.message)
    }

    @Test(arguments: [
        ("var count = Int.max\ncount += 1", "arithmetic overflow"),
        ("let none = 0\nprint(1 / none)", "Division by zero"),
        ("let list = [1]\nprint(list[1])", "Index out of range"),
        ("let name: String? = nil\nprint(name!)", "unexpectedly found nil while unwrapping an optional"),
        ("let end = 0\nfor _ in 1..<end {}", "Range requires lowerBound <= upperBound"),
        ("let ratio = Double.nan\nprint(Int(ratio))", "The number cannot be converted to Int"),
        ("let text = \"\"\nprint(text[text.startIndex])", "String index is out of bounds"),
        ("let value: Any = 1\nprint(value as! String)", "could not cast a value of type 'Int' to 'String'"),
    ])
    func aTrapHasItsReasonAndItsLine(source: String, message: String) {
        let trap = ScriptRun(source).trap
        #expect(trap?.reason.message == message)
        #expect(trap?.location?.line == 2)
    }

    @Test func soundRecursionMayOutgrowTheThreadsStack() {
        let run = ScriptRun("func sum(_ n: Int) -> Int { n == 0 ? 0 : n + sum(n - 1) }\nprint(sum(1000))")
        #expect(run.output == "500500")
    }

    @Test(arguments: [
        "[value]", "(value, 1)", "[\"key\": value]", "Link(value)", "Box.full(value)", "{ [value] in value }",
    ])
    func aLongChainOfValuesIsHashedAndReleased(link: String) {
        let source = """
            final class Link { let next: Any; init(_ next: Any) { self.next = next } }
            enum Box { case full(Any) }
            var value: Any = 1
            for _ in 0..<15_000 { value = \(link) }
            var hasher = Hasher()
            hasher.combine(value)
            value = 0
            print("released")
            """
        #expect(ScriptRun(source, steps: 2_000_000).output == "released")
    }
}
