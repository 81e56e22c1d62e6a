import StoryboxCanvas
import StoryboxCatalog
import StoryboxStandardFormats
import StoryboxSupport
import Testing

@testable import StoryboxBrowser

@MainActor struct OpeningTests {
    private static let rich = #"VStack { Text("One"); Text("Two"); Text("Three") }"#
    private static let unsetColor = [
        "Assets.xcassets/AccentColor.colorset/Contents.json": #"{"colors": [{"idiom": "universal"}]}"#
    ]

    /// The ids that are looked at, and the one that is chosen, if each story takes `time` to build.
    private func choose(among files: [String: String], taking time: Duration = .zero) -> (seen: [String], id: String?) {
        let catalog = Catalog(files: MemoryFiles(files), path: .root)
        var choice = OpeningChoice(among: catalog.stories)
        var seen: [String] = []
        while let story = choice.candidate {
            seen.append(story.id)
            choice.judge(catalog.render(story), builtIn: time)
        }
        return (seen, choice.story?.id)
    }

    @Test(arguments: ["VStack {}", "MapOfTheWorld()", #"Text("Hi")"#, #"Text([String]()[1])"#])
    func aPoorStoryGivesWayToABetterOne(body: String) {
        let files = ["A.swift": "#Preview { \(body) }", "B.swift": Sample.view("B", Self.rich)]
        #expect(choose(among: files).id == "B/B")
    }

    @Test func theBrowserPassesOverFailingAndBlankStories() {
        let browser = Browser([
            "A.xml": "<UILabel font='huge'/>", "B.xml": "<UIView/>", "C.xml": "<UILabel text='Hi'/>",
        ])
        #expect(browser.shownID == "C" && browser.storyRows == "  A\n  B\n● C")
    }

    @Test func aStoryThatWasAskedForIsShownWhateverItIs() {
        #expect(Browser(app: ["A.xml": "<UIView/>", "B.xml": "<UILabel text='Hi'/>"], storyID: "A").shownID == "A")
    }

    @Test func aGoodFirstStoryIsTheOnlyOneBuilt() {
        #expect(choose(among: ["A.xml": "<UILabel text='Hi'/>", "B.xml": "<UILabel text='Ho'/>"]).seen == ["A"])
    }

    @Test func theSearchIsBoundedInNumberAndInTime() {
        let blanks = Dictionary(uniqueKeysWithValues: (1...30).map { ("V\($0).xml", "<UIView/>") })
        #expect(choose(among: blanks).seen.count == 8)
        let slow = choose(among: blanks, taking: .seconds(1))
        #expect(slow.seen == ["V1", "V2"] && slow.id == "V1")
    }

    @Test func anEmptyPageOfTokensIsNotOpened() {
        var browser = Browser(app: Self.unsetColor)
        #expect(browser.shownID == nil)
        #expect(browser.picture.contains("looked for #Preview") && browser.picture.contains("storybox init"))
        browser.press(.down)
        #expect(browser.shownID == "Tokens/Assets/Colors")
    }

    @Test func aPageThatHasTokensIsOpened() {
        let red = #"{"color-space": "srgb", "components": {"red": "1", "green": "0", "blue": "0", "alpha": "1"}}"#
        let brand = [
            "Brand.xcassets/Red.colorset/Contents.json": #"{"colors": [{"idiom": "universal", "color": \#(red)}]}"#
        ]
        #expect(Browser(app: Self.unsetColor.merging(brand) { $1 }).shownID == "Tokens/Brand/Colors")
    }

    @Test func theFirstStoryToBeSavedIsOpened() {
        var browser = Browser(app: Self.unsetColor)
        let files = Self.unsetColor.merging(["Welcome.swift": #"#Preview { Text("Hello") }"#]) { $1 }
        browser.reload(Catalog(files: MemoryFiles(files), path: .root))
        #expect(browser.shownID == "Welcome/Text")
    }
}
