import StoryboxSupport
import StoryboxTestSupport

@testable import StoryboxCommands

/// One run of `storybox diff` in a folder on disk.
@MainActor
final class DiffRun: Console {
    let writeFailure: String? = nil
    private(set) var out: String = ""
    private(set) var errors: String = ""
    private(set) var status: Int32 = 0

    /// The arguments are split at their spaces.
    init(_ arguments: String = "--base main", in folder: FilePath) {
        var session = Session(console: self, files: DiskFiles(), workingFolder: folder)
        status = session.run(["diff", "."] + arguments.split(separator: " ").map(String.init)).rawValue
    }

    /// The lines that name a story, such as `changed Tag/Plain`.
    var headings: [String] { out.split(separator: "\n").dropLast().filter { !$0.hasPrefix(" ") }.map(String.init) }

    func output(_ line: String) { out += line + "\n" }
    func remark(_ line: String) { errors += line + "\n" }
}

func label(_ text: String) -> String { "<UILabel text='\(text)'/>" }
