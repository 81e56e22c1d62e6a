import StoryboxPlatform
import StoryboxSyntax

/// The processor time and the memory that each stage of parsing takes, on one thread, from bytes in memory.
struct SpeedMeasurement {
    /// What has been used since a round began.
    private struct Use {
        let time: Duration
        let bytes: Int
    }

    private static let stages = ["top-level declarations", "and all members", "and all bodies"]

    let sources: [[UInt8]]

    /// Gives the best time of five rounds, and the memory of the first, since the others reuse what it has freed.
    var report: [String] {
        let rounds = (0..<5).map { _ in round() }
        let lines = Self.stages.enumerated().map { index, stage in
            let best = rounds.map { $0[index].time }.min() ?? .zero
            return "\(stage): \(Int(best / .milliseconds(1))) ms, \(rounds[0][index].bytes >> 20) MiB"
        }
        return ["\(sources.count) files, \(sources.map(\.count).reduce(0, +)) bytes"] + lines
    }

    /// Gives the use after each stage.
    private func round() -> [Use] {
        let start = Use(time: ResourceUse.threadTime, bytes: ResourceUse.threadMemory)
        var use: Use { Use(time: ResourceUse.threadTime - start.time, bytes: ResourceUse.threadMemory - start.bytes) }

        let files = sources.map { SwiftFile($0, path: "") }
        let afterOutline = use
        for file in files { _ = file.leaves }
        let afterMembers = use
        for file in files { _ = file.errors }
        return withExtendedLifetime(files) { [afterOutline, afterMembers, use] }
    }
}
