import FoundationEssentials
import StoryboxEvaluator
import StoryboxLibrary
import StoryboxPlatform
import StoryboxSupport
import StoryboxSyntax

// Runs one Swift file as a script, so that `make check-evaluator` can compare what it prints with the compiler's result.

func fail(_ message: String) -> Never {
    try? Descriptor.standardError.writeAll(message.printable + "\n")
    CurrentProcess.exit(status: 1)
}

guard CommandLine.arguments.count == 2 else { fail("usage: StoryboxEvaluate FILE") }
let path = CommandLine.arguments[1]
guard let bytes = try? DiskFiles().bytes(of: FilePath(FileManager.default.currentDirectoryPath).appending(path)) else {
    fail("\(path): cannot be read")
}
let file = SwiftFile(bytes, path: path)
let libraries = LibraryModule.standard + LibraryModule.foundation + LibraryModule.concurrency + LibraryModule.combine
let interpreter = Interpreter(Program(modules: [SourceModule("main", files: [file])], libraries: libraries))
interpreter.service(Scheduler.self).onTrap = { fail("\($0.location?.description ?? path): \($0.reason.message)") }
interpreter.service(Surroundings.self).write = { print($0, terminator: "") }
do throws(Trap) {
    try interpreter.evaluating { try interpreter.run(script: file) }
} catch {
    fail("\(error.location?.description ?? path): \(error.reason.message)")
}
