import StoryboxEvaluator
import StoryboxLibrary
import StoryboxSyntax

/// A script whose top-level code has run, and whose tasks have not.
final class RunningScript {
    let interpreter: Interpreter
    private(set) var traps: [Trap] = []
    private var output = ""

    init(_ source: String) throws(Trap) {
        let file = SwiftFile(source, path: "main.swift")
        let libraries =
            LibraryModule.standard + LibraryModule.foundation + LibraryModule.concurrency + LibraryModule.combine
        interpreter = Interpreter(Program(modules: [SourceModule("main", files: [file])], libraries: libraries))
        interpreter.service(Surroundings.self).write = { [weak self] in self?.output += $0 }
        scheduler.onTrap = { [weak self] in self?.traps.append($0) }
        try interpreter.evaluating { try interpreter.run(script: file) }
    }

    deinit { interpreter.shutDown() }

    var scheduler: Scheduler { interpreter.service() }

    /// The lines that it has printed since this was last called, with a space between them.
    func takeOutput() -> String {
        defer { output = "" }
        return output.split(separator: "\n").joined(separator: " ")
    }

    /// Moves the clock, and gives what has been printed by then.
    func output(after duration: Duration) -> String {
        scheduler.advance(by: duration)
        return takeOutput()
    }
}
