/// The browser beside a minimal Textual app, each on a pseudo-terminal. A story has 51 views.
struct BrowserBenchmark: Benchmark {
    private static let firstStory = "Crossing 0 "
    private static let downArrow = "\u{1B}OB"
    private static let moves = moves(to: Array(1...20))
    /// The browser's tree starts folded, so after the first file's stories each move shows the first of another file.
    private static let foldedMoves = moves(to: Array(1...9) + stride(from: 10, through: 110, by: 10))

    private static func moves(to stories: [Int]) -> [KeyPress] {
        stories.map { KeyPress(name: "move", key: downArrow, shows: "Crossing \($0) ") }
    }

    /// Each trait is changed and changed back, five times over.
    private static let traitKeys: [KeyPress] = (0..<5).flatMap { _ in
        [
            KeyPress(name: "d", key: "d", shows: "dark"),
            KeyPress(name: "d", key: "d", shows: "light"),
            KeyPress(name: "r", key: "r", shows: "RTL"),
            KeyPress(name: "r", key: "r", shows: "LTR"),
            KeyPress(name: "+", key: "+", shows: "size xl"),
            KeyPress(name: "-", key: "-", shows: "size l"),
        ]
    }

    /// Types a query a letter at a time while the stories are being indexed, and again once they all are.
    private static var typing: [KeyPress] {
        let query = "fil sty 987"
        func letters(named name: String, isBusy: Bool) -> [KeyPress] {
            query.indices.map { index in
                KeyPress(name: name, key: String(query[index]), shows: "/ \(query[...index])", isBusy: isBusy)
            }
        }
        let open = KeyPress(name: "open", key: "/", shows: "keep", isBusy: true)
        // Only the index knows the text of a story, and this is in the last to be read.
        let search = KeyPress(name: "wait", key: "\u{15}crossing 9999 leaves", shows: "1/10000")
        let clear = KeyPress(name: "clear", key: "\u{15}", shows: "keep")
        return [open] + letters(named: "indexing", isBusy: true) + [search, clear]
            + letters(named: "filter", isBusy: false)
    }

    func run(beside peers: Peers, report: (Comparison) -> Void) throws {
        let textual = try BrowserRun(
            command: [peers.python, "\(peers.folder)/textual_app.py"], showing: Self.firstStory, steps: Self.moves,
            beside: peers)
        let small = try BrowserRun(
            of: GeneratedProject(stories: 1000, rows: 10), showing: Self.firstStory,
            steps: Self.foldedMoves + Self.traitKeys,
            beside: peers)
        let large = try BrowserRun(
            of: GeneratedProject(stories: 10_000, rows: 10), showing: Self.firstStory, steps: Self.typing, beside: peers
        )
        func compare(_ work: String, _ cost: Cost, with name: String, _ otherCost: Cost) {
            report(Comparison(work: work, cost: cost, baseline: Yardstick(name: name, cost: otherCost)))
        }

        compare("First frame, 1,000 stories", .seconds(small.firstFrame), with: "Textual", .seconds(textual.firstFrame))
        compare("Memory, 1,000 stories", .mebibytes(small.mebibytes), with: "Textual", .mebibytes(textual.mebibytes))
        compare(
            "First frame, 10,000 stories", .seconds(large.firstFrame), with: "1,000 stories", .seconds(small.firstFrame)
        )
        compare(
            "Memory, 10,000 stories", .mebibytes(large.mebibytes), with: "1,000 stories", .mebibytes(small.mebibytes))
        let filter = try large.cost(of: "filter")
        let indexing = try large.cost(of: "indexing")
        report(Comparison(work: "Slowest key in the filter, 10,000 stories", cost: .seconds(filter.worst)))
        report(Comparison(work: "The same, while they are being indexed", cost: .seconds(indexing.worst)))

        // The Textual app has no traits, so every key is compared with its move.
        let textualMove = try textual.cost(of: "move")
        for (name, words) in [("move", "a move"), ("d", "`d`"), ("r", "`r`"), ("+", "`+`")] {
            let key = try small.cost(of: name)
            compare(
                "Key to painted preview: \(words)", .seconds(key.median), with: "Textual", .seconds(textualMove.median))
        }
        let move = try small.cost(of: "move")
        compare("Sent for a move", .bytes(move.bytes), with: "Textual", .bytes(textualMove.bytes))
    }
}
