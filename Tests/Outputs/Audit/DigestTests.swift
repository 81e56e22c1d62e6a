import StoryboxAudit
import Testing

/// One cause is one line.
@MainActor
struct DigestTests {
    private func sizes(ofLinesFor rule: String, in files: [String: String]) -> [Int] {
        report(of: files).digest.filter { $0.finding.rule.rawValue == rule }.map { $0.others + 1 }
    }

    private func label(_ color: String, on background: String) -> String {
        "<UILabel text='Hi' font='body' textColor='\(color)' backgroundColor='\(background)'/>"
    }

    @Test func fixedFontsAreOneDecision() {
        let files = [
            "Stories/A.xml": column("<UILabel text='A'/>", "<UILabel text='B' font='System 13'/>"),
            "App/Fare.xib": Nib.screen(Nib.label("Fare", with: Nib.fixed)),
        ]
        let digest = report(of: files).digest
        #expect(digest.map(\.others) == [2] && digest.first?.filesOfOthers == ["Stories/A.xml", "App/Fare.xib"])
    }

    @Test func eachColourThatMustChangeIsOneLine() {
        let files = [
            "Stories/A.xml": column(label("#aaaaaa", on: "white"), label("#bbbbbb", on: "white")),
            "Stories/B.xml": label("#aaaaaa", on: "#f0f0f0"),
            "Stories/C.xml": column(label("white", on: "#a0a0ff"), label("white", on: "#ffa0a0")),
        ]
        #expect(sizes(ofLinesFor: "contrast", in: files) == [2, 1, 1, 1])
    }

    @Test func coloursThatWereNotAdaptedToDarkModeAreOneDecision() {
        let files = [
            "Stories/A.xml": column(label("#202020", on: "systemBackground"), label("label", on: "#f0f0f0")),
            "Stories/B.xml": label("label", on: "white"),
            "Stories/C.xml": label("#0060d0", on: "systemBackground"),
        ]
        #expect(sizes(ofLinesFor: "contrast", in: files) == [3, 1])
    }

    @Test func eachSortOfControlWithNoLabelIsOneLine() {
        let files = ["Stories/A.xml": column("<UISlider/>", "<UISwitch/>"), "Stories/B.xml": "<UISlider/>"]
        #expect(sizes(ofLinesFor: "missing-label", in: files) == [2, 1])
    }

    @Test func aControlThatLargerTextSqueezesIsPartOfThatLackOfRoom() {
        let story = """
            <LMColumnView width='185'>
            <UILabel text='Departures' font='body'/>
            <LMRowView><UILabel text='Volume' font='body' horizontalContentCompressionResistancePriority='1000'/>
            <UISlider accessibilityLabel='Volume' height='44' weight='1'/></LMRowView>
            </LMColumnView>
            """
        let found = report(of: ["Stories/A.xml": story])
        #expect(found.entries(of: .targetSize).map(\.finding.fails) == [true])
        #expect(found.digest.filter(\.finding.fails).map(\.finding.rule) == [.truncated])
    }

    @Test func theTitlesOfOneClassOfButtonAreOneLine() {
        func screen(class name: String) -> String {
            let title = "\(Nib.body)<state key='normal' title='Ticket'/>"
            return Nib.screen("<button id='b' customClass='\(name)'>\(Nib.frame(y: 100, 70, 90))\(title)</button>")
        }
        let files = [
            "App/A.xib": screen(class: "WideButton"), "App/B.xib": screen(class: "WideButton"),
            "App/C.xib": screen(class: "FlatButton"),
        ]
        #expect(sizes(ofLinesFor: "truncated", in: files) == [2, 1])
    }

    @Test func anErrorIsNotFoldedIntoANoteAndComesFirst() {
        let files = ["Stories/A.xml": "<UISearchBar placeholder='Port'/>", "Stories/B.xml": "<UILabel text='B'/>"]
        let digest = report(of: files).digest
        #expect(digest.first?.finding.fails == true && digest.first?.others == 0)
        #expect(digest.count { $0.finding.rule == .fixedFont } == 2)
    }

    @Test func aConflictThatWasCopiedIsOneLine() {
        func box(_ id: String, width: Int) -> String {
            "<BoxView width='100'><UIView id='\(id)' box.width='\(width)' box.height='9'/></BoxView>"
        }
        let story = column(box("photo", width: 200), box("video", width: 200), box("map", width: 300))
        #expect(sizes(ofLinesFor: "conflict", in: ["Stories/A.xml": story]) == [2, 1])
    }

    @Test func anAppsNotesWaitUntilItsErrorsAreMended() {
        let doubtful = Nib.label("Fares", "customClass='BrandLabel'", in: Nib.frame(y: 100, 60, 80))
        let fixed = Nib.label("Zone", id: "b", in: Nib.frame(y: 400, 200, 30), with: Nib.fixed)
        #expect(nibReport(Nib.screen(doubtful + fixed)).digest.map(\.finding.rule) == [.fixedFont])
        #expect(nibReport(Nib.screen(doubtful)).digest.map(\.finding.rule) == [.truncated])
    }

    @Test func textThatIsLostInItsOwnTraitsKeepsItsLine() {
        func label(_ text: String, width: Int) -> String { "<UILabel text='\(text)' font='body' width='\(width)'/>" }
        let story = column(
            label("Timetable", width: 30), label("Departures", width: 30), label("Oban", width: 60),
            label("Mull", width: 60))
        #expect(sizes(ofLinesFor: "truncated", in: ["Stories/A.xml": story]) == [1, 1, 2])
    }

    @Test func translationsAreOneLineButEachUnknownKeyHasItsOwn() {
        let labels = ["a", "b", "x", "y"].map { "<UILabel text='@\($0)' font='body'/>" }
        let files = [
            "Stories/A.xml": column(labels.joined(separator: "\n")),
            "Stories/en.lproj/Localizable.strings": #""a" = "A"; "b" = "B";"#,
            "Stories/de.lproj/Localizable.strings": #""z" = "Z";"#,
            "Stories/fr.lproj/Localizable.strings": #""z" = "Z";"#,
        ]
        #expect(sizes(ofLinesFor: "missing-string", in: files) == [4, 1, 1])
    }
}
