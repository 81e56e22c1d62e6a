import StoryboxAudit
import StoryboxCatalog
import StoryboxDesign
import StoryboxLayout
import StoryboxProject
import StoryboxStory
import StoryboxSupport
import StoryboxTestSupport
import StoryboxViewKinds
import Testing

/// Findings in an evaluated story that rest on what Storybox guessed.
@MainActor
struct GuessTests {
    private struct FixedSource: StorySource {
        let root: ViewNode

        func text(in project: Project) -> String { "" }
        func view(for context: StoryContext, diagnostics: inout [Diagnostic]) -> ViewNode { root }
    }

    private let place = StoryboxSupport.SourceLocation(file: "A.swift")
    private let narrowLabel = ViewNode(LabelView(DisplayText("Mind the gap"), font: .style(.body)), name: "Text")
        .with { $0.limits.width.fixed = 40 }

    private func guessing(_ name: String, in view: ViewNode) -> ViewNode {
        view.with { $0.unknowns = [UnknownUse(name: name, at: place, reason: "")] }
    }

    private var chart: ViewNode { guessing("Chart", in: ViewNode(StandIn("Chart"), name: "Chart")) }

    private func stack(_ axis: Axis, _ children: ViewNode...) -> ViewNode {
        ViewNode(LinearView(axis), name: "Stack", children: children)
    }

    private func findings(of rule: AuditRule, in root: ViewNode) -> [Finding] {
        var story = Story(component: "", name: "A", location: place, source: FixedSource(root: root))
        story.isEvaluated = true
        return Audit(story, in: Catalog([:]), locales: []).findings.filter { $0.rule == rule }
    }

    private func truncations(in root: ViewNode) -> [String] {
        findings(of: .truncated, in: root).map { "\($0.severity): \($0.message)" }
    }

    private func note(restingOn name: String) -> String {
        "note: “Mind the gap” is truncated, but that rests on the unknown '\(name)'"
    }

    @Test func anUnknownOnTheViewOrAroundItMakesANote() {
        #expect(truncations(in: guessing(".fit", in: narrowLabel)) == [note(restingOn: ".fit")])
        #expect(truncations(in: guessing(".card", in: stack(.vertical, narrowLabel))) == [note(restingOn: ".card")])
    }

    @Test func aStandInMattersOnlyWhereItCouldTakeTheRoom() {
        #expect(truncations(in: stack(.horizontal, chart, narrowLabel)) == [note(restingOn: "Chart")])
        #expect(truncations(in: stack(.vertical, chart, narrowLabel)) == ["error: “Mind the gap” is truncated"])
    }

    @Test func aStandInIsNotAudited() {
        #expect(truncations(in: narrowLabel.with { $0.isStandIn = true }) == [])
    }

    @Test func aControlIsJudgedByWhatIsWithinIt() {
        var button = stack(.vertical, chart)
        button.accessibility.role = .button
        button.limits.width.fixed = 10
        button.limits.height.fixed = 10
        #expect(findings(of: .targetSize, in: button).map(\.severity) == [.note])
    }
}
