import StoryboxCanvas
import StoryboxCatalog
import StoryboxStandardFormats
import StoryboxSupport
import Testing

@testable import StoryboxBrowser

@MainActor struct SearchTests {
    private static let files = [
        "Stories/Shop.xml": """
        <stories title="Shop">
          <story name="Basket" tags="beta"><UILabel text="Your total is 12 €"/></story>
          <story name="Offers"><UISwitch/></story>
          <story name="Receipt"><UILabel text="Thank you. We have sent a copy to your CAFÉ by post."/></story>
          <story name="Secret"><UITextField text="hunter2" secureTextEntry="true"/></story>
          <story name="Staff" tags="internal"><UILabel text="Unreleased"/></story>
          <story name="Total"><UILabel text="Sum"/></story>
        </stories>
        """,
        "Banner.xib": Sample.xib(nil),
        "Inbox.swift": Sample.view("Inbox", "VStack { Avatar() }") + "#Preview { Inbox() }",
        "Tests/Parts.swift": Sample.view("Avatar"),
    ]

    private var browser = Browser(app: files)

    @Test(arguments: [
        ("12 €", "● Shop/Basket\n   “…total is 12 €”"),
        ("cafe", "● Shop/Receipt\n   “…to your CAFÉ by…”"),
        ("uiswitch", "● Shop/Offers\n   class UISwitch"),
        ("avatar", "● Inbox\n   class Avatar"),
        ("beta", "● Shop/Basket\n   tag beta"),
        ("preview", "● Inbox\n   origin preview"),
        ("builder", "● Banner\n   origin …builder"),
        ("Banner/UIView", "● Banner\n   id Banner/UIView"),
        ("shop thank", "● Shop/Receipt\n   “Thank you. We ha…”"),
        ("hunter2", "No match"),
        ("review", "No match"),
    ])
    mutating func theFilterFindsAndSaysWhy(query: String, rows: String) {
        browser.readStories()
        browser.type("/" + query)
        #expect(browser.storyRows == rows)
    }

    @Test mutating func namesComeFirst() {
        browser.readStories()
        browser.type("/total")
        #expect(
            browser.storyRows == """
                ▾ Shop
                 ● Total
                ── Also found ────────
                  Shop/Basket
                   “Your total is 12…”
                """)
        browser.press(.down, .down)
        #expect(browser.shownID == "Shop/Basket")
    }

    @Test mutating func theIndexIsWantedOnlyWhileFiltering() {
        #expect(!browser.wantsIndex)
        browser.press("/")
        #expect(browser.wantsIndex)
        browser.press(.escape)
        #expect(!browser.wantsIndex)
    }

    @Test mutating func resultsArriveWithoutMovingTheSelection() {
        browser.type("/your")
        browser.readStories("Shop/Offers", "Shop/Total")
        #expect(browser.storyRows.contains("No match yet") && browser.storyRows.hasSuffix("25%"))
        #expect(browser.picture.contains("Looking for “your”"))

        browser.readStories("Shop/Receipt")
        #expect(browser.shownID == "Shop/Receipt")
        browser.readStories()
        #expect(browser.storyRows.hasPrefix("  Shop/Basket") && browser.shownID == "Shop/Receipt")
        #expect(!browser.screen.contains("Indexing"))
    }

    @Test mutating func aMatchByScatteredLettersStaysWhileItIsSelected() {
        browser.type("/set")
        #expect(browser.shownID == "Shop/Basket" && browser.storyRows.contains("Secret"))
        browser.reload(
            Catalog(files: MemoryFiles(Self.files.mapValues { $0.replacing("Sum", with: "Set") }), path: .root))
        browser.readStories()
        #expect(browser.shownID == "Shop/Basket" && browser.storyRows.contains("Shop/Total\n   “Set”"))
        #expect(browser.screen.contains("2/8"))
    }

    @Test func aGuestFindsNeitherInternalStoriesNorWhatOnlyTheSourceTells() {
        for (query, isShowingSource, count) in [("unreleased", true, 0), ("avatar", false, 0), ("avatar", true, 1)] {
            let catalog = browser.catalog.forGuests(showingSource: isShowingSource)
            var guest = Browser(catalog: catalog, size: CellSize(width: 80, height: 24), role: .guest)
            guest.readStories()
            guest.type("/" + query)
            #expect(guest.screen.contains(" \(count)/7"))
        }
    }
}
