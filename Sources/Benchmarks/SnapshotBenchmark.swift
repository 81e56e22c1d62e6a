import FoundationEssentials
import StoryboxCatalog
import StoryboxSnapshots
import StoryboxSystem

/// Checks 1,000 stories of 31 views in seven variants, from the files on disk to the verdicts.
struct SnapshotBenchmark: Benchmark {
    private static let budget = 3.0

    func run(beside peers: Peers, report: (Comparison) -> Void) throws {
        let root = FilePath(FileManager.default.temporaryDirectory.path).appending("storybox-\(UUID())")
        defer { try? FileManager.default.removeItem(atPath: root.description) }
        for file in 0..<100 {
            let stories = (0..<10).map { Self.story(number: file * 10 + $0) }.joined()
            try DiskFiles().replace(
                root.appending("Stories/File\(file).xml"), text: "<stories layout='width'>\(stories)</stories>")
        }
        func passes(recording mode: RecordMode) -> Int {
            MainActor.assumeIsolated {
                let catalog = Catalog(files: DiskFiles(), path: root)
                return (try? SnapshotRun(catalog, record: mode).check(catalog.stories))?.count { $0.verdict == .passed }
                    ?? 0
            }
        }
        _ = passes(recording: .all)
        var passed = 0
        let seconds = medianSeconds(runs: 3) { passed = passes(recording: .never) }
        guard passed == 1000 else { throw Failure("only \(passed) of 1,000 stories passed") }
        report(
            Comparison(
                work: "Check 1,000 stories in 7 variants", seconds: seconds, peer: "the budget",
                peerSeconds: Self.budget, target: 1))
    }

    private static func story(number: Int) -> String {
        let rows = (0..<6).map { row in
            """
            <LMRowView verticalAlignment="center">
              <UIImageView systemImage="star"/>
              <UILabel text="Crossing \(number) leaves from gate \(row)" font="body" numberOfLines="0" weight="1"/>
              <UILabel text="\(row):30" font="footnote" textColor="secondaryLabel"/>
              <UISwitch on="true"/>
            </LMRowView>
            """
        }
        return "<story name='Story \(number)'><LMColumnView layoutMargins='16'>\(rows.joined())</LMColumnView></story>"
    }
}
