import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxTestSupport
import StoryboxUI
import Testing

@MainActor
struct GridTests {
    @Test func aColumnIsAsWideAsItsWidestCell() throws {
        let grid = try Twins {
            Grid(alignment: .topLeading, horizontalSpacing: 5, verticalSpacing: 2) {
                GridRow {
                    Box("a", 10, 10)
                    Box("b", 30, 20).gridColumnAlignment(.trailing)
                }
                GridRow {
                    Box("c", 40, 10)
                    Box("d", 10, 10)
                }
                Color.blue.frame(height: 1).accessibilityIdentifier("rule").gridCellUnsizedAxes(.horizontal)
                GridRow { Box("e", 20, 10).gridCellColumns(2).gridCellAnchor(.center) }
            }
        }
        #expect(
            ["b", "d", "rule", "e"].map(grid.frame) == ["45 0 30 20", "65 22 10 10", "0 34 75 1", "27.5 37 20 10"])
    }

    @Test func flexibleColumnsShareWhatFixedOnesLeave() throws {
        let grid = try Twins {
            LazyVGrid(columns: [GridItem(.fixed(40), spacing: 10), GridItem(.flexible())], spacing: 4) {
                ForEach(0..<3) { Color.red.frame(height: 10).accessibilityIdentifier("\($0)") }
            }.frame(width: 200)
        }
        #expect(["0", "1", "2"].map(grid.frame) == ["0 0 40 10", "50 0 150 10", "0 14 40 10"])
    }

    @Test func anAdaptiveItemMakesAsManyColumnsAsFit() throws {
        let grid = try Twins(traits: .rightToLeft) {
            LazyVGrid(columns: [GridItem(.adaptive(minimum: 50), spacing: 10)], spacing: 0) {
                ForEach(0..<4) { Color.red.frame(height: 10).accessibilityIdentifier("\($0)") }
            }.frame(width: 200)
        }
        #expect(["0", "2", "3"].map(grid.frame) == ["140 0 60 10", "0 0 60 10", "140 10 60 10"])
    }

    @Test func aLazyStackTakesTheWholeWidth() throws {
        let column = try Twins { LazyVStack(alignment: .trailing) { Box("a", 10, 10) }.frame(width: 100) }
        #expect(column.frame("a") == "90 0 10 10")
    }

    @Test func theFirstViewThatFitsIsShown() throws {
        let text = try Twins {
            ViewThatFits(in: .horizontal) {
                Text("Hello World")
                Text("Hello")
                Text("Hi")
            }.frame(width: 60)
        }
        #expect(text.texts == ["Hello"])
    }
}
