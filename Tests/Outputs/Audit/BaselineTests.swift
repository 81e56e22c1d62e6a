import StoryboxAudit
import Testing

@MainActor
struct BaselineTests {
    private let fixed = "<UILabel text='Fare'/>"

    private func narrow(_ width: Int, _ attributes: String = "text='Timetable'") -> String {
        "<UILabel \(attributes) font='body' width='\(width)'/>"
    }

    /// What is new and what is gone after an edit. The baseline goes through its text, as it does between two runs.
    private func changes(from before: [String: String], to after: [String: String]) throws -> [String] {
        let text = Baseline(recording: report(of: before), selection: nil).text
        let comparison = try Baseline(text: text, file: "known.json").compare(with: report(of: after))
        let new = comparison.remaining.entries.map { "new \($0.finding.rule.rawValue) at \($0.finding.location.line)" }
        return new + comparison.unused.map { "gone \($0.name)" }
    }

    private func changes(from before: String, to after: String, in file: String = "Stories/A.xml") throws -> [String] {
        try changes(from: [file: before], to: [file: after])
    }

    @Test func theFileHasALineForEachFlawInAFixedOrder() {
        let views = [fixed, narrow(100, "id='title' text='Timetable'"), fixed, "<UISwitch accessibilityLabel='On'/>"]
        let texts = [views, views.reversed()].map { views in
            Baseline(recording: report(of: ["Stories/A.xml": column(views.joined(separator: "\n"))]), selection: nil)
                .text
        }
        let expected = """
            {
              "storybox-audit-baseline": 1,
              "findings": {
                "Stories/A.xml": [
                  {"rule":"fixed-font","name":"“Fare”"},
                  {"rule":"fixed-font","name":"“Fare”"},
                  {"rule":"target-size","name":"UISwitch “On”","minor":true},
                  {"rule":"truncated","name":"“Timetable”","id":"title","when":"in larger text"}
                ]
              }
            }

            """
        #expect(texts == [expected, expected])
    }

    @Test func movedLinesAndOtherNumbersAreNotNew() throws {
        func story(side: Int, grey: String, width: Int) -> String {
            column(
                "<UIButton systemImage='xmark' width='\(side)' height='\(side)'/>",
                "<UILabel text='A' font='System \(side / 2)' textColor='\(grey)' backgroundColor='white'/>",
                narrow(width),
                "<BoxView width='100'><UIView box.width='\(width * 2)' box.height='9'/></BoxView>")
        }
        let before = story(side: 30, grey: "#aaaaaa", width: 130)
        #expect(report(of: ["Stories/A.xml": before]).entries.count == 6)
        #expect(try changes(from: before, to: "\n\n" + story(side: 28, grey: "#ababab", width: 100)) == [])
    }

    @Test func aSecondFlawLikeAKnownOneIsNew() throws {
        #expect(try changes(from: column(fixed), to: column(fixed, fixed)) == ["new fixed-font at 3"])
    }

    @Test func aMendedFlawLeavesNoRoomForAnother() throws {
        #expect(try changes(from: fixed, to: "<UILabel text='Port'/>") == ["new fixed-font at 1", "gone “Fare”"])
    }

    @Test func aFlawThatNeedsLessToShowIsNew() throws {
        #expect(try changes(from: narrow(100), to: narrow(30)) == ["new truncated at 1"])
        #expect(try changes(from: narrow(30), to: narrow(100)) == [])
    }

    @Test func aNoteThatBecomesAnErrorIsNew() throws {
        func label(_ color: String) -> String { "<UILabel text='A' font='body' textColor='\(color)'/>" }
        #expect(try changes(from: label("secondaryLabel"), to: label("#eeeeee")) == ["new contrast at 1"])
    }

    @Test func anotherSeverityInTheSettingsMakesNothingNew() throws {
        let story = ["Stories/A.xml": "<UISwitch accessibilityLabel='On'/>"]
        var raised = story
        raised["storybox.json"] = #"{"audit": {"rules": {"target-size": "error"}}}"#
        #expect(try changes(from: story, to: raised) == [])
    }

    @Test func aViewWithAnIDIsKnownByIt() throws {
        func screen(_ text: String, id: String) -> String {
            Nib.screen(Nib.label(text, id: id, in: Nib.frame(y: 100, 375, 30), with: Nib.fixed))
        }
        #expect(try changes(from: screen("Fare", id: "a"), to: screen("Price", id: "a"), in: "A.xib") == [])
        #expect(
            try changes(from: screen("Fare", id: "a"), to: screen("Fare", id: "b"), in: "A.xib")
                == ["new fixed-font at 3", "gone “Fare”"])
    }

    @Test func aNewTranslationDoesNotRenameAFlaw() throws {
        func project(german: String) -> [String: String] {
            [
                "Stories/A.xml": narrow(100, "text='@go'"), "Stories/en.lproj/Localizable.strings": #""go" = "Go";"#,
                "Stories/de.lproj/Localizable.strings": #""go" = "\#(german)";"#,
            ]
        }
        #expect(try changes(from: project(german: "Weiter zur Kasse"), to: project(german: "Jetzt weitergehen")) == [])
    }

    @Test func anotherStoryOfAFlawedComponentIsNotNew() throws {
        let before = [
            "Stories/Tag.xml": "<component name='Tag'><LMRowView>\(fixed)</LMRowView></component>",
            "Stories/B.xml": column("<Tag/>"),
        ]
        var after = before
        after["Stories/A.xml"] = column("<Tag/>")
        #expect(try changes(from: before, to: after) == [])
    }

    private func constrained(_ lines: String...) -> String {
        "<ConstraintView width='300' height='300'>\n\(lines.joined(separator: "\n"))\n</ConstraintView>"
    }

    private func label(_ id: String, top: Int) -> String {
        "<UILabel id='\(id)' text='Zone \(id)' font='body'/><constraint first='\(id).leading' second='leading'/>"
            + "<constraint first='\(id).top' second='top' constant='\(top)'/>"
    }

    @Test func anOverlapIsKnownByBothViewsInEitherOrder() throws {
        let before = constrained(label("a", top: 0), label("b", top: 200), label("c", top: 0))
        let reordered = constrained(label("c", top: 0), label("b", top: 200), label("a", top: 0))
        let moved = constrained(label("a", top: 0), label("b", top: 200), label("c", top: 200))
        #expect(try changes(from: before, to: reordered) == [])
        #expect(try changes(from: before, to: moved) == ["new overlap at 4", "gone “Zone a” and “Zone c”"])
    }

    @Test func aConflictIsKnownWhicheverConstraintIsBroken() throws {
        let box = "<UIView id='box' height='9'/><constraint first='box.top' second='top'/>"
        let leading = "<constraint first='box.leading' second='leading'/>"
        let trailing = "<constraint first='box.trailing' second='trailing'/>"
        let width = "<constraint first='box.width' constant='200'/>"
        let before = constrained(box, leading, trailing, width)
        #expect(report(of: ["Stories/A.xml": before]).entries(of: .conflict).count == 1)
        #expect(try changes(from: before, to: constrained(box, leading, width, trailing)) == [])
    }

    @Test func anyTextSurvivesTheFile() throws {
        let label = #"<UILabel text='"\ &#9;😀 */ //'/>"#
        let baseline = Baseline(recording: report(of: ["Stories/É \"1\".xml": label]), selection: "--story '*'")
        #expect(try Baseline(text: baseline.text, file: "") == baseline && baseline.entries.count == 1)
    }

    @Test(arguments: [
        ("\"findings\": {\n<<<<<<< HEAD\n}}", 3, "it has a conflict from a merge"),
        ("\"findings\": {\"A\": [],\n\"A\": []}}", 3, "it lists 'A' twice"),
        (
            "\"findings\": {\n\"A\": [{\"rule\": \"clipped\"}]}}", 3,
            #"in entry 1 of this list, "rule" and "name" must be text"#
        ),
        ("\"findings\": {\n\"A\": [{\"rule\": \"cliped\", \"name\": \"\"}]}}", 3, "did you mean 'clipped'?"),
        ("\"findings\": {\n\"A\": 1}}", 3, "the findings of a file must be a list"),
        ("\"findings\": []}", 2, #""findings" must be an object"#),
        ("\"findings\": {\"A", 2, "this string is never closed"),
    ])
    func damageIsReportedAtItsLine(rest: String, line: Int, ending: String) {
        let fault = #expect(throws: BaselineFault.self) {
            try Baseline(text: "{\"storybox-audit-baseline\": 1,\n" + rest, file: "known.json")
        }
        #expect(
            fault?.location.line == line && fault?.message.hasSuffix(ending) == true, "\(String(describing: fault))")
    }
}
