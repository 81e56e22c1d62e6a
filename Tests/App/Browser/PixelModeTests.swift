import FoundationEssentials
import StoryboxCanvas
import StoryboxCatalog
import StoryboxDesign
import StoryboxSupport
import StoryboxTestSupport
import Testing

@testable import StoryboxBrowser

extension Display {
    static let blocks: Display = Display(isInColor: true)
    static let kitty: Display = Display(isInColor: true, graphics: .kitty, cellSize: PixelSize(width: 6, height: 12))
}

extension Browser {
    /// The middle of the pixels that have a colour, as a cell of the screen.
    func cell(showing color: UInt32) -> CellPoint? {
        draw().rasters.firstResult { raster in
            let size = raster.bitmap.size
            let found = raster.bitmap.pixels.indices.filter { raster.bitmap.pixels[$0] == 0xFF00_0000 | color }
            guard let first = found.first, let last = found.last else { return nil }
            let x = (first % size.width + last % size.width) / 2
            let y = (first / size.width + last / size.width) / 2
            return CellPoint(
                x: raster.area.x + x * raster.area.width / size.width,
                y: raster.area.y + y * raster.area.height / size.height)
        }
    }
}

@MainActor
struct PixelModeTests {
    private static let screen = """
        <stories title="Screen"><arg name="on" type="bool" value="false"/>
          <story name="Plain" layout="screen">
            <LMColumnView layoutMargins="60" spacing="60" backgroundColor="systemBackground">
              <UIView id="patch" height="100" backgroundColor="#ff0000"/>
              <UIImageView image="flag" contentMode="center"/>
              <UIButton configuration="filled" title=" " height="80" tintColor="#00ff00" onPrimaryActionTriggered="go"/>
              <LMSpacer/>
            </LMColumnView>
          </story>
        </stories>
        """
    private static let catalog = Catalog(["Stories/Screen.xml": screen], besides: SampleImages.set(SampleImages.png))

    private func browser(on display: Display, role: BrowserRole = .author, columns: Int = 80, rows: Int = 24) -> Browser
    {
        var browser = Browser(
            catalog: Self.catalog, size: CellSize(width: columns, height: rows), animates: false, role: role)
        browser.handle(.display(display))
        return browser
    }

    @Test func aWholeScreenFitsThePaneAndGoesAgain() throws {
        var browser = browser(on: .kitty)
        let before = browser.draw()
        browser.press("i")
        let raster = try #require(browser.draw().rasters.first)
        #expect(raster.area.intersection(browser.previewPane) == raster.area)
        #expect(raster.area.height == browser.previewPane.height)
        #expect(raster.bitmap.size == PixelSize(width: 6 * raster.area.width, height: 12 * raster.area.height))
        #expect(browser.title.contains("pixels"))
        browser.press("i")
        #expect(browser.draw() == before)
    }

    @Test func traitsAndTheHighlightChangeThePicture() {
        var browser = browser(on: .kitty, columns: 120, rows: 30)
        browser.press("i")
        #expect(browser.cell(showing: 0x000000) == nil)
        browser.press("d")
        #expect(browser.cell(showing: 0x000000) != nil)
        #expect(browser.cell(showing: 0xFF0000) != nil)
        let plain = browser.draw().rasters
        browser.press(.tab, .tab, "j")
        #expect(browser.draw().rasters != plain)
    }

    @Test func aClickUsesAControlOrInspectsAView() throws {
        var browser = browser(on: .kitty, columns: 120, rows: 30)
        browser.press("i")
        browser.handle(.click(try #require(browser.cell(showing: 0x00FF00))))
        browser.advance(by: .seconds(1))
        #expect(browser.log.map(\.text).contains("go"))

        let pane = browser.previewPane
        let image = try #require(browser.cell(showing: 0x0000FF))
        browser.handle(.click(image))
        #expect(pane.contains(image))
        #expect(browser.highlightedView?.kind == "UIImageView")
    }

    @Test func everyVariantFits() {
        var browser = browser(on: .kitty)
        browser.press("i", "x")
        let areas = browser.draw().rasters.map(\.area)
        #expect(areas.count == 7)
        #expect(Set(areas.map(\.size)).count == 1)
        #expect(!browser.picture.contains("▼"))
    }

    @Test func withNoProtocolThePictureIsInBlocks() {
        var browser = browser(on: .blocks)
        browser.press("i")
        let canvas = browser.draw()
        #expect(browser.title.contains("blocks"))
        #expect(
            canvas.bounds.rows.contains {
                canvas.row($0).contains {
                    $0.style.background == CellColor(0x00FF00) || $0.style.foreground == CellColor(0x00FF00)
                }
            })
    }

    @Test func helpIsNeverUnderAPicture() {
        var browser = browser(on: .kitty)
        browser.press("i", "?")
        #expect(browser.draw().rasters.isEmpty)
    }

    @Test func withoutColourTheKeySaysWhy() {
        var browser = browser(on: Display())
        browser.press("i")
        #expect(browser.screen.contains("Pixels need a terminal with colour"))
        #expect(browser.draw().rasters.isEmpty)
    }

    @Test func aFollowerGetsTheImagesAndChoosesPixelsWithoutLeaving() throws {
        let invitation = Invitation(address: "host:2222", line: "ssh host", instructions: [], remarks: [])
        var presenter = browser(on: .kitty, role: .presenter(invitation))
        var guest = browser(on: .kitty, role: .guest)
        func send() throws {
            guest.receive(
                try JSONDecoder().decode(Presentation.self, from: JSONEncoder().encode(presenter.presentation)))
        }
        presenter.press(.escape, "i")
        try send()
        #expect(guest.cell(showing: 0x0000FF) != nil)

        guest.press("i")
        presenter.press("d")
        try send()
        #expect(guest.isFollowing)
        #expect(guest.draw().rasters.isEmpty)
        let canvas = guest.draw()
        #expect(canvas.bounds.rows.contains { canvas.row($0).contains { $0.style.background == CellColor(0x0000FF) } })
    }
}
