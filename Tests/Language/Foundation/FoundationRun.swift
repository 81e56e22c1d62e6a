import StoryboxEvaluator
import StoryboxLibrary
import StoryboxSupport
import StoryboxSyntax

/// What came of running a script with Foundation.
struct FoundationRun {
    /// What it printed, with a plain space for each kind of space.
    let lines: [String]
    let trap: Trap?
    /// The unknowns that it chose a branch for.
    let guesses: [UnknownUse]

    init(_ source: String, locale: String = "en", prepare: (Surroundings) -> Void = { _ in }) {
        let file = SwiftFile(source, path: "App/main.swift")
        let libraries = LibraryModule.standard + LibraryModule.foundation + LibraryModule.concurrency
        let interpreter = Interpreter(Program(modules: [SourceModule("App", files: [file])], libraries: libraries))
        defer { interpreter.shutDown() }
        var printed = ""
        let surroundings = interpreter.service(Surroundings.self)
        surroundings.write = { printed += $0 }
        surroundings.locale = { locale }
        prepare(surroundings)
        (trap, guesses) = interpreter.collectingGuesses {
            do throws(Trap) { try interpreter.evaluating { try interpreter.run(script: file) } } catch { return error }
            return nil
        }
        lines = printed.split(separator: "\n").map { String($0.map { $0.isWhitespace ? " " : $0 }) }
    }
}
