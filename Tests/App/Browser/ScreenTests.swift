import StoryboxCanvas
import StoryboxCatalog
import Testing

@testable import StoryboxBrowser

@MainActor struct ScreenTests {
    @Test func theFirstScreen() {
        #expect(
            Browser(rows: 14).screen == """
                 ◆ Storybox        demo │ Controls › Button › Filled           76.33 × 20.33 pt
                 / Filter             5 │
                 ▾ Controls             │
                  ▾ Button              │
                   ● Filled             │
                     Plain              │                      I am Filled
                  ▾ Switch              │
                     On                 │
                     Off                │
                   Text/Café            │
                                        │
                                        │ Inspect Controls Actions Audit Source Warnings───── ▴
                 d light   r LTR   +- size l   v iphone-15   V portrait   O iOS 18   L en
                 ↑↓ story  ←→ fold  Enter use  Tab pane  x variants  i pixels    ? help  q quit
                """)
    }

    @Test func helpFitsTheStandardWindow() {
        var browser = Browser()
        browser.press("?")
        for command in browser.state.sharing.commands { #expect(browser.screen.contains(command.help)) }
        browser.press(.escape)
        #expect(browser.screen == Browser().screen)
    }

    @Test(arguments: [BrowserRole.guest, .presenter(Invitation(address: "", line: "", instructions: [], remarks: []))])
    func noKeyHasTwoMeanings(role: BrowserRole) {
        let sharing = Sharing(role: role, presentation: role == .guest ? Presentation() : nil)
        let keys = sharing.commands.flatMap { $0.keys.map(\.key) }
        #expect(Set(keys).count == keys.count)
    }

    @Test func aTallStoryPansAndKeepsItsPlaceOnReload() {
        let files = ["Tall.xml": Sample.column(of: 60)]
        var browser = Browser(files)
        #expect(browser.screen.contains("Row 1.") && browser.screen.contains("▼") && !browser.screen.contains("▲"))
        browser.press(.enter, "G")
        let end = browser.screen
        #expect(end.contains("Row 60.") && end.contains("▲") && !end.contains("▼") && !end.contains("…"))
        browser.reload(Catalog(["Tall.xml": "<LMColumnView>"]))
        browser.reload(Catalog(files))
        #expect(browser.screen == end)
    }

    @Test func theWheelPansWithoutTakingTheFocus() {
        var browser = Browser(["Tall.xml": Sample.column(of: 60)])
        browser.handle(.scroll(at: CellPoint(x: 50, y: 10), by: CellPoint(x: 0, y: 1)))
        #expect(!browser.screen.contains("Row 1."))
        #expect(browser.inputMode == .stories)
    }

    @Test func aPhoneAndItsBezelFitAcrossEightyColumns() {
        let browser = Browser(["S.xml": "<stories><story name='S' layout='screen'><UIView/></story></stories>"])
        #expect(browser.screen.contains(/▗▄{49,}▖/) && !browser.screen.contains("▶"))
        #expect(browser.title.hasSuffix("393 × 852 pt"))
    }

    @Test func theBuiltInCatalogSaysSoAndCannotBeEdited() {
        var browser = Browser(catalog: Catalog(Sample.files, isBuiltIn: true), size: CellSize(width: 80, height: 24))
        #expect(browser.screen.hasPrefix(" ◆ Storybox    built-in"))
        #expect(browser.press("e") == nil)
        #expect(browser.screen.hasSuffix("The built-in catalog has no files to edit."))
    }

    @Test func anEmptyCatalogSaysWhatToDo() {
        #expect(Browser(["notes.txt": ""]).screen.contains("Save a story file here and it appears at once."))
    }

    @Test(arguments: [true, false])
    func randomInputAtAnySizeNeverTrapsAndEscapeLeadsHome(hasStories: Bool) {
        var seed: UInt64 = 1
        func random(below limit: Int) -> Int {
            seed = seed &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return Int(seed >> 33) % limit
        }
        let extras = [
            "Broken.xml": "<stories>", "日本語.xml": "<UITableView/>", "Tall.xml": Sample.column(of: 30),
            "A.xml": Sample.form,
        ]
        var browser = Browser(hasStories ? Sample.files.merging(extras) { $1 } : ["notes.txt": ""])
        let keys = KeyCommand.all.flatMap { $0.keys.map(\.key) } + [.backspace, .escape, .escape, "語"]
        for _ in 0..<400 {
            let point = CellPoint(x: random(below: 130), y: random(below: 40))
            let small = CellSize(width: 1 + random(below: 12), height: 1 + random(below: 8))
            let others: [Input] = [
                .click(point), .scroll(at: point, by: CellPoint(x: 0, y: random(below: 3) - 1)), .resize(small),
                .resize(CellSize(width: point.x + 1, height: point.y + 1)),
            ]
            browser.handle(random(below: 3) == 0 ? others[random(below: 4)] : .key(keys[random(below: keys.count)]))
            browser.advance(by: .milliseconds(random(below: 120)))
            #expect(browser.draw().size == browser.state.size)
        }
        browser.press(.escape, .escape, .escape, .escape)
        #expect(browser.inputMode == .stories)
    }
}
