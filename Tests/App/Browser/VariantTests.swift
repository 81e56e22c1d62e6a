import StoryboxCanvas
import StoryboxDesign
import Testing

@testable import StoryboxBrowser

@MainActor struct VariantTests {
    private static let names = ["xs", "m", "default", "xl", "xxxl", "dark", "rtl"]

    @Test func allSevenFitASmallWindow() {
        var browser = Browser()
        browser.press("x")
        #expect(
            browser.text(in: browser.previewPane) == """
                xs ──────── 65.33 × 17 pt    m ──────── 73 × 19.33 pt

                       I am Filled                 I am Filled


                default  76.33 × 20.33 pt    xl ─────── 84.67 × 23 pt

                       I am Filled                 I am Filled


                xxxl ────── 99 × 27.67 pt    dark ── 76.33 × 20.33 pt

                       I am Filled                 I am Filled


                rtl ──────────────────────────────── 76.33 × 20.33 pt

                                     I am Filled
                """)
    }

    @Test func eachChangesOneTraitAndKeepsTheUsersOthers() {
        var browser = Browser()
        browser.type("x+Vj")
        let traits = browser.panes.preview.variants.tiles(in: browser.context).map(\.exhibit.rendering.traits)
        #expect(traits.map(\.textSize) == [.xs, .m, .xl, .xl, .xxxl, .xl, .xl])
        #expect(traits.map(\.appearance) == [.light, .light, .light, .light, .light, .dark, .light])
        #expect(traits.map { $0.direction == .rightToLeft } == [false, false, false, false, false, false, true])
        #expect(traits.allSatisfy { $0.orientation == .landscape })
        #expect(browser.screen.ranges(of: "I am Plain").count == 7)
    }

    @Test func eachHasItsOwnBackdrop() throws {
        var browser = Browser(columns: 140, rows: 45)
        browser.press("x")
        let canvas = browser.draw()
        let pane = browser.previewPane
        let preview = browser.panes.preview
        let style = preview.pictureStyle(in: browser.context)
        let grid = try #require(preview.variants.placed(in: pane.size, style: style, context: browser.context))
        let colors = grid.layout.tiles.map {
            canvas[pane.x + $0.x, pane.y + $0.y + 1].style.background
        }
        #expect(colors == Self.names.map { CellColor($0 == "dark" ? 0x121318 : 0xE3E5EC) })
    }

    @Test func whatDoesNotFitPans() {
        var browser = Browser(["S.xml": Sample.column(of: 10).replacing("Row", with: "A row that is too wide for two")])
        browser.press("x", .enter)
        #expect(browser.screen.contains(" xs ") && !browser.screen.contains(" rtl "))
        browser.press("G")
        #expect(!browser.screen.contains(" xs ") && browser.screen.contains(" rtl "))
    }

    @Test(arguments: [(80, 24, 2), (140, 45, 6)])
    func severalVariantsOfAScreenAreSeenWhole(columns: Int, rows: Int, count: Int) {
        let screen = """
            <stories title="Login"><story name="Form" layout="screen"><LMColumnView layoutMargins="24" spacing="16">
              <UILabel text="Welcome" font="title1"/>
              <UITextField placeholder="Email" borderStyle="roundedRect"/>
              <UITextField placeholder="Password" borderStyle="roundedRect"/>
              <LMSpacer/>
              <UIButton configuration="filled" title="Sign in"/>
            </LMColumnView></story></stories>
            """
        var browser = Browser(["Login.xml": screen], columns: columns, rows: rows)
        let before = browser.screen
        browser.press("x")
        #expect(browser.picture.ranges(of: "Sign in").count >= count)
        browser.press(.escape)
        #expect(browser.screen == before)
    }

    @Test(arguments: [Key.escape, "x"])
    func leavingRestoresTheScreen(key: Key) {
        var browser = Browser(columns: 140, rows: 45)
        let before = browser.screen
        browser.press("x")
        #expect(browser.layout.panel.isEmpty)
        browser.press(key)
        #expect(browser.screen == before)
    }

    @Test func tilesNeverOverlapOrShrinkInAnyPane() {
        let sizes = [20, 22, 24, 30, 41, 24, 24].map { CellSize(width: $0, height: $0 / 4) }
        for width in stride(from: 0, through: 240, by: 7) {
            for height in [0, 1, 12, 20, 60] {
                let layout = TileLayout(sizes, in: CellSize(width: width, height: height))
                #expect(zip(layout.tiles, sizes).count { $0.width >= $1.width && $0.height >= $1.height } == 7)
                for (index, tile) in layout.tiles.enumerated() {
                    #expect(tile.intersection(CellRect(size: layout.size)) == tile)
                    #expect(layout.tiles[..<index].allSatisfy { $0.intersection(tile).isEmpty })
                }
            }
        }
    }
}
