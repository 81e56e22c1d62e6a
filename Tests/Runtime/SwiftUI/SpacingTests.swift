import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxTestSupport
import StoryboxUI
import Testing

/// The default gap between two views. The body font is 20.29 pt high on a 22 pt pitch, with an ascender of 16.19 pt and
/// capitals of 11.98 pt. A tenth of its height, rounded up to a pixel, is 2.33 pt.
@MainActor
struct SpacingTests {
    private func gap(in twins: Twins, from first: String, to second: String) throws -> String {
        try (#require(twins[second]).frame.y - #require(twins[first]).frame.maxY).compact
    }

    @Test func theGapDependsOnWhichNeighbourIsText() throws {
        let column = try Twins {
            VStack {
                Box("a", 10, 10)
                Box("b", 10, 10)
                Text("c")
                Text("d")
                Box("e", 10, 10)
            }
        }
        #expect(try gap(in: column, from: "a", to: "b") == "8")
        #expect(try gap(in: column, from: "b", to: "c") == "6.43")
        #expect(try gap(in: column, from: "c", to: "d") == "1.71")
        #expect(try gap(in: column, from: "d", to: "e") == "10.64")
    }

    @Test func aStackPassesOnTheEdgesOfItsTextButPaddingDoesNot() throws {
        let column = try Twins {
            VStack {
                HStack { Text("a") }
                Text("b")
                Text("c").padding(.top, 1).accessibilityIdentifier("padded")
            }
        }
        #expect(try gap(in: column, from: "a", to: "b") == "1.71")
        #expect(try gap(in: column, from: "b", to: "padded") == "10.64")
    }

    @Test func aSpacerBringsItsOwnGap() throws {
        let row = try Twins {
            HStack {
                Box("a", 10, 10)
                Spacer()
                Box("b", 10, 10)
            }.fixedSize()
        }
        #expect(row.frame("b") == "18 0 10 10")
    }

    @Test func aSymbolHasItsOwnSizeAndGrowsWithTheFont() throws {
        let row = try Twins {
            HStack {
                Image(systemName: "chevron.right").accessibilityIdentifier("narrow")
                Image(systemName: "envelope").accessibilityIdentifier("wide")
                Image(systemName: "envelope").font(.system(size: 34)).accessibilityIdentifier("large")
            }
        }
        let widths = try ["narrow", "wide", "large"].map { try #require(row[$0]).frame.width }
        #expect(widths[0] < 0.6 * widths[1] && abs(widths[2] - 2 * widths[1]) < 1)
    }
}
