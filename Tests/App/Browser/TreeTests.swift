import StoryboxCanvas
import StoryboxCatalog
import Testing

@testable import StoryboxBrowser

@MainActor struct TreeTests {
    @Test func everyMoveShowsAnotherStory() {
        var browser = Browser()
        for (key, name) in [
            (Key.down, "Plain"), ("j", "On"), ("G", "Café"), (.down, "Café"), (.up, "Off"), ("g", "Filled"),
        ] {
            browser.press(key)
            #expect(browser.screen.contains("I am \(name)"))
        }
    }

    @Test func leftFoldsOutwardsAndRightUnfolds() {
        var browser = Browser()
        browser.press(.left)
        #expect(
            browser.storyRows == """
                ▾ Controls
                 ▸ Button            2
                 ▾ Switch
                    On
                    Off
                  Text/Café
                """)
        browser.press(.left)
        #expect(browser.storyRows == "▸ Controls           4\n  Text/Café")
        browser.press(.right, .enter)
        #expect(browser.storyRows == Browser().storyRows)
    }

    @Test func aLongListFollowsTheCursor() {
        let files = (1...100).map { ("C\($0).xml", Sample.stories("C\($0)", (1...100).map { "S\($0)" })) }
        var browser = Browser(Dictionary(uniqueKeysWithValues: files))
        browser.press("G", .right, "G")
        #expect(browser.storyRows.hasSuffix("● S100") && browser.title.hasPrefix("C100 › S100"))
        browser.press(.pageUp)
        #expect(browser.storyRows.contains("● S81"))
        browser.press("g")
        #expect(browser.storyRows.hasPrefix("▾ C1\n ● S1\n"))
    }

    @Test(arguments: [
        ("off", "▾ Controls\n ▾ Switch\n  ● Off"),
        ("btpl", "▾ Controls\n ▾ Button\n  ● Plain"),
        ("PLAIN contr", "▾ Controls\n ▾ Button\n  ● Plain"),
        ("cafe", "● Text/Café"),
        ("qd", "No match"),
    ])
    func theFilterFinds(query: String, rows: String) {
        var browser = Browser()
        browser.type("/" + query)
        #expect(browser.storyRows == rows)
        #expect(browser.traitLine.contains("light"), "letters are text while typing")
    }

    @Test func enterKeepsTheFilterAndEscapeClearsItButKeepsTheStory() {
        var browser = Browser()
        browser.press(.left, .left)
        browser.type("/switch")
        browser.press(.enter, "j")
        #expect(browser.storyRows == "▾ Controls\n ▾ Switch\n    On\n  ● Off")
        browser.press(.escape)
        #expect(browser.storyRows.contains("● Off\n  Text/Café"))
        #expect(browser.press(.escape, .escape) == nil)
    }

    @Test func aBrokenFileTakesTheSelectionAndGivesItBack() {
        var browser = Browser()
        browser.press("j", "j", "j", "d")
        let before = browser.screen
        browser.reload(Catalog(Sample.files.merging(["Switch.xml": "<stories>\n<story></stories>"]) { $1 }))
        #expect(browser.storyRows.contains("✗ Switch.xml:2"))
        #expect(browser.screen.contains("This file cannot be read"))
        #expect(browser.screen.contains("Stories/Switch.xml:2:"))
        browser.reload(Catalog(Sample.files))
        #expect(browser.screen == before)
    }

    @Test func aRemovedStoryLeavesTheCursorOnItsNeighbour() {
        var browser = Browser()
        browser.press("G")
        browser.reload(Catalog(Sample.files.filter { $0.key != "Text.xml" }))
        #expect(browser.screen.contains("I am Off"))
    }

    @Test func theMouseSelectsAndFolds() {
        var browser = Browser()
        browser.click(on: "Off")
        #expect(browser.screen.contains("I am Off"))
        browser.click(on: "▾ Button")
        #expect(browser.storyRows.contains("▸ Button"))
    }

    @Test func controlCharactersInNamesAreShownAsPictures() {
        #expect(Browser(["a\u{1B}[2J.xml": "<UILabel text='x'/>"]).storyRows == "● a␛[2J")
    }
}
