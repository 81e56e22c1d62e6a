import StoryboxCanvas
import StoryboxCatalog
import StoryboxStandardFormats
import StoryboxSupport
import StoryboxTestSupport
import Testing

@testable import StoryboxBrowser

@MainActor
struct InferredTreeTests {
    private func browser(without left: String = "") -> Browser {
        let catalog = Catalog(files: MemoryFiles(files.filter { $0.key != left }), path: .root)
        return Browser(catalog: catalog, size: CellSize(width: 80, height: 24))
    }

    private let files = [
        "App/Alpha.swift": #"struct Alpha: View { var body: some View { Text("alpha") } }"#,
        "App/Beta.swift": #"#Preview("Written", traits: .sizeThatFitsLayout) { Text("beta") }"#,
    ]

    @Test func theTreeMarksInferredStoriesAndOpensOnAWrittenOne() {
        let browser = browser()
        #expect(browser.storyRows.contains("◇ Alpha") && browser.storyRows.contains("● Beta/Written"))
    }

    @Test func aKeyHidesThemAndTheirGroups() {
        var browser = browser()
        browser.press(.up)
        #expect(browser.picture.contains("alpha"))
        browser.press("I")
        #expect(
            !browser.storyRows.contains("Alpha") && browser.screen.contains("1/2") && browser.picture.contains("beta"))
        browser.press("I")
        #expect(browser.storyRows.contains("◇ Alpha") && browser.picture.contains("beta"))
    }

    @Test func aLongArgKeepsTheEndOfItsName() {
        let source =
            "struct Card: View { let model: Model; var body: some View { Text(model.title) } }\nstruct Model { let title: String }"
        let long = source.replacing("model", with: "aModelWhoseNameIsFarTooLongForTheColumn")
        var browser = Browser(
            catalog: Catalog(files: MemoryFiles(["Card.swift": long]), path: .root),
            size: CellSize(width: 140, height: 45))
        browser.press("]")
        #expect(browser.panel.contains("….title"))
    }

    @Test func hidingEveryStorySaysHowToGetThemBack() {
        var browser = browser(without: "App/Beta.swift")
        browser.press("I")
        #expect(browser.screen.contains("Every story here is inferred"))
    }
}
