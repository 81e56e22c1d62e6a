import StoryboxCanvas
import Testing

@testable import StoryboxBrowser

@MainActor struct TraitTests {
    @Test func traitsPersistFromStoryToStoryUntilReset() {
        var browser = Browser()
        browser.type("dr+=vVOj")
        #expect(browser.traitLine == "d dark  r RTL  +- size xxl  v iphone-16-pro  V landscape  O iOS 26  L en")
        browser.press("0")
        #expect(browser.traitLine == "d light   r LTR   +- size l   v iphone-15   V portrait   O iOS 18   L en")
    }

    @Test func textSizeStopsAtItsEnds() {
        var browser = Browser()
        browser.type(String(repeating: "+", count: 12))
        #expect(browser.traitLine.contains("size ax5"))
        browser.type(String(repeating: "-", count: 14))
        #expect(browser.traitLine.contains("size xs"))
    }

    @Test func arrowsTabAndEnterReachTraitsAndCommands() {
        var withArrows = Browser()
        var withLetters = Browser()
        withArrows.press(.backTab, .enter, .right, .enter, .right, .up, .up, .down)
        withArrows.press(.right, .right, .right, .right, .right, .enter)
        for _ in withArrows.state.sharing.commands.menu.prefix(while: { $0.label != "o" }) { withArrows.press(.down) }
        withArrows.press(.enter, .tab)
        withLetters.type("dr+o")
        #expect(withArrows.screen == withLetters.screen)
    }

    @Test func darkModeRestylesTheBackdropAndNotTheBrowser() {
        var browser = Browser()
        let light = browser.draw()
        browser.press("d", "r")
        let dark = browser.draw()
        let corner = browser.layout.preview.origin
        #expect(
            [light, dark].map { $0[corner.x, corner.y].style.background } == [CellColor(0xE3E5EC), CellColor(0x121318)])
        for y in browser.layout.sidebar.rows {
            #expect(Array(light.row(y).prefix(24)) == Array(dark.row(y).prefix(24)))
        }
    }

    @Test func aTraitSwitchedBackNoLongerOverridesOtherStories() {
        let stories = "<story name='A'><UIView/></story><story name='B' locale='ar'><UIView/></story>"
        var browser = Browser(["S.xml": "<stories title='S'>\(stories)</stories>"])
        browser.type("rrj")
        #expect(browser.traitLine.contains("RTL"))
    }

    @Test(arguments: [
        ("<UILabel text='Hi' font='System 17'/>", "+", "No font here scales: every size is fixed."),
        ("<UILabel text='Hi' backgroundColor='#ffffff'/>", "d", "“Hi” vanishes on a fixed background in dark mode."),
        ("<UILabel text='Hi' textColor='#000000'/>", "d", "“Hi” vanishes in dark mode: the text colour is"),
        (
            "<LMLayerView><UIView backgroundColor='#ffffff'/><UILabel text='Hi'/></LMLayerView>", "d",
            "“Hi” vanishes on a fixed background"
        ),
    ])
    func aTraitThatDoesNothingOrHarmIsExplained(markup: String, keys: String, note: String) {
        var browser = Browser(["S.xml": markup])
        #expect(browser.exhibit?.traitNotes == [])
        browser.type(keys)
        #expect(browser.screen.contains(note))
    }

    @Test func aStoryThatAdaptsNeedsNoExplanation() {
        var browser = Browser()
        browser.type("d+")
        #expect(browser.exhibit?.traitNotes == [])
    }

    @Test func aTraitWithNoOtherValueSaysSo() {
        var browser = Browser()
        browser.press("t")
        #expect(browser.text(in: browser.layout.hints) == "This catalog has no other theme.")
    }
}
