import StoryboxEvaluator
import StoryboxLibrary
import Testing

/// What varies between the runs of a compiled program must not vary here, or a picture would.
struct RepeatabilityTests {
    @Test func theStandardLibraryHasNoSyntaxErrors() {
        #expect(LibraryModule.standard.flatMap(\.errors) == [])
    }

    @Test func dictionariesAndSetsKeepTheOrderOfInsertion() {
        let source = """
            var ages = ["z": 1, "a": 2, "m": 3]
            ages["a"] = nil
            ages["b"] = 4
            ages["z"] = 5
            print(ages, Set([3, 1, 2, 1]))
            """
        #expect(ScriptRun(source).output == #"["z": 5, "m": 3, "b": 4] [3, 1, 2]"#)
    }

    @Test(arguments: [
        "Int.random(in: 0..<1_000_000)", "Double.random(in: 0...1)", "Array(1...20).shuffled()",
        "(1...1_000_000_000).randomElement()!", "(1...40).map { _ in Bool.random() }",
    ])
    func randomValuesDifferWithinARunAndNotBetweenRuns(draw: String) {
        let source = "let first = \(draw)\nprint(first == \(draw), first)"
        let output = ScriptRun(source).output
        #expect(output.hasPrefix("false"))
        #expect(output == ScriptRun(source).output)
    }

    @Test func hashValuesHaveNoSeed() {
        #expect(ScriptRun("print(7.hashValue, [1, 2].hashValue)").output == "7 16370")
    }
}
