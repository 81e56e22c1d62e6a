import StoryboxCatalog
import StoryboxCompiledSwift
import StoryboxSupport

@testable import StoryboxCommands

/// One run of the command line, by default over files in memory.
@MainActor
final class Run: Console {
    /// The lines of standard output.
    private(set) var out: [String] = []
    /// Standard output, where that is no text.
    private(set) var bytes: [UInt8] = []
    /// The lines of standard error.
    private(set) var errors: [String] = []
    private(set) var status: Int32 = 0
    let writeFailure: String?

    /// Each argument is split at its spaces, so `"list --strict"` is two words.
    init(_ arguments: String..., files: [String: String], compiled: CompiledStories? = nil, writeFailure: String? = nil)
    {
        self.writeFailure = writeFailure
        var session = Session(console: self, files: MemoryFiles(files), workingFolder: .root, compiled: compiled)
        status = session.run(arguments.flatMap { $0.split(separator: " ").map(String.init) }).rawValue
    }

    /// Runs in a folder on disk.
    init(_ arguments: [String], in folder: FilePath, formats: [any StoryFormat]? = nil) {
        writeFailure = nil
        var session = Session(console: self, files: DiskFiles(), workingFolder: folder, formats: formats)
        status = session.run(arguments).rawValue
    }

    func output(_ line: String) {
        out += line.split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
    }

    func output(bytes: [UInt8]) -> Bool {
        self.bytes += bytes
        return true
    }

    func remark(_ line: String) { errors.append(line) }
}
