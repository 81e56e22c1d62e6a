import StoryboxSupport

/// A file, as it is to be saved.
struct FileEdit: Encodable {
    let path: String
    let text: String

    init(_ file: FilePath, text: String) {
        path = file.description
        self.text = text
    }
}

/// What a command costs from its start to its end. Its time is a median.
struct CommandRun: Decodable {
    private struct CommandRequest: Encodable {
        let command: [String]
        let prints: String
        let edits: [FileEdit]
    }

    let seconds: Double
    let mebibytes: Double
}

extension CommandRun {
    /// - Parameter edits: If there are any, the command runs once after each.
    init(_ command: [String], printing text: String, after edits: [FileEdit] = [], beside peers: Peers) throws {
        self = try peers.ask("time_command.py", CommandRequest(command: command, prints: text, edits: edits))
    }
}
