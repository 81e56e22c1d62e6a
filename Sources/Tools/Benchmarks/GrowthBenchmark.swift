/// Jobs that must grow no faster than their size, each beside the same job at a tenth of the size.
struct GrowthBenchmark: Benchmark {
    func run(beside peers: Peers, report: (Comparison) -> Void) throws {
        func compare(_ work: String, size: Int, with smaller: String, _ cost: (Int, Peers) throws -> Cost) throws {
            let baseline = Yardstick(name: smaller, cost: try cost(size / 10, peers))
            report(Comparison(work: work, cost: try cost(size, peers), baseline: baseline))
        }
        try compare("Audit 20 stories in 100 languages", size: 100, with: "10 languages", audit)
        try compare("200 unknown keys, in a table of 10,000", size: 10_000, with: "a table of 1,000", unknownKeys)
        try compare("Memory to play 400 steps on 400 switches", size: 400, with: "40 steps", play)
        try compare("Paste 1 MB into a field", size: 1_000_000, with: "100 kB", paste)
    }

    private func audit(languages count: Int, beside peers: Peers) throws -> Cost {
        let languages = "en de fr es it nl sv da fi pl".split(separator: " ")
        let regions = ["", "-AT", "-BE", "-CA", "-CH", "-GB", "-IE", "-LU", "-NZ", "-ZA"]
        let locales = regions.flatMap { region in languages.map { $0 + region } }.prefix(count)
        let labels = (0..<20).map { "<UILabel text='@row\($0)' font='body'/>" }.joined()
        let stories = (0..<20).map { "<story name='S\($0)'><LMColumnView>\(labels)</LMColumnView></story>" }
        var files = ["Stories/Rows.xml": "<stories>\(stories.joined())</stories>"]
        for locale in locales {
            // Each lacks a string, so that there are findings to sort out.
            let rows = (0..<20).filter { locale == "en" || $0 > 0 }
            files["\(locale).lproj/Localizable.strings"] = rows.map { "row\($0) = \"\(locale) \($0)\";" }.joined()
        }
        return .seconds(try run(["audit"], in: files, printing: "20 stories", beside: peers).seconds)
    }

    private func unknownKeys(tableSize: Int, beside peers: Peers) throws -> Cost {
        let labels = (0..<200).map { "<UILabel text='@settings.acount.row\($0).title'/>" }
        let entries = (0..<tableSize).map { "\"settings.account.row\($0).title\" = \"Row\";\n" }
        let files = [
            "Stories/Rows.xml": "<LMColumnView>\(labels.joined())</LMColumnView>",
            "en.lproj/Localizable.strings": entries.joined(),
        ]
        return .seconds(try run(["render"], in: files, printing: "account.row199.title", beside: peers).seconds)
    }

    private func play(steps: Int, beside peers: Peers) throws -> Cost {
        let switches = (0..<400).map { "<UISwitch id='s\($0)'/>" }.joined()
        let taps = (0..<steps).map { "<tap id='s\($0)'/>" }.joined()
        let story = "<story name='A'><LMColumnView>\(switches)</LMColumnView><play>\(taps)</play></story>"
        let files = ["Stories/Switches.xml": "<stories>\(story)</stories>"]
        let played = try run(["render", "--play"], in: files, printing: "(  ●)", beside: peers)
        return .mebibytes(played.mebibytes)
    }

    private func paste(bytes: Int, beside peers: Peers) throws -> Cost {
        let text = String(repeating: "ferry ", count: bytes / 6) + "Ashore"
        let steps = [
            KeyPress(name: "focus", key: "\r", shows: "Esc"),
            KeyPress(name: "paste", key: "\u{1B}[200~\(text)\u{1B}[201~", shows: "Ashore"),
        ]
        let project = try GeneratedProject(files: ["Stories/Field.xml": "<UITextField placeholder='Name' width='300'/>"]
        )
        return .seconds(
            try BrowserRun(of: project, showing: "Name", steps: steps, beside: peers).cost(of: "paste").median)
    }

    private func run(_ words: [String], in files: [String: String], printing text: String, beside peers: Peers) throws
        -> CommandRun
    {
        let project = try GeneratedProject(files: files)
        defer { withExtendedLifetime(project) {} }
        let command = [peers.storybox] + words + [project.root.description]
        return try CommandRun(command, printing: text, beside: peers)
    }
}
