import StoryboxCanvas
import StoryboxCatalog
import Testing

@testable import StoryboxBrowser

@MainActor struct FoldingTests {
    private static let size = CellSize(width: 80, height: 24)

    /// Three folders of ten components, each of two stories.
    private var files: [String: String] {
        let titles = ["A", "B", "C"].flatMap { folder in (0...9).map { "\(folder)/\(folder)\($0)" } }
        return Dictionary(uniqueKeysWithValues: titles.map { ("\($0).xml", Sample.stories($0, ["On", "Off"])) })
    }

    @Test func aLargeTreeStartsFoldedAroundItsFirstStory() {
        let rows = Browser(files).storyRows
        #expect(rows.hasPrefix("▾ A\n ▾ A0\n  ● On\n    Off\n ▸ A1 "))
        #expect(rows.hasSuffix("▸ B                 20\n▸ C                 20"))
    }

    @Test func theStoryThatWasAskedForIsRevealed() {
        let browser = Browser(catalog: Catalog(files), size: Self.size, storyID: "C/C7/Off")
        #expect(browser.storyRows.hasPrefix("▸ A ") && browser.storyRows.contains("▾ C7\n    On\n  ● Off"))
    }

    @Test func aPresentersSlideIsRevealed() {
        let presenter = Browser(catalog: Catalog(files), size: Self.size, storyID: "B/B4/Off")
        var guest = Browser(catalog: Catalog(files).forGuests, size: Self.size, role: .guest)
        guest.receive(presenter.presentation)
        #expect(guest.storyRows.contains("▾ B4\n    On\n  ● Off") && guest.picture.contains("I am Off"))
    }

    @Test func onlyTheStoryThatTheFilterEndsOnIsRevealed() {
        var browser = Browser(files)
        // On the way, the best match is in C0.
        browser.type("/c3 off")
        browser.press(.escape)
        #expect(browser.storyRows.contains("▸ C0 ") && browser.storyRows.contains("▾ C3\n    On\n  ● Off"))
    }

    @Test func aStoryThatGainsASiblingStaysInView() {
        var files = files.merging(["D.xml": Sample.stories("D", ["Only"])]) { $1 }
        var browser = Browser(files)
        browser.press("G")
        files["D.xml"] = Sample.stories("D", ["First", "Only"])
        browser.reload(Catalog(files))
        #expect(browser.storyRows.hasSuffix("▾ D\n   First\n ● Only"))
    }

    @Test func aFoldedGroupShowsThatItHoldsABrokenFile() {
        let browser = Browser(files.merging(["B/B1.xml": "<stories>"]) { $1 })
        #expect(browser.storyRows.contains("▸ B               ✗ 19"))
    }
}
