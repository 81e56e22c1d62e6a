import StoryboxSupport

/// A key, and some text that the screen shows once the key has had its effect.
struct KeyPress: Encodable {
    /// Presses of one name are measured together.
    let name: String
    let key: String
    let shows: String
    /// A file to save, in place of pressing a key.
    var saves: FileEdit?
    /// Whether an animation follows. The time then ends with the first frame that has the text.
    var animates = false
    /// Whether the screen keeps changing by itself. The next key then follows as soon as the text shows.
    var isBusy = false
}

/// What a program costs on a pseudo-terminal. Times are medians, in seconds.
struct BrowserRun: Decodable {
    struct KeyCost: Decodable {
        let median: Double
        let worst: Double
        let bytes: Double
    }

    private struct BrowserRequest: Encodable {
        let command: [String]
        let shows: String
        let steps: [KeyPress]
    }

    let firstFrame: Double
    let mebibytes: Double
    private let steps: [String: KeyCost]

    func cost(of name: String) throws -> KeyCost {
        guard let cost = steps[name] else { throw BenchmarkError("no step is called \(name)") }
        return cost
    }
}

extension BrowserRun {
    init(command: [String], showing text: String, steps: [KeyPress] = [], beside peers: Peers) throws {
        self = try peers.ask("time_browser.py", BrowserRequest(command: command, shows: text, steps: steps))
    }

    init(of project: GeneratedProject, showing text: String, steps: [KeyPress] = [], beside peers: Peers) throws {
        // The folder is removed with `project`, so that must outlive the run.
        defer { withExtendedLifetime(project) {} }
        try self.init(command: [peers.storybox, "\(project.root)"], showing: text, steps: steps, beside: peers)
    }
}
