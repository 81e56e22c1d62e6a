/// Some work that Storybox and a peer both do, in the same run.
protocol Benchmark: Sendable {
    /// Throws if the two disagree about the result.
    func run(beside peers: Peers, report: (Comparison) -> Void) throws
}

/// One row of the report, which is a Markdown table.
struct Comparison {
    static let heading: String = """
        | Work | Storybox, ms | Peer | Peer, ms | Times faster | Target |
        |---|---|---|---|---|---|
        """

    let work: String
    let seconds: Double
    let peer: String
    let peerSeconds: Double
    /// How many times faster Storybox should be.
    let target: Int

    var row: String {
        let ratio = peerSeconds / seconds
        let verdict = "\(target), \(ratio >= Double(target) ? "met" : "missed")"
        let cells = [work, tenths(seconds * 1000), peer, tenths(peerSeconds * 1000), tenths(ratio), verdict]
        return "| \(cells.joined(separator: " | ")) |"
    }

    private func tenths(_ number: Double) -> String { "\((number * 10).rounded() / 10)" }
}

struct Failure: Error, CustomStringConvertible {
    let description: String

    init(_ description: String) {
        self.description = description
    }
}

func medianSeconds(runs: Int, of work: () -> Void) -> Double {
    (0..<runs).map { _ in ContinuousClock().measure(work) / .seconds(1) }.sorted()[runs / 2]
}
