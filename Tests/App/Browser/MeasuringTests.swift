import StoryboxCanvas
import StoryboxSupport
import Testing

@testable import StoryboxBrowser

@MainActor
struct MeasuringTests {
    private static let card = """
        <LMColumnView layoutMargins="33" spacing="45" backgroundColor="systemGray6" horizontalAlignment="leading">
          <UILabel id="title" text="North Quay"/>
          <UIButton configuration="filled" title="Book" width="200" onPrimaryActionTriggered="book"/>
        </LMColumnView>
        """

    private var browser = Browser(["Card.xml": Self.card], columns: 140, rows: 40)

    @Test mutating func insetsAndGapsAreOnThePictureAndInWords() {
        browser.press("m")
        #expect(browser.screen.contains("From LMColumnView: move to another view"))
        browser.press("G")
        #expect(browser.screen.contains("bottom 33"))
        #expect(browser.picture.split { !$0.isNumber && $0 != "." }.count { $0 == "33" } == 3)

        browser.press("k", "m", "j")
        #expect(browser.screen.contains("From #title, in points: gap down 45, left 0"))
        #expect(browser.picture.contains("45"))
        #expect(browser.picture.contains("North Quay") && browser.picture.contains("Book"))
    }

    @Test mutating func aViewWithinTheMarkedOneKeepsDarkTextOnALightGround() throws {
        browser.press("m", "j")
        let canvas = browser.draw()
        let pane = browser.previewPane
        let cells = pane.rows.flatMap { y in pane.columns.map { canvas[$0, y] } }
        let style = try #require(cells.first { $0.glyph.text == "Q" }).style.resolvingReverse
        #expect(try #require(style.foreground).green < #require(style.background).green)
    }

    @Test mutating func aClickMeasuresToAControlAndDoesNotUseIt() {
        browser.press("m", "j", "m")
        browser.click(on: " Book ")
        #expect(browser.log.isEmpty)
        #expect(browser.screen.contains("gap down 45"))
    }

    @Test mutating func itEndsOnTheSameKeyOrOnLeaving() {
        browser.press("m", "m")
        #expect(!browser.screen.contains("From "))
        browser.press("m", "j", .escape)
        #expect(!browser.screen.contains("From "))
    }

    @Test mutating func inPixelsTheLinesAreInThePicture() {
        browser.handle(.display(.kitty))
        browser.press("i", "m")
        #expect(browser.cell(showing: 0xE5341C) == nil)
        browser.press("j")
        #expect(browser.cell(showing: 0xE5341C) != nil)
    }

    @Test func everyValueCanBeReadInASmallWindow() {
        let words = (1...120).map { "word\($0)" }
        var browser = Browser([
            "Long.xml": "<UILabel text='\(words.joined(separator: " "))' numberOfLines='2' width='200'/>"
        ])
        browser.press(.tab, .tab)
        #expect(browser.panel.contains("Enter shows all"))
        browser.press(.enter)
        var read: Set<Substring> = []
        for _ in 0..<10 {
            read.formUnion(browser.panel.split { $0.isWhitespace || "│┃".contains($0) })
            browser.press(.pageDown)
        }
        #expect(words.allSatisfy { read.contains($0[...]) })
        #expect(read.contains("Stories/Long.xml:1"))
        browser.press(.escape)
        #expect(browser.panel.contains("Enter shows all"))
    }
}
