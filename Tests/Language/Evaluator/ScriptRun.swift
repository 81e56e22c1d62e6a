import StoryboxEvaluator
import StoryboxLibrary
import StoryboxSupport
import StoryboxSyntax

/// What came of running a script with the standard library, and perhaps with other modules.
struct ScriptRun {
    /// What it printed, with a space between the lines.
    let output: String
    let trap: Trap?
    /// The unknowns that it chose a branch for.
    let guesses: [UnknownUse]

    init(_ source: String, beside modules: [SourceModule] = [], steps: Int = 100_000) {
        let file = SwiftFile(source, path: "App/main.swift")
        let program = Program(
            modules: [SourceModule("App", files: [file])] + modules, libraries: LibraryModule.standard)
        let interpreter = Interpreter(program)
        defer { interpreter.shutDown() }
        interpreter.budget.steps = steps
        var printed = ""
        interpreter.service(Surroundings.self).write = { printed += $0 }
        (trap, guesses) = interpreter.collectingGuesses {
            do throws(Trap) { try interpreter.evaluating { try interpreter.run(script: file) } } catch { return error }
            return nil
        }
        output = printed.split(separator: "\n").joined(separator: " ")
    }
}

extension SourceModule {
    /// A module of one file.
    init(_ name: String, role: Role = .written, source: String) {
        self.init(name, role: role, files: [SwiftFile(source, path: "\(name)/\(name).swift")])
    }
}
