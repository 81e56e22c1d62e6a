import StoryboxAudit
import StoryboxCatalog
import StoryboxTestSupport
import Testing

@MainActor
struct NibAuditTests {
    private let narrow = Nib.frame(y: 100, 60, 30)

    @Test func germanIsNamedOnlyWhereItIsTheCause() {
        let screen = Nib.screen(Nib.label("Go", in: narrow, with: Nib.fixed))
        let report = nibReport(screen, german: #""a.text" = "Weitergehen";"#)
        #expect(report.lines() == ["error: “Weitergehen” is truncated (in German)"])
        #expect(report.lines(.fixedFont).map { $0.hasPrefix("error: “Go” does not") } == [true])
    }

    @Test(arguments: [
        ("Label", true), ("Title 2", true), ("Body Label", true), ("fareStatusLabel", true), ("Lorem Ipsum sit", true),
        ("Shipping Label", false), ("Add item", false), ("1234567890", false),
    ])
    func templateTextIsNotAudited(text: String, isTemplate: Bool) {
        #expect(nibReport(Nib.screen(Nib.label(text, in: narrow))).lines().isEmpty == isTemplate)
    }

    @Test func whatTheSavedCanvasShowsIsByDesign() {
        let stacked = Nib.label("Empty", with: Nib.fixed) + Nib.label("Loading", id: "b", with: Nib.fixed)
        let parked = Nib.label("Offline", id: "c", in: Nib.frame(x: -200, 100, 30), with: Nib.fixed)
        #expect(nibReport(Nib.screen(stacked + parked)).lines() == [])
    }

    @Test func theSmallestDeviceIsSweptUnlessTheViewIsCovered() {
        let label = Nib.label("Total", in: Nib.frame(x: 310, y: 100, 60, 30), with: Nib.fixed)
        let cover = "<view id='c'>\(Nib.frame(375, 667))<color key='backgroundColor' white='1' alpha='1'/></view>"
        #expect(nibReport(Nib.screen(cover + label)).lines() == ["error: “Total” is cut off (on iphone-5)"])
        #expect(nibReport(Nib.screen(label + cover)).lines() == [])
    }

    @Test(arguments: [("", Finding.Severity.error), ("customClass='BrandLabel'", .note)])
    func aViewLacksRoomOnceAndACustomClassCastsDoubt(attributes: String, severity: Finding.Severity) {
        let entries = nibReport(Nib.screen(Nib.label("Fares", attributes, in: narrow))).entries.filter(
            \.finding.rule.isAboutRoom)
        #expect(entries.map(\.finding.severity) == [severity] && entries.map(\.finding.rule) == [.truncated])
    }

    @Test(arguments: [("100:00", "note"), ("Tickets", "error")])
    func aNumberBehindAnOutletIsSampleData(text: String, severity: String) {
        let screen = Nib.screen(Nib.label(text, in: Nib.frame(y: 100, 60, 80)), with: Nib.outlet("time", to: "a"))
        #expect(nibReport(screen).lines().map { $0.hasPrefix("\(severity): “\(text)” is truncated") } == [true])
    }

    @Test func soIsTheTextOfARowsOutlet() {
        func cell(_ connections: String) -> String {
            Nib.document(
                """
                <tableViewCell id='c'>\(Nib.frame(375, 200))
                <tableViewCellContentView key='contentView' id='v'>\(Nib.frame(375, 200))
                <subviews>\(Nib.label("Port", in: Nib.frame(60, 80)))</subviews></tableViewCellContentView>\(connections)</tableViewCell>
                """)
        }
        #expect(nibReport(cell("")).entries(of: .truncated).map(\.finding.severity) == [.error])
        #expect(nibReport(cell(Nib.outlet("name", to: "a"))).entries(of: .truncated).map(\.finding.severity) == [.note])
    }

    @Test(arguments: [("", 1), ("<color key='backgroundColor' white='1' alpha='0.9'/>", 0)])
    func aDialogLiesOverItsScreenByDesign(fill: String, overlaps: Int) {
        // The one label keeps to the bottom, so on a smaller device it reaches the other.
        let bottom = "<autoresizingMask key='autoresizingMask' flexibleMinY='YES'/>"
        let hint = Nib.label("Scan a ticket", in: Nib.frame(y: 399, 200, 30), with: Nib.fixed + bottom)
        let title = Nib.label("Details", id: "b", in: Nib.frame(y: 300, 200, 30), with: Nib.fixed)
        let dialog = "<view id='d'>\(Nib.frame(300, 500))<subviews>\(title)</subviews>\(fill)</view>"
        #expect(nibReport(Nib.screen(hint + dialog)).entries(of: .overlap).count == overlaps)
    }

    @Test func aFullBarIsLeftToUIKit() {
        let items = ["Timetable", "Departures", "Fares", "Map", "Help"].map {
            "<barButtonItem id='\($0)' title='\($0)'/>"
        }
        let stretches = "<autoresizingMask key='autoresizingMask' widthSizable='YES'/>"
        let bar = "<toolbar id='t'>\(Nib.frame(y: 100, 375, 44))\(stretches)<items>\(items.joined())</items></toolbar>"
        #expect(nibReport(Nib.screen(bar)).lines() == ["note: UIBarButtonItem “Help” is cut off (on iphone-5)"])
    }

    @Test func anOutletNamesAControlAndMayLabelIt() {
        let button = "<button id='b'>\(Nib.frame(y: 100, 44, 44))<state key='normal' image='x'/></button>"
        #expect(nibReport(Nib.screen(button)).lines(.missingLabel) == ["error: UIButton has no label for VoiceOver"])
        #expect(
            nibReport(Nib.screen(button, with: Nib.outlet("closeButton", to: "b"))).lines(.missingLabel)
                == ["note: UIButton closeButton has no label for VoiceOver"])
    }

    @Test func aMissingStringIsFoundAtItsView() {
        let labels = Nib.label("Fare") + Nib.label("...", id: "b", in: Nib.frame(y: 400, 300, 200))
        let report = nibReport(Nib.screen(labels), german: #""z.text" = "Alt";"#)
        #expect(report.lines(.missingString) == ["error: the string 'a.text' of “Fare” has no translation (in German)"])
        #expect(report.entries(of: .missingString).map(\.finding.location.line) == [3])
    }

    private func table(with children: String = "") -> String {
        Nib.document(
            """
            <tableView id='t' rowHeight='80'>\(Nib.frame(375, 667))\(children)<prototypes>
            <tableViewCell id='c' reuseIdentifier='Row'>\(Nib.frame(375, 80))
            <tableViewCellContentView key='contentView' id='v'>\(Nib.frame(375, 80))
            <subviews>\(Nib.label("Fare", in: Nib.frame(200, 40), with: Nib.fixed))</subviews>
            </tableViewCellContentView></tableViewCell></prototypes></tableView>
            """)
    }

    @Test func aPrototypeIsReportedOnceAsItsOwnStory() {
        #expect(nibReport(table()).entries(of: .fixedFont).map(\.story.name) == ["Row"])
    }

    @Test func aCommentAcceptsARuleForAllWithinItsObject() {
        let report = nibReport(table(with: Nib.comment("For translators&#10;Accept: fixed-font, A ticket")))
        #expect(report.entries(of: .fixedFont).map(\.finding.acceptedBecause) == ["A ticket"] && report.digest.isEmpty)
    }

    @Test func aCommentIsChecked() throws {
        let catalog = Catalog(["A.xib": Nib.screen("", with: Nib.comment("Accept: overlap"))])
        let audit = Audit(try #require(catalog.stories.first), in: catalog, locales: [])
        #expect(audit.errors.map(\.message) == ["accepting 'overlap' needs a reason"])
    }

    @Test func theDigestPutsLayoutFirstAndFoldsTheRest() {
        let fixed = (1...3).map {
            Nib.label("Zone", id: "z\($0)", in: Nib.frame(y: 100 + $0 * 50, 200, 30), with: Nib.fixed)
        }
        let digest = nibReport(Nib.screen(fixed.joined() + Nib.label("Fares", in: narrow))).digest
        #expect(digest.map(\.finding.rule) == [.truncated, .fixedFont] && digest.map(\.others) == [0, 2])
    }
}
