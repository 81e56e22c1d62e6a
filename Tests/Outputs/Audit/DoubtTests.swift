import StoryboxAudit
import Testing

/// What an app's other files, or a second look, say against a flaw in one of its documents.
@MainActor
struct DoubtTests {
    private let narrow = Nib.frame(y: 100, 60, 80)

    private func project(building name: String) -> String {
        "{ objects = { R = { files = (\n\t\tF1 /* \(name) in Resources */,\n); }; }; }"
    }

    @Test(arguments: [("port.text = fare.port;", "note"), ("other.text = fare.port;", "error")])
    func textThatCodeReplacesIsSampleData(line: String, severity: String) {
        let screen = Nib.screen(Nib.label("Tickets", in: narrow), with: Nib.outlet("port", to: "a"))
        let lines = report(of: ["App/Fare.xib": screen, "App/Fare.m": line]).lines()
        #expect(lines.map { $0.hasPrefix(severity) } == [true])
        #expect(lines.map { $0.contains("but the app's code may give it other text") } == [severity == "note"])
    }

    @Test(arguments: [("[port setFont:font];", "note"), ("[other setFont:font];", "error")])
    func aFontThatCodeReplacesIsNotTheApps(line: String, severity: String) {
        let screen = Nib.screen(Nib.label("Tickets", with: Nib.fixed), with: Nib.outlet("port", to: "a"))
        let lines = report(of: ["App/Fare.xib": screen, "App/Fare.m": line]).lines(.fixedFont)
        #expect(lines.map { $0.hasPrefix(severity) } == [true])
    }

    @Test(arguments: [("fareStatusLabel", 100, "note"), ("fareStatusLabel", 300, "error"), ("Sold out", 100, "error")])
    func sampleTextMayTakeItsNeighboursRoom(neighbour: String, y: Int, severity: String) {
        let other = Nib.label(neighbour, id: "b", in: Nib.frame(x: 70, y: y, 200, 80), with: Nib.fixed)
        let lines = nibReport(Nib.screen(Nib.label("Tickets", in: narrow) + other)).lines()
        #expect(lines.map { $0.hasPrefix(severity) } == [true], "\(lines)")
    }

    @Test(arguments: [
        ("", 300, "error"), ("userInteractionEnabled='NO'", 300, "note"), ("clipsSubviews='YES'", 0, "note"),
    ])
    func aButtonThatCannotBeTouchedNeedsNoSize(ofPanel: String, panelWidth: Int, severity: String) {
        let button = "<button id='b'>\(Nib.frame(12, 12))<state key='normal' title='X'/></button>"
        let panel = "<view id='p' \(ofPanel)>\(Nib.frame(panelWidth, 90))<subviews>\(button)</subviews></view>"
        #expect(nibReport(Nib.screen(panel)).lines(.targetSize).map { $0.hasPrefix(severity) } == [true])
    }

    @Test(arguments: [("switch", "note"), ("slider", "error")])
    func onlyASwitchKeepsItsWidthWhenItIsSqueezed(tag: String, severity: String) {
        let control = "<\(tag) id='s'>\(Nib.frame(y: 100, 10, 31))</\(tag)>"
        #expect(nibReport(Nib.screen(control)).lines(.targetSize).map { $0.hasPrefix(severity) } == [true])
    }

    @Test(arguments: [("Fare.xib", "error"), ("Other.xib", "note")])
    func aDocumentThatNoTargetBuildsFailsNothing(built: String, severity: String) {
        let files = [
            "Ferry.xcodeproj/project.pbxproj": project(building: built),
            "App/Fare.xib": Nib.screen(Nib.label("Fare", with: Nib.fixed)),
        ]
        #expect(report(of: files).lines(.fixedFont).map { $0.hasPrefix(severity) } == [true])
    }

    @Test(arguments: [
        ("App/Home.m", "[Fare new];", "error"), ("App/Info.plist", "<string>Fare</string>", "error"),
        ("App/Home.m", "[Fares new];", "note"), ("App/Fare+Layout.m", "[Fare new];", "note"),
    ])
    func aDocumentThatNothingNamesFailsNothing(file: String, text: String, severity: String) {
        let files = [
            "Ferry.xcodeproj/project.pbxproj": project(building: "Fare~ipad.xib"), "App/Fare.m": "@implementation Fare",
            "App/Fare~ipad.xib": Nib.screen(Nib.label("Fare", with: Nib.fixed)), file: text,
        ]
        #expect(report(of: files).lines(.fixedFont).map { $0.hasPrefix(severity) } == [true])
    }

    @Test(arguments: [("", "error"), ("- (CGSize)preferredContentSize {", "note")])
    func aPopoverIsNotAsWideAsTheDevice(line: String, severity: String) {
        let width = "<constraints><constraint firstAttribute='width' constant='375' id='w'/></constraints>"
        let bar = "<view id='b' translatesAutoresizingMaskIntoConstraints='NO'>\(Nib.frame(375, 9))\(width)</view>"
        let pins = ["leading", "trailing", "top", "bottom"].map {
            "<constraint firstItem='b' firstAttribute='\($0)' secondItem='root' secondAttribute='\($0)' id='\($0)'/>"
        }
        let screen = Nib.screen(bar, with: "<constraints>\(pins.joined())</constraints>")
        let lines = report(of: ["App/Fare.xib": screen, "App/Fare.m": line]).lines(.conflict)
        #expect(lines.map { $0.hasPrefix(severity) } == [true])
    }

    @Test(arguments: ["Kit/Package.swift", "Kit/Kit.podspec"])
    func aLibraryBuildsItsOwnDocuments(manifest: String) {
        let files = [
            "Ferry.xcodeproj/project.pbxproj": project(building: "Other.xib"), manifest: "",
            "Kit/Views/Fare.xib": Nib.screen(Nib.label("Fare", with: Nib.fixed)),
        ]
        #expect(report(of: files).lines(.fixedFont).map { $0.hasPrefix("error") } == [true])
    }

    @Test func aSymbolMayHaveALabelOfItsOwn() {
        let state = "<state key='normal' image='xmark' catalog='system'/>"
        let button = "<button id='b'>\(Nib.frame(y: 100, 44, 44))\(state)</button>"
        #expect(
            nibReport(Nib.screen(button)).lines(.missingLabel)
                == ["note: UIButton has no label for VoiceOver, but iOS has labels of its own for many symbols"])
    }

    @Test(arguments: [("|", "note"), ("Fare", "error")])
    func anOrnamentNeedsNoContrast(text: String, severity: String) {
        let label = Nib.label(text, with: Nib.body + "<color key='textColor' white='0.7' alpha='1'/>")
        #expect(nibReport(Nib.screen(label)).lines(.contrast).map { $0.hasPrefix(severity) } == [true])
    }

    @Test(arguments: [("", "note"), ("<color key='backgroundColor' white='0.5' alpha='0.5'/>", "error")])
    func framesThatMeetWhereNothingIsDrawnAreANote(fill: String, severity: String) {
        let bottom = "<autoresizingMask key='autoresizingMask' flexibleMinY='YES'/>"
        let hint = Nib.label("Scan a ticket", in: Nib.frame(y: 399, 200, 30), with: Nib.fixed + bottom)
        let button = "<button id='b'>\(Nib.frame(y: 290, 200, 50))\(fill)</button>"
        #expect(nibReport(Nib.screen(button + hint)).lines(.overlap).map { $0.hasPrefix(severity) } == [true])
    }

    /// A label in the middle of a view that is 30 pt high, and cuts off what lies beyond.
    @Test(arguments: [(false, "note"), (true, "error")])
    func aFreeFormViewMayBeGivenMoreHeight(fixesLabel: Bool, severity: String) {
        let height = "<constraints><constraint firstAttribute='height' constant='20' id='h'/></constraints>"
        let label = Nib.label(
            "Go", "translatesAutoresizingMaskIntoConstraints='NO'", in: Nib.frame(y: 5, 30, 20),
            with: Nib.body + (fixesLabel ? height : ""))
        let centring = ["centerX", "centerY"].map {
            "<constraint firstItem='a' firstAttribute='\($0)' secondItem='v' secondAttribute='\($0)' id='\($0)'/>"
        }
        let view = """
            <view id='v' clipsSubviews='YES'>\(Nib.frame(300, 30))<subviews>\(label)</subviews>
            <constraints>\(centring.joined())</constraints></view>
            """
        let lines = nibReport(Nib.document(view)).lines()
        #expect(lines.map { $0.hasPrefix(severity) } == [true], "\(lines)")
    }
}
