import StoryboxSupport
import Testing

/// What an app's Swift says against a flaw.
@MainActor
struct AuditDoubtTests {
    private func lines(of rule: String, in files: [String: String]) -> [String] {
        Run("audit --all", files: files.merging(["Package.swift": ""]) { own, _ in own }).out
            .filter { $0.hasSuffix("[\(rule)]") }
    }

    private func severities(_ lines: [String]) -> [String] { lines.map { $0.contains(": error: ") ? "error" : "note" } }

    /// A cell with one control, whose outlet is `close`, and the class of that cell.
    private func cell(with control: String, members: String) -> [String: String] {
        [
            "App/FareCell.xib": """
            <document toolsVersion="22505" targetRuntime="iOS.CocoaTouch"><device id="retina4_7"/><objects>
            <view id='v' customClass='FareCell'><rect key='frame' x='0' y='0' width='300' height='90'/>
            <subviews>\(control)</subviews>
            <connections><outlet property='close' destination='b' id='o'/></connections></view></objects></document>
            """,
            "App/FareCell.swift": """
            import UIKit
            class FareCell: UIView {
            @IBOutlet var close: UIButton!
            \(members)
            }
            """,
        ]
    }

    private func button(_ attributes: String = "", side: Int = 44) -> String {
        """
        <button id='b' \(attributes)><rect key='frame' x='0' y='0' width='\(side)' height='\(side)'/>
        <state key='normal' title='\(side < 44 ? "X" : "")'/></button>
        """
    }

    @Test(arguments: [
        ("close.accessibilityLabel = name", "note"), ("close.setTitle(name, for: .normal)", "note"),
        ("// close.accessibilityLabel = name", "error"), ("accessibilityLabel = name", "error"),
    ])
    func codeThatWaitsForDataMayLabelAControl(line: String, severity: String) {
        let files = cell(with: button(), members: "func show(name: String) {\n\(line)\n}")
        #expect(severities(lines(of: "missing-label", in: files)) == [severity])
    }

    @Test(arguments: [
        ("", "error"), ("override func point(inside p: CGPoint, with e: UIEvent?) -> Bool { true }", "note"),
    ])
    func aClassMayTakeTouchesBeyondItsFrame(members: String, severity: String) {
        var files = cell(with: button("customClass='TinyButton'", side: 12), members: "")
        files["App/TinyButton.swift"] = "import UIKit\nclass TinyButton: UIButton {\n\(members)\n}"
        #expect(severities(lines(of: "target-size", in: files)) == [severity])
    }

    @Test(arguments: [("close.textColor = tint", "note"), ("let old = close.textColor", "error")])
    func codeThatWaitsForDataMayColourALabel(line: String, severity: String) {
        let label = """
            <label id='b' text='Fare'><rect key='frame' x='0' y='0' width='300' height='90'/>
            <color key='textColor' white='0.7' alpha='1'/></label>
            """
        let files = cell(with: label, members: "func show(tint: UIColor) {\n\(line)\n}")
        #expect(severities(lines(of: "contrast", in: files)) == [severity])
    }

    @Test(arguments: [
        ("", "error"), ("titleLabel?.lineBreakMode = .byWordWrapping", "note"),
        ("addSubview(UIView()); titleLabel?.lineBreakMode = .byWordWrapping", "note"),
    ])
    func aClassMayLetItsTitleWrap(setUp: String, severity: String) {
        let button = """
            <button id='b' customClass='WideButton'><rect key='frame' x='0' y='0' width='90' height='80'/>
            <fontDescription key='fontDescription' style='UICTFontTextStyleBody'/>
            <state key='normal' title='Buy now'/></button>
            """
        var files = cell(with: button, members: "")
        files["App/WideButton.swift"] =
            "import UIKit\nclass WideButton: UIButton { override func awakeFromNib() { \(setUp) } }"
        #expect(severities(lines(of: "truncated", in: files)) == [severity])
    }

    @Test(arguments: [(true, "error"), (false, "note")])
    func aButtonThatTakesNoTouchesNeedsNoSize(takesTouches: Bool, severity: String) {
        let source = """
            struct Card: View { var body: some View {
                Button {} label: { Color.red.frame(width: 9, height: 9) }.allowsHitTesting(\(takesTouches)) } }
            #Preview { Card() }
            """
        #expect(severities(lines(of: "target-size", in: ["Card.swift": source])) == [severity])
    }

    @Test func thePreviewsOfOneViewShareALineForLargerText() {
        let source = """
            struct Card: View { let isLate: Bool
                var body: some View { Group {
                    if isLate { Text("Late") }
                    else { Text("Early") } }.lineLimit(1).frame(width: 60) } }
            #Preview("Late") { Card(isLate: true) }
            #Preview("Early") { Card(isLate: false) }
            """
        let lines = Run("audit", files: ["Package.swift": "", "Card.swift": source]).out
        #expect(lines.map { $0.contains("1 more in this file [truncated]") } == [true], "\(lines)")
    }

    @Test func whatAPreviewPutsAroundAViewIsNotTheApps() {
        let source = """
            struct Card: View { var body: some View { Text("Fare").font(.system(size: 12)) } }
            #Preview {
                VStack { Card()
                    Text("Caption").font(.system(size: 9)) }
            }
            """
        let found = lines(of: "fixed-font", in: ["Card.swift": source])
        #expect(severities(found) == ["error", "note"])
        #expect(found.last?.contains("written in the preview") == true)
    }

    @Test(arguments: [
        ("", ".previewLayout(.fixed(width: 375, height: 80))", "note"), (".frame(width: 375)", "", "error"),
    ])
    func aSizeThatOnlyThePreviewSetsFailsNothing(own: String, ofPreview: String, severity: String) {
        let source = """
            struct Card: View { var body: some View {
                HStack { Spacer(); Text("Go").font(.system(size: 12)) }\(own) } }
            #Preview { Card()\(ofPreview) }
            """
        #expect(severities(lines(of: "clipped", in: ["Card.swift": source])) == [severity])
    }

    @Test(arguments: [("", ".background(Color.gray)", "note"), (".background(Color.gray)", "", "error")])
    func aBackgroundThatOnlyThePreviewPaintsFailsNothing(own: String, ofPreview: String, severity: String) {
        let source = """
            struct Card: View { var body: some View { Text("Fare").foregroundColor(Color(white: 0.3))\(own) } }
            #Preview { Card().preferredColorScheme(.light)\(ofPreview) }
            """
        #expect(severities(lines(of: "contrast", in: ["Card.swift": source])) == [severity])
    }

    @Test func textThatItsOwnPreviewHidesHasAnotherBackgroundInTheApp() {
        let source = """
            struct Card: View { var body: some View { Text("Fare").foregroundColor(.white) } }
            #Preview { Card() }
            """
        let found = lines(of: "contrast", in: ["Card.swift": source])
        #expect(severities(found) == ["note"] && found.first?.contains("another background") == true)
    }

    @Test(arguments: [("@ScaledMetric var size = 12.0", 0), ("let size = 12.0", 1)])
    func aFontThatCodeScalesIsNotFixed(size: String, count: Int) {
        let source = """
            struct Card: View { \(size)
                var body: some View { Text("Fare").font(.system(size: size)) } }
            #Preview { Card() }
            """
        #expect(lines(of: "fixed-font", in: ["Card.swift": source]).count == count)
    }

    @Test func anEmptyKeyNeedsNoTranslation() {
        let files = [
            "App/Card.swift": #"#Preview { VStack { Text(""); Text("Fare") } }"#,
            "App/en.lproj/Localizable.strings": #""" = ""; "Fare" = "Fare";"#,
            "App/de.lproj/Localizable.strings": #""z" = "Z";"#,
        ]
        #expect(lines(of: "missing-string", in: files).map { $0.contains("'Fare'") } == [true])
    }

    @Test func aHeadingWithinAPreviewDoesNotMakeItAWholeScreen() {
        let source = """
            struct Card: View { var body: some View { VStack {
                Text("Fares").accessibilityAddTraits(.isHeader)
                ForEach(0..<12) { Text("Row \\($0)") } } } }
            #Preview { Card() }
            """
        let lines = Run("audit", files: ["Package.swift": "", "Card.swift": source]).out
        #expect(lines.map { $0.contains("unless the app lets it scroll") } == [true], "\(lines)")
    }

    @Test func aTitleIsTheAppsAlthoughThePreviewSuppliesItsBar() {
        let source = """
            struct Card: View { var body: some View { Text("Go").navigationTitle("Timetable for all of the islands") } }
            #Preview { NavigationStack { Card() } }
            """
        #expect(severities(lines(of: "truncated", in: ["Card.swift": source])) == ["error"])
    }

    @Test func aDoubtfulNoteOnAPreviewIsOnlyCounted() {
        let source = """
            struct Card: View { var body: some View { Text("Fare").foregroundColor(.white) } }
            #Preview { Card() }
            """
        let run = Run("audit", files: ["Package.swift": "", "Card.swift": source])
        #expect(run.out.isEmpty && run.errors.contains("storybox: 1 not listed; --all lists each finding"))
    }

    @Test func aLongRunReportsItsProgress() {
        let files = Dictionary(uniqueKeysWithValues: (1...26).map { ("Stories/S\($0).xml", "<UIView/>") })
        #expect(Run("audit", files: files).errors.first == "storybox: audited 25 of 26 stories")
    }
}
