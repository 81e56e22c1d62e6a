import StoryboxCanvas
import StoryboxCatalog
import Testing

@testable import StoryboxBrowser

@MainActor @Suite struct SharingTests {
    private static let files = [
        "Form.xml": Sample.form,
        "Login.xml": """
        <stories title="Login"><arg name="password" value=""/>
          <story name="Secure" layout="width"><UITextField text="$password" secureTextEntry="true"/></story>
          <story name="Draft" tags="internal"><UILabel text="Unreleased"/></story>
        </stories>
        """,
        "Page/Tall.xml": Sample.column(of: 120),
        "Wrong.xml": "<stories title='Unreleased'>",
    ]

    private var presenter: Browser
    private var guest: Browser

    init() {
        let catalog = Catalog(Self.files)
        let size = CellSize(width: 80, height: 24)
        let invitation = Invitation(address: "host:2222", line: "ssh host", instructions: ["Send:"], remarks: [])
        presenter = Browser(
            catalog: catalog, size: CellSize(width: 140, height: 40), animates: false, role: .presenter(invitation))
        guest = Browser(catalog: catalog.forGuests, size: size, role: .guest)
    }

    private mutating func present(_ keys: Key...) {
        if presenter.panes.sheets.isOpen { presenter.press(.escape) }
        for key in keys { presenter.press(key) }
        guest.receive(presenter.presentation)
    }

    private mutating func open(_ name: String) {
        present(.escape, .escape, "/")
        presenter.type(name)
        present(.enter)
    }

    @Test mutating func aGuestSeesTheLiveStateWithoutRunningTheStory() {
        present(.enter, "A", "d", "a", .escape, "d")
        #expect(guest.picture.contains("Ada"))
        #expect(guest.traitLine.contains("dark"))
        #expect(guest.stage == nil)
        for words in ["Following the presenter", "↑↓   other stories", "F    follow again"] {
            #expect(guest.screen.contains(words))
        }
    }

    @Test mutating func aKeyStartsAfreshFromThePresentersTraitsAndArgs() {
        present("r", .enter, "J", "o")
        guest.press("d")
        #expect(guest.screen.contains("Exploring on your own"))
        #expect(guest.traitLine.contains("dark") && guest.traitLine.contains("RTL"))
        #expect(guest.setArgs == ["name": "Jo"])
        #expect(guest.log.isEmpty)

        present("e")
        #expect(!guest.picture.contains("Joe"))
        guest.press("F")
        #expect(guest.picture.contains("Joe") && guest.traitLine.contains("light"))
    }

    @Test mutating func thePresenterCanCallEveryoneBack() {
        present()
        guest.press(.down)
        #expect(!guest.isFollowing)
        present("F")
        #expect(guest.isFollowing && guest.title.contains("All"))
    }

    @Test mutating func thePointedViewIsMarkedAndBroughtIntoASmallerWindow() {
        open("tall")
        present(.tab, .tab, "G")
        #expect(guest.highlightedView?.text?.setting.text == "Row 120.")
        #expect(guest.picture.contains("Row 120."))
    }

    @Test mutating func panningAndVariantsCarryOver() {
        open("tall")
        present(.tab, "G")
        #expect(guest.picture.contains("Row 120."))
        present("x")
        #expect(guest.title.contains("7 variants"))
    }

    @Test mutating func secureTextIsNeverSent() {
        open("secure")
        present(.enter, "h", "u", "s", "h")
        #expect(guest.picture.contains("••••"))
        #expect(!String(reflecting: presenter.presentation).contains("hush"))
    }

    @Test mutating func secureTextStaysUnsentWhenASaveTakesItsFieldAway() {
        open("secure")
        present(.enter, "h", "u", "s", "h")
        let files = Self.files.mapValues { $0.replacing("<UITextField", with: "<?include Missing?><UITextField") }
        presenter.reload(Catalog(files))
        present()
        #expect(presenter.stage?.args == ["password": "hush"])
        #expect(!String(reflecting: presenter.presentation).contains("hush"))
    }

    @Test mutating func aStoryThatCannotBeBuiltIsNotCalledUnshared() {
        let catalog = Catalog(["Two.xml": "<stories><story name='Two'><UILabel/><UILabel/></story></stories>"])
        presenter.reload(catalog)
        guest.reload(catalog.forGuests)
        present()
        #expect(guest.screen.contains("This story cannot be built just now."))
    }

    @Test(arguments: [false, true])
    mutating func whatATrapSaysIsShownOnlyWithTheSource(showsSource: Bool) {
        let source = """
            import SwiftUI
            struct Card: View { var body: some View { fatalError("the key is swordfish") } }
            #Preview { VStack { Text("Fine"); Card() } }
            """
        let catalog = Catalog(["Card.swift": source])
        presenter.reload(catalog)
        guest.reload(catalog.forGuests(showingSource: showsSource))
        present()
        #expect(guest.context.unknowns.map { $0.reason.contains("swordfish") } == [showsSource])
    }

    @Test mutating func theWayBackIsTrueWhileAGuestTypes() {
        present()
        guest.press(.enter)
        #expect(guest.screen.contains("Press Esc, then F to follow"))
        guest.press(.escape, "F")
        #expect(guest.isFollowing)
    }

    @Test mutating func aFollowerIsLeftNoStaleNoticeAndNoEmptyTab() {
        present()
        guest.press("]", "]")
        #expect(guest.openTab == .actions)
        present("F")
        #expect(guest.screen.contains("called everyone back"))
        #expect(guest.openTab == .inspect)
        present("d")
        #expect(!guest.screen.contains("called everyone back"))
    }

    @Test mutating func aGuestIsGivenNoAdviceForAuthors() {
        guest.press("p", "]")
        #expect(guest.openTab == .controls && !guest.screen.contains("y copies"))
        guest.reload(Catalog([:]).forGuests)
        #expect(guest.screen.contains("No stories are shared yet"))
    }

    @Test mutating func aSceneArrivesWhole() throws {
        for name in ["all", "tall"] {
            open(name)
            let scene = try #require(presenter.exhibit?.scene)
            #expect(FlatScene(scene).whole == scene)
        }
    }

    @Test(arguments: ["draft", "wrong"])
    mutating func internalStoriesAndBrokenFilesAreWithheld(name: String) {
        open(name)
        #expect(presenter.presentation.slide == nil)
        #expect(presenter.screen.contains("Guests cannot see this"))
        #expect(guest.screen.contains("Back in a moment"))
        for word in ["Draft", "Wrong", "Unreleased"] { #expect(!guest.screen.contains(word)) }
    }

    @Test mutating func aGuestHasNoEditorAndNoPath() {
        #expect(guest.press("e") == nil)
        #expect(guest.press("y") == nil)
        guest.press("?")
        #expect(!guest.screen.contains("edit the source"))
        guest.reload(guest.catalog.reloaded())
        #expect(!guest.catalog.stories.contains { $0.isInternal })
    }

    @Test mutating func theCursorStaysOnItsGuestWhenAnotherLeaves() {
        let guests = (1...3).map { Guest(number: $0, name: "Guest \($0)", address: "::1", isFollowing: true) }
        presenter.seat(guests)
        presenter.press(.down, .down, .down)
        presenter.seat(Array(guests.dropFirst()))
        #expect(presenter.press(.enter) == .dismiss(guest: 2))
        #expect(presenter.screen.contains("Presenting, 2 of 2 following"))
    }

    @Test(arguments: [(Key.character("y"), "Guests cannot copy"), ("e", "Guests cannot edit")])
    mutating func aKeyThatGuestsLackSaysSo(key: Key, reason: String) {
        present()
        #expect(guest.press(key) == nil)
        #expect(guest.screen.contains(reason))
    }
}
