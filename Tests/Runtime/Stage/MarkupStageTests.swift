import StoryboxDesign
import StoryboxStage
import StoryboxTestSupport
import StoryboxUI
import Testing

/// Writes the text of the field `name` into the outlet that has the same name as the action.
private struct Echo: Owner {
    func receive(_ action: String, outlets: Outlets) { outlets[action].text = outlets["name"].text + "!" }
}

@MainActor
struct MarkupStageTests {
    @Test func aControlBindsBothWaysAndItsEventsAreLogged() throws {
        let stage = try Stage.markup(
            "<LMRowView><UIStepper id='n' value='$n' stepValue='0.1' onValueChanged='changed:'/><UILabel text='$n'/></LMRowView>",
            args: "<arg name='n' type='number' value='0.2'/>")
        try stage.use(0, .adjust(steps: 1))
        #expect(stage.texts == ["0.3"] && stage.args == ["n": "0.3"])
        #expect(stage.history == [#"move n | $n: "0.2" → "0.3""#, "changed"])
        stage.setArg("n", to: "7")
        #expect(stage.controls[0].behavior == .stepper(.init(7, from: 0, to: 100, step: 0.1)))
    }

    @Test func stateSurvivesATraitButNotAReset() throws {
        let stage = try Stage.markup("<UISwitch/>")
        try stage.use(0)
        stage.traits.appearance = .dark
        #expect(stage.controls[0].behavior == .toggle(isOn: true))
        stage.reset()
        #expect(stage.controls[0].behavior == .toggle(isOn: false) && stage.log.isEmpty)
    }

    @Test func controlsComeInReadingOrderWithoutTheDisabled() throws {
        let stage = try Stage.markup(
            """
            <LMColumnView>
              <LMRowView semanticContentAttribute="forceLeftToRight"><UISwitch id="a"/><UIButton id="b" title="B" height="20"/></LMRowView>
              <UISlider enabled="false"/><UITextField id="c"/>
            </LMColumnView>
            """)
        #expect(stage.controls.map(\.path.last) == ["a", "b", "c"])
        stage.traits.direction = .rightToLeft
        #expect(stage.controls.map(\.path.last) == ["b", "a", "c"])
    }

    @Test func segmentsAndRowsArePicked() throws {
        let rows = "<UITableViewCell textLabel.text='a' checked='true'/><UITableViewCell textLabel.text='b'/>"
        let table = try Stage.markup(
            "<LMTableView><?sectionSelectionMode singleCheckmark?>\(rows)<?sectionBreak?><?sectionSelectionMode multipleCheckmarks?>\(rows)</LMTableView>"
        )
        try table.use(1)
        try table.use(3)
        let picture = try Rendered(table.rendering).picture.split(separator: "\n").filter { !$0.contains("─") }
        #expect(picture.map { $0.contains("✓") } == [false, true, true, true])

        let segments = try Stage.markup(
            "<UISegmentedControl value='$v'><segment title='A' value='a'/><segment title='B' value='b'/></UISegmentedControl>",
            args: "<arg name='v' options='a,b'/>")
        try segments.use(1)
        #expect(segments.args == ["v": "b"] && segments.views.map(\.accessibility.isSelected) == [false, false, true])
    }

    @Test func anOwnerReadsAndSetsOutlets() throws {
        let stage = try Stage.markup(
            "<LMColumnView><UILabel id='out' text='-'/><UITextField id='name' onEditingChanged='out' onEditingDidEndOnExit='uot'/></LMColumnView>",
            owner: Echo())
        try stage.use(0, .edit("Hi"))
        #expect(stage.texts == ["Hi!", "Hi"])
        try stage.use(0, .submit)
        #expect(
            stage.rendering.diagnostics.map(\.message) == [
                "the owner asks for the outlet 'uot', but no view has that id; did you mean 'out'?"
            ])
    }

    @Test func secureTextIsInNeitherTheLogNorTheScene() throws {
        let stage = try Stage.markup("<UITextField id='p' secureTextEntry='true' text='$p'/>", args: "<arg name='p'/>")
        try stage.use(0, .edit("tide"))
        try stage.use(0, .edit("tides"))
        #expect(stage.history.last == #"type into p | $p: "••••" → "•••••""#)
        #expect(stage.texts == ["•••••"])
    }

    @Test func theLogKeepsEachSceneUpToItsLimit() throws {
        let stage = try Stage.markup("<UITextField/>")
        for count in 1...stage.logLimit + 5 { try stage.use(0, .edit("\(count)")) }
        #expect(stage.log.count == stage.logLimit && stage.log.first?.scene?.root.text?.setting.text == "6")
    }

    @Test func anInnerScrollViewScrollsToItsEndAndToAControl() throws {
        let stage = try Stage.markup(
            "<LMColumnView><LMScrollView height='40'><LMColumnView spacing='0'><UISwitch/><UIView height='100'/><UISwitch/></LMColumnView></LMScrollView></LMColumnView>"
        )
        let first = stage.controls[0].path
        let last = stage.controls[1].path
        func y(_ path: String) -> Double? { stage.views.first { $0.path == path }?.frame.y }
        #expect(stage.scroll(around: first, by: Point(x: 0, y: 999)) && y(last) == 9)
        #expect(!stage.scroll(around: first, by: Point(x: 0, y: 1)))
        stage.reveal(first)
        #expect(y(first) == 0)
    }

    @Test(
        arguments: [
            (
                "<tap text='Go'/><expect action='go'/><set id='f' value='x'/><type id='f' text='y'/><expect id='f' text='xy'/>",
                nil
            ),
            ("<expect text='Hi'/>", "expected the text 'Hi', but the story shows 'Go', 'No'"),
            ("<expect noText='Go'/>", "expected no text 'Go', but the story shows 'Go', 'No'"),
            ("<tap id='go'/><expect action='stop'/>", "expected the action 'stop', but the story sent 'go'"),
            ("<tap id='og'/>", "no view that is shown has the id 'og'; did you mean 'go'?"),
            ("<tap text='No'/>", "'No' is disabled"),
            ("<type id='go' text='a'/>", "go is not a text field"),
            ("<expect noID='go'/>", "expected no view with the id 'go', but it is shown"),
        ] as [(String, String?)])
    func plays(steps: String, failure: String?) throws {
        let stage = try Stage.markup(
            """
            <LMRowView><UIButton id="go" title="Go" onTouchUpInside="go"/><UIButton title="No" enabled="false"/><UITextField id="f"/></LMRowView>
            <play>\(steps)</play>
            """)
        // A second run must start afresh, and so end in the same way.
        for _ in 1...2 {
            let result = stage.playAll()
            #expect(result?.message == failure && (result?.location.line ?? 2) == 2)
        }
    }

    @Test(arguments: [
        ("<tpa id='a'/>", "unknown play step <tpa>; did you mean 'tap'?"),
        ("<type id='a'/>", "this step is written <type id text>"),
    ])
    func explainsABadStep(step: String, message: String) throws {
        #expect(try Stage.markup("<UIView/><play>\(step)</play>").rendering.diagnostics.map(\.message) == [message])
    }

    @Test func anArgThatFeedsASecureFieldThroughAnExpressionIsSecret() throws {
        let field = "<UITextField secureTextEntry='true' text='$uppercase:(pw)'/>"
        let stage = try Stage.markup(field, args: "<arg name='pw' value=''/><arg name='user' value=''/>")
        stage.setArg("pw", to: "hunter2")
        stage.setArg("user", to: "Ada")
        #expect(stage.publicArgs == ["user": "Ada"])
    }
}
