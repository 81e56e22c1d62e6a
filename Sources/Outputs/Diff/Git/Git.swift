import FoundationEssentials
import StoryboxPlatform
import StoryboxSupport

/// Asks git about the repository around a folder. Nothing that it runs writes to the work tree or the index.
struct Git: Sendable {
    private static let statusOfMissingCommand: Int32 = 127

    let folder: FilePath

    func bytes(_ arguments: [String]) throws(RevisionProblem) -> [UInt8] {
        // A warning must not become part of a file, so git's complaints are heard only by asking again.
        let (status, output) = try run(arguments, redirecting: "2>/dev/null")
        guard status != 0 else { return output }
        guard status != Self.statusOfMissingCommand else { throw .noGit }
        throw .refused(String(decoding: try run(arguments, redirecting: ">/dev/null").output, as: UTF8.self).trimmed)
    }

    func line(_ arguments: String...) throws(RevisionProblem) -> String {
        String(decoding: try bytes(arguments).prefix { $0 != UInt8(ascii: "\n") }, as: UTF8.self)
    }

    /// The output of a command that has `-z`.
    func records(_ arguments: String...) throws(RevisionProblem) -> [[UInt8]] {
        try bytes(arguments).split(separator: 0).map(Array.init)
    }

    /// Nil if the name is of no commit here.
    func commit(named name: String) -> String? {
        try? line("rev-parse", "--verify", "--quiet", "--end-of-options", name + "^{commit}")
    }

    private func run(_ arguments: [String], redirecting redirection: String) throws(RevisionProblem)
        -> (status: Int32, output: [UInt8])
    {
        let shell = ["/bin/sh", "-c", "exec git \"$@\" \(redirection)", "git"]
        do {
            let (process, pipe) = try Self.start(shell + ["--no-optional-locks", "-C", folder.description] + arguments)
            var output: [UInt8] = []
            while let more = pipe.read() { output += more }
            return (status: process.wait(), output: output)
        } catch {
            throw .refused(error.message)
        }
    }

    /// Returning closes this process's copy of the writing end, without which the output would never end.
    private static func start(_ command: [String]) throws(SystemError) -> (process: Subprocess, output: Descriptor) {
        // A hook is given these for its own repository, and they would override the folder.
        let repositoryVariables = ["GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE"]
        var environment = ProcessInfo.processInfo.environment.filter { !repositoryVariables.contains($0.key) }
        environment["LC_ALL"] = "C"
        let pipe = try Pipe()
        let process = try Subprocess(
            detached: command, environment: environment, input: nil, output: pipe.writing, outlivesParent: false)
        return (process: process, output: pipe.reading)
    }
}
