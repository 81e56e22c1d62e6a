import StoryboxCanvas
import StoryboxCatalog
import StoryboxStandardFormats
import StoryboxSupport
import StoryboxTestSupport
import Testing

@testable import StoryboxBrowser

@MainActor
struct ReviewTests {
    private let project: GitProject

    init() throws {
        project = try GitProject([
            "Stories/Tags.xml": Sample.stories("Tags", ["Edited", "Gone", "Same"]),
            "Stories/Dusk.xml": "<UILabel text='Dusk'/>",
        ])
    }

    private func browser(role: BrowserRole = .author) -> Browser {
        let catalog = Catalog(files: DiskFiles(), path: project.root)
        return Browser(catalog: catalog, size: CellSize(width: 100, height: 24), animates: false, role: role)
    }

    private func reviewing(role: BrowserRole = .author) -> Browser {
        var browser = browser(role: role)
        browser.press("D")
        while browser.isComparing { browser.continueComparing() }
        return browser
    }

    private func edit() throws {
        let stories = Sample.stories("Tags", ["Edited", "Same", "New"]).replacing("I am Edited", with: "Edited now")
        try project.write(["Stories/Tags.xml": stories])
    }

    @Test func theTreeHasOnlyWhatChangedAndThePreviewHasBothVersions() throws {
        try edit()
        var browser = reviewing()
        #expect(browser.screen.contains("Changed since HEAD"))
        let rows = browser.storyRows.split(separator: "\n").map { $0.split(separator: " ").joined(separator: " ") }
        #expect(rows == ["▾ Tags", "● Edited ~", "New +", "Gone −"])
        let old = try #require(browser.point(of: "I am Edited"))
        let new = try #require(browser.point(of: "Edited now"))
        #expect(old.y == new.y && old.x < new.x)
        #expect(browser.screen.contains(#"text "I am Edited" → "Edited now""#))

        browser.press(.down, .down)
        #expect(browser.picture.contains("I am Gone") && browser.screen.contains("This story is gone since HEAD."))
        browser.press("x")
        #expect(browser.picture.contains("I am Gone") && !browser.screen.contains("before"))
        browser.press(.escape)
        #expect(browser.storyRows.contains("Same") && !browser.storyRows.contains("Gone"))
    }

    @Test func aChangeInOtherTraitsSaysWhich() throws {
        try project.write(["Stories/Dusk.xml": "<UILabel text='Dusk' textColor='black'/>"])
        var browser = reviewing()
        #expect(browser.screen.contains("No change in these traits. It differs in dark"))
        browser.press("d")
        #expect(browser.screen.contains("color #ffffffff → #000000ff"))
    }

    @Test func aSaveIsComparedAgain() throws {
        var browser = reviewing()
        #expect(browser.screen.contains("No story has changed since HEAD"))
        try edit()
        browser.reload(browser.catalog.reloaded())
        #expect(browser.screen.contains("Comparing"))
        while browser.isComparing { browser.continueComparing() }
        #expect(browser.storyRows.contains("Edited"))

        try project.git("restore", ".")
        browser.reload(browser.catalog.reloaded())
        while browser.isComparing { browser.continueComparing() }
        #expect(browser.storyRows.isEmpty)
    }

    @Test func aBranchIsComparedWithWhereItLeftMain() throws {
        try project.git("switch", "--create", "work")
        try edit()
        try project.commit()
        try project.git("switch", "main")
        try project.write(["Stories/Dusk.xml": "<UILabel text='Dawn'/>"])
        try project.commit()
        try project.git("switch", "work")
        let browser = reviewing()
        #expect(browser.screen.contains("Changed since main"))
        #expect(browser.storyRows.contains("Edited") && !browser.storyRows.contains("Dusk"))
    }

    @Test func anUnknownRevisionIsSaidAndTheTreeStays() {
        var browser = browser()
        browser.baseRevision = "nowhere"
        browser.press("D")
        #expect(browser.screen.contains("Git knows no revision 'nowhere'.") && browser.storyRows.contains("Same"))
    }

    @Test func aGuestCannotLookBack() throws {
        try edit()
        #expect(reviewing(role: .guest).screen.contains("Guests cannot look at earlier versions."))
    }

    @Test func aPresenterShowsBothVersionsUnlessEitherIsInternal() throws {
        let role = BrowserRole.presenter(Invitation(address: "", line: "", instructions: [], remarks: []))
        func card(_ text: String, tags: String = "") -> [String: String] {
            ["Stories/Card.xml": "<stories><story name='A' tags='\(tags)'><UILabel text='\(text)'/></story></stories>"]
        }
        try project.write(card("Secret", tags: "internal"))
        try project.commit()
        try project.write(card("Open"))
        #expect(reviewing(role: role).presentation.slide == nil)
        try project.commit()
        try project.write(card("Opener"))
        var guest = browser(role: .guest)
        guest.receive(reviewing(role: role).presentation)
        #expect(
            guest.screen.contains("before and after")
                && guest.screen.contains(#"A  UILabel "Open": text "Open" → "Opener""#))
        #expect(guest.context.savedState?.showsVariants == false)
    }
}
