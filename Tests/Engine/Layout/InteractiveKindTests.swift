import StoryboxDesign
import StoryboxLayout
import StoryboxScene
import Testing

/// A control that exists only here: a row of stars that is as wide as its rating.
private struct RatingView: ControlKind, BoxLayout {
    var stars = 1.0
    var isLocked = false

    static let properties: Properties<RatingView> = ["stars": .stored(\.stars)]
    static let valueProperty: String? = "stars"

    var behavior: ControlBehavior? { isLocked ? nil : .stepper(NumberRange(stars, from: 0, to: 5, step: 1)) }

    func size(of box: LayoutBox, in proposal: Proposal) -> Size { Size(width: 20 * stars, height: 20) }
}

/// A view that exists only here. Each of its children is a button that hides itself.
private struct BubbleSheet: InteractiveKind, BoxLayout {
    func controls(in view: ViewNode) -> [Control] {
        view.children.indices.map { index in
            Control(.button, child: index) { _ in
                var response = ControlResponse(sending: ["onPop"], from: index)
                response.set("hidden", to: .bool(true), child: index)
                return response
            }
        }
    }

    func size(of box: LayoutBox, in proposal: Proposal) -> Size { Size(width: 100, height: 100) }
}

struct InteractiveKindTests {
    /// It knows only the protocol, as a stage does.
    private func controls(of view: ViewNode) throws -> [Control] {
        try #require(view.kind as? any InteractiveKind).controls(in: view)
    }

    private func scene(of view: ViewNode, after response: ControlResponse) throws -> Scene {
        var changed = view
        for change in response.changes {
            if let child = change.child {
                try changed.children[child].set(change.property, to: change.value)
            } else {
                try changed.set(change.property, to: change.value)
            }
        }
        return Scene(changed, traits: Traits())
    }

    @Test func aControlChangesItsValueAndSendsUIKitsEvents() throws {
        let view = ViewNode(RatingView(), name: "Rating")
        let control = try #require(try controls(of: view).first)
        #expect(control.child == nil)
        #expect(control.behavior == .stepper(NumberRange(1, from: 0, to: 5, step: 1)))

        let response = control.answer(.change(.number(3)))
        #expect(response.events == ["onValueChanged", "onPrimaryActionTriggered", "onAllEvents"])
        #expect(try scene(of: view, after: response).root.frame.width == 60)
    }

    @Test func aPressChangesNoValue() throws {
        let control = try #require(try controls(of: ViewNode(RatingView(), name: "Rating")).first)
        let response = control.answer(.press)
        #expect(response.changes.isEmpty)
        #expect(response.events.contains("onTouchUpInside"))
    }

    @Test func aControlWithNoBehaviorDoesNotRespond() throws {
        #expect(try controls(of: ViewNode(RatingView(isLocked: true), name: "Rating")).isEmpty)
    }

    @Test func aKindCanMakeAControlOfEachChild() throws {
        let bubbles = ["a", "b", "c"].map { id in ViewNode(RatingView(), name: "Bubble").with { $0.id = id } }
        let sheet = ViewNode(BubbleSheet(), name: "Sheet", children: bubbles)
        let controls = try controls(of: sheet)
        try #require(controls.map(\.child) == [0, 1, 2])

        let response = controls[1].answer(.press)
        #expect(response.events == ["onPop"])
        #expect(response.sender == 1)
        #expect(try scene(of: sheet, after: response).root.children.map(\.id) == ["a", "c"])
    }
}
