import StoryboxChanges
import StoryboxTestSupport
import Testing

@testable import StoryboxSnapshots

struct VariantPatchTests {
    /// Few kinds and labels, so that many views look alike and a line could mean the wrong one.
    private static func line(using random: inout SeededRandom) -> String {
        let parts = [
            ["", "  ", "    "], ["A", "B", #""C D""#], ["", #" id="a b""#, #" text="x=\" (2)""#, #" text="none""#],
            ["", " width=1", " width=2"],
        ]
        return parts.compactMap { $0.randomElement(using: &random) }.joined()
    }

    @Test func anyVariantComesBackFromItsPatch() throws {
        var random = SeededRandom(seed: 1)
        for _ in 0..<2000 {
            let base = (0..<Int.random(in: 0...10, using: &random)).map { _ in Self.line(using: &random) }
            let edited = base.flatMap { line in
                [[line], [line], [line], [], [Self.line(using: &random)], [Self.line(using: &random), line]]
                    .randomElement(using: &random) ?? []
            }
            let records = [base, edited].map { $0.map(ViewRecord.init) }
            let patch = VariantPatch.lines(from: records[0], to: records[1])
            let restored = try #require(VariantPatch.applying(patch, to: records[0]), "\(base) \(patch)")
            try #require(
                restored.matches(records[1]) && restored.map(\.label) == records[1].map(\.label), "\(base) \(patch)")
        }
    }
}
