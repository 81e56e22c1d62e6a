import StoryboxSupport

/// Opens an app's previews from source, beside `grep` over the same files and beside a build of the same story.
struct SourceBenchmark: Benchmark {
    private struct Costs {
        let browser: BrowserRun
        let render: CommandRun
        let grep: CommandRun
    }

    private static let edits = (1...5).map { "Edit\($0)" }

    func run(beside peers: Peers, report: (Comparison) -> Void) throws {
        let large = try costs(fileCount: 4000, beside: peers)
        let small = try costs(fileCount: 400, beside: peers)
        let build = Yardstick(name: "`swift build` and run", cost: .seconds(try rebuild(beside: peers).seconds))
        let grep = Yardstick(name: "`grep -rl`", cost: .seconds(large.grep.seconds))
        func compare(_ work: String, _ cost: Cost, with baseline: Yardstick? = nil) {
            report(Comparison(work: work, cost: cost, baseline: baseline))
        }

        compare("First frame, 4,000 Swift files", .seconds(large.browser.firstFrame), with: grep)
        compare("`render` of one preview", .seconds(large.render.seconds), with: grep)
        compare("Memory of that `render`", .mebibytes(large.render.mebibytes))
        compare("Save to new picture", .seconds(try large.browser.cost(of: "save").median), with: build)
        compare("The same, for a file that it uses", .seconds(try large.browser.cost(of: "used").median), with: build)
        compare("`d` on a preview of 100 views", .seconds(try large.browser.cost(of: "d").median))
        compare("A tap on it", .seconds(try large.browser.cost(of: "tap").median))
        let growth: [(String, (Costs) throws -> Double)] = [
            ("First frame", \.browser.firstFrame), ("`render`", \.render.seconds),
            ("Save", { try $0.browser.cost(of: "save").median }),
        ]
        for (work, seconds) in growth {
            let tenth = Yardstick(name: "400 files", cost: .seconds(try seconds(small)))
            compare("\(work), 4,000 files", .seconds(try seconds(large)), with: tenth)
        }
    }

    private func costs(fileCount: Int, beside peers: Peers) throws -> Costs {
        let project = try GeneratedProject(files: GeneratedApp(fileCount: fileCount).files)
        let root = project.root.description
        let render = [peers.storybox, "render", root, "--story", GeneratedApp.story]
        return try Costs(
            browser: BrowserRun(of: project, showing: "Departures", steps: steps(in: project), beside: peers),
            render: CommandRun(render, printing: "From gate 14", beside: peers),
            grep: CommandRun(["grep", "-rl", "#Preview", root], printing: "Board.swift", beside: peers))
    }

    private func steps(in project: GeneratedProject) -> [KeyPress] {
        func save(_ name: String, _ path: String, _ text: String, showing shown: String) -> KeyPress {
            KeyPress(name: name, key: "", shows: shown, saves: FileEdit(project.root.appending(path), text: text))
        }
        let traits = (0..<10).map { KeyPress(name: "d", key: "d", shows: $0.isMultiple(of: 2) ? "dark" : "light") }
        // Each file ends as it began, for the starts that follow.
        let saves = (Self.edits + ["Departures"]).map { title in
            let text = GeneratedApp.board(title: title) + "#Preview { Board() }\n"
            return save("save", GeneratedApp.boardPath, text, showing: title)
        }
        let others = (Self.edits + ["gate"]).map { word in
            save("used", GeneratedApp.stylePath, GeneratedApp.style(suffix: word), showing: "From \(word)")
        }
        let taps = (1...9).map { KeyPress(name: "tap", key: "\r", shows: "tapped \($0)", animates: true) }
        return traits + saves + others + [KeyPress(name: "focus", key: "\r", shows: "Esc")] + taps
    }

    /// A package with only the story's own two files, in debug. Its first build, which takes minutes, is not timed.
    private func rebuild(beside peers: Peers) throws -> CommandRun {
        func story(_ title: String) -> String {
            GeneratedApp.board(title: title, importing: "Storybox")
                + "@MainActor enum BoardStories { static func story_Plain() -> some View { Board() } }"
        }
        let project = try GeneratedProject(files: [
            "Stories/Board.swift": story("Departures"), "Stories/Style.swift": GeneratedApp.style(suffix: "gate"),
        ])
        defer { withExtendedLifetime(project) {} }
        let root = project.root.description
        let command = ["swift", "run", "--package-path", root, "catalog", "render", root, "--story", "Board/Plain"]
        _ = try CommandRun([peers.storybox, "init", "--swift", root], printing: "swift run", beside: peers)
        _ = try CommandRun(command, printing: "Departures", beside: peers)
        let edits = Self.edits.map { FileEdit(project.root.appending("Stories/Board.swift"), text: story($0)) }
        return try CommandRun(command, printing: "Edit", after: edits, beside: peers)
    }
}
