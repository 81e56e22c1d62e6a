import StoryboxEvaluator
import StoryboxLibrary
import StoryboxSyntax

/// Runs a file as a script. Most inputs would not compile, and must end in a trap or an unknown all the same.
enum EvaluatorFuzzing {
    static func run(_ input: [UInt8]) {
        let file = SwiftFile(input, path: "Input.swift")
        let libraries =
            LibraryModule.standard + LibraryModule.foundation + LibraryModule.concurrency + LibraryModule.combine
        let program = Program(modules: [SourceModule("main", files: [file])], libraries: libraries)
        let interpreter = Interpreter(program)
        defer { interpreter.shutDown() }
        // A small budget lets the fuzzer try many inputs that loop.
        interpreter.budget.steps = 50_000
        try? interpreter.evaluating { try interpreter.run(script: file) }
    }
}
