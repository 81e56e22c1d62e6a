import StoryboxAudit
import Testing

@MainActor
struct RuleTests {
    @Test func truncated() throws {
        let strings = ["en": #""go" = "Go";"#, "de": #""go" = "Weitergehen";"#]
        // The German word is about 96 pt wide at 17 pt, and a ninth wider at xl.
        #expect(
            try audit(.truncated, "<UILabel text='@go' font='body' width='100'/>", strings: strings)
                == ["error: “Weitergehen” is truncated (from xl, in German)"])
        #expect(try audit(.truncated, "<UILabel text='A few words' font='body' width='90' numberOfLines='0'/>") == [])
    }

    @Test func theSmallestDeviceIsSwept() throws {
        let label = "<UILabel text='\(String(repeating: "0", count: 33))'/>"
        #expect(try audit(.truncated, label).map { $0.suffix(13) } == ["(on iphone-5)"])
    }

    @Test func guessesFailNothing() throws {
        #expect(try findings(in: "<UILabel text='$customer.name' width='10'/>") == [])
        #expect(
            try audit(.truncated, "<UILabel text='Timetable' font='Futura 17' width='30'/>")
                == ["note: “Timetable” is truncated"])
    }

    @Test func clipped() throws {
        // Body text is 23 pt at xxxl and 28 pt at ax1.
        #expect(
            try audit(.clipped, "<UILabel text='Hi' font='body' height='22'/>")
                == ["error: “Hi” is taller than its frame (from ax1)"])
        func box(_ clips: Bool) -> String {
            "<BoxView width='60' height='60' clipsToBounds='\(clips)'><UILabel text='Hi' box.top='50' box.bottom='none'/></BoxView>"
        }
        #expect(try audit(.clipped, box(true)) == ["error: “Hi” is cut off"])
        #expect(try audit(.clipped, box(false)) == [])
        let long = "<LMColumnView><LMSpacer height='2000'/><UILabel text='End'/></LMColumnView>"
        #expect(try audit(.clipped, "<LMScrollView fitToWidth='true'>\(long)</LMScrollView>") == [])
    }

    @Test func theBlankSpaceOfALineMayBeCutOff() throws {
        // A line of 60 pt text is about 72 pt high.
        func box(top: Int) -> String {
            "<BoxView width='200' height='200' clipsToBounds='true'>"
                + "<UILabel text='Hi' font='System 60' box.top='\(top)' box.bottom='none'/></BoxView>"
        }
        #expect(try audit(.clipped, box(top: -5)) == [])
        #expect(try audit(.clipped, box(top: -15)) == ["error: “Hi” is cut off"])
    }

    @Test func aControlMayLoseALittleOfItsPadding() throws {
        func box(top: Int) -> String {
            "<BoxView width='200' height='200' clipsToBounds='true'>"
                + "<UIButton title='Go' height='100' box.top='\(top)' box.bottom='none'/></BoxView>"
        }
        #expect(try audit(.clipped, box(top: -10)) == [])
        #expect(try audit(.clipped, box(top: -30)) == ["error: UIButton “Go” is cut off"])
    }

    @Test func aLongConflictGivesOnlyTheLinesOfTheOtherConstraints() throws {
        let markup = """
            <ConstraintView width="100" height="99"><UIView id="departureBoard"/>
            <constraint first="departureBoard.leading" second="leading"/>
            <constraint first="departureBoard.trailing" second="trailing"/>
            <constraint first="departureBoard.width" constant="200"/></ConstraintView>
            """
        let conflict = try #require(try findings(in: markup).first { $0.rule == .conflict })
        #expect(
            conflict.message
                == "conflicting constraints: 'departureBoard.width = 200' cannot hold with 3 others (lines 1, 2, 3)")
        #expect(conflict.explanation?.contains("'departureBoard.leading = ConstraintView.leading' (line 2)") == true)
    }

    @Test func overlap() throws {
        let labels = "<UILabel text='One'/><UILabel text='Two'/>"
        #expect(
            try audit(.overlap, "<LMColumnView spacing='-10'>\(labels)</LMColumnView>") == [
                "error: “Two” overlaps “One”"
            ])
        #expect(try audit(.overlap, "<LMColumnView spacing='0'>\(labels)</LMColumnView>") == [])
        #expect(try audit(.overlap, "<LMLayerView>\(labels)</LMLayerView>") == [])
    }

    @Test func conflict() throws {
        func box(_ width: String) -> String {
            "<BoxView width='100'><UIView box.width='\(width)' box.height='9'/></BoxView>"
        }
        #expect(try audit(.conflict, box("200")).map { $0.prefix(30) } == ["error: conflicting constraints"])
        #expect(try audit(.conflict, box("200@750")) == [])
    }

    /// On white, #767676 is the lightest grey that passes AA, and #949494 the lightest for large text.
    @Test func contrast() throws {
        func label(_ color: String, size: Int = 17) -> String {
            "<UILabel text='Hi' textColor='\(color)' backgroundColor='white' font='System \(size)'/>"
        }
        #expect(
            try audit(.contrast, label("#777777"))
                == ["error: “Hi” has a contrast of 4.47:1, #777777 on #ffffff, and needs 4.5:1"])
        #expect(try audit(.contrast, label("#767676")) + audit(.contrast, label("#949494", size: 18)) == [])
        #expect(
            try audit(.contrast, label("label"))
                == ["error: “Hi” has a contrast of 1:1, #ffffff on #ffffff, and needs 4.5:1 (in dark mode)"])
        #expect(try audit(.contrast, "<UIButton title='Hi' titleColor='#eeeeee' enabled='false'/>") == [])
    }

    @Test func targetSize() throws {
        func button(_ side: Int) -> String { "<UIButton systemImage='xmark' width='\(side)' height='\(side)'/>" }
        #expect(try audit(.targetSize, button(30)) == ["error: UIButton is 30 × 30 pt, and a finger needs 44 × 44"])
        #expect(try audit(.targetSize, button(44)) == [])
    }

    @Test func missingLabel() throws {
        #expect(
            try audit(.missingLabel, "<UIButton id='close' systemImage='xmark'/>")
                == ["error: UIButton #close has no label for VoiceOver"])
        #expect(try audit(.missingLabel, "<UIButton systemImage='xmark' accessibilityLabel='Close'/>") == [])
    }

    @Test func fixedFont() throws {
        #expect(
            try audit(.fixedFont, "<UILabel text='Hi' font='System 13'/>")
                == ["error: “Hi” does not follow the text size: its font is System 13 regular"])
        #expect(try audit(.fixedFont, "<UILabel text='Hi' font='footnote'/>") == [])
    }

    @Test func notMirrored() throws {
        func row(_ attribute: String) -> String {
            "<LMRowView semanticContentAttribute='\(attribute)'><UILabel text='A'/><UILabel text='B'/></LMRowView>"
        }
        let arabic = ["ar": #""a" = "أ";"#]
        #expect(
            try audit(.notMirrored, row("forceLeftToRight"), strings: arabic) == [
                "error: “A” does not change sides (right to left)"
            ])
        #expect(try audit(.notMirrored, row("unspecified")) + audit(.notMirrored, row("playback")) == [])
        #expect(
            try audit(.notMirrored, "<UILabel text='A' width='90' textAlignment='left'/>", strings: arabic)
                == ["error: “A” stays aligned to the left (right to left)"])
    }

    @Test func missingString() throws {
        let strings = ["en": #""a" = "A"; "b" = "B";"#, "de": #""a" = "Ä";"#]
        func label(_ key: String) throws -> [String] {
            try audit(.missingString, "<UILabel text='@\(key)'/>", strings: strings)
        }
        #expect(try label("a") == [])
        #expect(try label("b") == ["error: the string 'b' has no translation (in German)"])
        #expect(try label("c") == ["error: the string 'c' is in no table"])
    }

    @Test(arguments: [
        "<UILabel text='Hi' font='body' textColor='secondaryLabel'/>", "<UIButton style='systemButton' title='Go'/>",
        "<UIButton configuration='filled' title='Go'/>", "<UIButton configuration='tinted' title='Go'/>",
        "<UISwitch accessibilityLabel='Alerts'/>", "<UIStepper/>", "<UIDatePicker/>",
        "<UITextField placeholder='Name' borderStyle='roundedRect'/>", "<UISearchBar placeholder='Search'/>",
        "<UISegmentedControl><segment title='A'/><segment title='B'/></UISegmentedControl>",
    ])
    func stockIOSDoesNotFail(markup: String) throws {
        #expect(try findings(in: markup).filter(\.fails).map(\.summary) == [])
    }

    @Test func anAmbiguousLayoutIsOneNote() throws {
        let markup = """
            <ConstraintView width="99" height="99"><ConstraintView id="card"><UILabel text="Oban" font="body"/></ConstraintView>
            <constraint first="card.top" second="top"/><constraint first="card.leading" second="leading"/>
            <constraint first="card.height" second="height"/></ConstraintView>
            """
        #expect(
            try audit(.ambiguous, markup) == ["note: the constraints do not decide the width of ConstraintView #card"])
    }
}
