import StoryboxCanvas
import StoryboxSupport
import Testing

@testable import StoryboxBrowser

@MainActor
struct PointingTests {
    private static let ada = Participant(number: 1, name: "Ada")

    private var presenter = Browser.discussing(as: .presenting, columns: 140, rows: 40)
    private var guest = Browser.discussing(as: .guest)

    init() {
        present()
    }

    private mutating func present(_ keys: Key...) {
        for key in keys { presenter.press(key) }
        guest.receive(presenter.presentation)
    }

    private mutating func passOnPointer() {
        presenter.receive(.pointers(guest.pointedView.map { [ViewPointer(owner: Self.ada, view: $0)] } ?? []))
    }

    @Test(arguments: [nil, Display.blocks, .kitty])
    mutating func aSmallWindowHasTheInspectedViewsNumbersBesideIt(pixels: Display?) {
        present(.tab, .tab, .down)
        if let pixels {
            guest.handle(.display(pixels))
            guest.press("i")
        }
        for fact in ["UILabel “North Quay”", " × 20.33 pt", "17 semibold", "text ■ #112233"] {
            #expect(guest.picture.contains(fact), "\(guest.screen)")
        }
        let card = guest.point(of: "UILabel “North")
        #expect(!guest.draw().rasters.contains { card.map($0.area.contains) ?? true })
    }

    @Test mutating func theCardHidesNeitherTheViewNorWhatIsMeasured() {
        present(.tab, .tab, .down, "m", .down)
        #expect(guest.picture.contains("UILabel “Leaves at nine”"))
        #expect(guest.picture.ranges(of: "Leaves at nine").count == 2)
        #expect(guest.picture.contains("45"))
        #expect(guest.screen.contains("gap down 45"))
    }

    @Test mutating func amongVariantsTheNumbersAreInTheNotes() {
        present("x", .tab, .tab, .down)
        #expect(guest.screen.contains("text ■ #112233"))
    }

    @Test mutating func aControlThatMerelyHasTheFocusGetsNoCard() {
        present(.enter)
        #expect(guest.highlightedView?.id == "book")
        #expect(!guest.picture.contains(" pt"))
    }

    @Test mutating func aFollowerPointsByKeysAndGoesOnFollowing() {
        guest.press("P")
        #expect(guest.pointedView?.name == "UILabel “North Quay”")
        guest.press(.down, .down)
        #expect(guest.pointedView?.name == "UIButton #book")
        guest.press(.left)
        #expect(guest.pointedView?.name == "LMColumnView")
        guest.press(.right)
        passOnPointer()
        #expect(presenter.picture.contains("Ada\nNorth Quay"))
        #expect(presenter.screen.contains("Ada  points at UILabel “North Quay”"))

        guest.press(.escape)
        passOnPointer()
        #expect(guest.isFollowing)
        #expect(!presenter.screen.contains("Ada"))
    }

    @Test mutating func aClickPointsAtAControlAndDoesNotUseIt() {
        guest.click(on: " Book ")
        #expect(guest.isFollowing)
        #expect(guest.pointedView?.name == "UIButton #book")
        presenter.press("P")
        presenter.click(on: " Book ")
        #expect(presenter.pointedView?.name == "UIButton #book")
        #expect(presenter.log.isEmpty)
    }

    @Test mutating func inPixelsTheNameIsPartOfThePicture() throws {
        presenter.handle(.display(.kitty))
        presenter.press("i")
        #expect(presenter.cell(showing: 0x7446F0) == nil)
        guest.handle(.display(.kitty))
        guest.press("i")
        guest.handle(.click(try #require(guest.cell(showing: 0x007AFF))))
        #expect(guest.pointedView?.name == "UIButton #book")
        passOnPointer()
        #expect(presenter.cell(showing: 0x7446F0) != nil)
    }

    @Test mutating func aPointerEndsWhenThePresenterMovesOn() {
        guest.press("P")
        present(.down)
        #expect(guest.pointedView == nil)
        #expect(guest.inputMode == .following)
    }

    @Test mutating func aPointerOnAnotherStoryLeadsThere() {
        guest.press(.down, "d", "P")
        passOnPointer()
        #expect(presenter.screen.contains("J go there"))
        presenter.press("J")
        #expect(presenter.picture.contains("There and back"))
        #expect(presenter.traits.appearance == .dark)
    }

    @Test mutating func aViewFarDownIsPannedTo() {
        let files = ["Tall.xml": Sample.column(of: 90)]
        presenter = .discussing(files, as: .presenting)
        guest = .discussing(files, as: .guest)
        guest.press("P", "G")
        passOnPointer()
        #expect(presenter.picture.contains("Row 90."))
    }

    @Test mutating func nothingOfAnInternalStoryIsPointedAtOrLinkedTo() {
        presenter.click(on: "Draft")
        presenter.press("P")
        #expect(presenter.inputMode == .pointing)
        #expect(presenter.pointedView == nil)
        #expect(presenter.press("Y") == nil)
        #expect(presenter.screen.contains("no line leads to it"))
    }

    @Test mutating func theLineOpensWhatThePresenterSees() {
        present("d", "+", "]")
        presenter.press(.tab, .tab, .down, .control("u"))
        presenter.type("Pier 4")
        presenter.press(.escape)
        let line = #"ssh -t host 'Ticket/Single --dark --size xl --arg "pier=Pier 4"'"#
        #expect(presenter.press("Y") == .copy(line))
        #expect(presenter.screen.contains(line))
    }

    @Test mutating func aGuestWhoCameByALineFollowsOnlyWhenCalled() {
        guest = .discussing(as: .guest)
        guest.exploreUntilCalled()
        present(.down)
        present("d")
        #expect(guest.screen.contains("Exploring on your own") && guest.title.contains("Single"))
        present("F")
        #expect(guest.title.contains("Return"))
    }
}
