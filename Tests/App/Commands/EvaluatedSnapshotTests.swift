import StoryboxSupport
import Testing

/// How a folder of snapshots comes to hold those of evaluated stories, and keeps them.
@MainActor
struct EvaluatedSnapshotTests {
    private let project: SketchProject

    init() throws {
        project = try SketchProject(["Stories/Go.xml": SketchProject.markup, "App.sketch": "Card: Hi\nInferred: Hi"])
    }

    @Test func withNoSnapshotsCodeIsEvaluated() throws {
        #expect(project.run("test").out.last == "0 passed, 2 failed")
        try project.write("", to: "Tests/Snapshots/.gitkeep")
        #expect(project.run("test").out.last == "0 passed, 2 failed")
    }

    @Test func aFolderRecordedWithoutCodePassesUntilItIsRecordedAgain() throws {
        project.run("test --record missing --no-code")
        #expect(project.snapshots == ["go"])
        try project.write("no colon", to: "Cut.sketch")
        let run = project.run("test --strict")
        #expect(run.status == 0 && run.out == ["1 passed, 0 failed"] && run.errors.count == 1)
        #expect(run.errors.allSatisfy { $0.contains("1 story is left out") && $0.hasSuffix("test . --record missing") })
        #expect(project.run("test --no-code").errors == [])

        try project.write("", to: "Cut.sketch")
        #expect(project.run("test --record missing").out == ["1 passed, 0 failed, 1 recorded"])
        #expect(project.snapshots == ["app/card", "evaluates-code", "go"])
        try project.write("Card: Ho", to: "App.sketch")
        let changed = project.run("test")
        #expect(changed.out.last == "1 passed, 1 failed" && changed.errors == [])
    }

    @Test func aDocumentsClassRunsOnlyOnceItsSnapshotIsRecordedAgain() throws {
        let project = try SketchProject([
            "Card.xib": """
            <document targetRuntime="iOS.CocoaTouch"><objects>
            <view id="v" customClass="Card"><rect key="frame" width="100" height="50"/></view></objects></document>
            """,
            "Card.swift": "final class Card: UIView { override func awakeFromNib() { backgroundColor = .red } }",
        ])
        func run(_ line: String) -> Run { Run(line.split(separator: " ").map(String.init) + ["."], in: project.root) }
        #expect(run("test --record missing --no-code").status == 0 && run("test").status == 0)
        #expect(run("test --record failed").status == 0 && project.snapshots.contains("evaluates-code"))
        #expect(run("test").status == 0 && run("test --no-code").status == 1)
    }

    @Test func recordingOnlyOtherStoriesLeavesTheFolderAsItWas() {
        project.run("test --record missing --no-code")
        project.run("test --record all --story Go")
        #expect(project.snapshots == ["go"] && project.run("test").status == 0)
    }

    @Test func theCommandThatAcceptsAChangeKeepsTheSelection() {
        #expect(project.run("test --no-code").out.contains { $0.hasSuffix("test . --no-code --record missing") })
    }

    @Test(arguments: ["", "--no-code", "--origin markup", "--origin preview"])
    func pruningKeepsWhatWasLeftOut(selection: String) {
        project.run("test --record missing --origin markup,preview,inferred")
        #expect(project.run("test --prune \(selection)").status == 0)
        #expect(project.snapshots == ["app/card", "app/inferred", "evaluates-code", "go"])
    }

    @Test func withoutCodeABrokenSourceFileStillStopsPruning() throws {
        project.run("test --record missing")
        try project.write("Card Hi", to: "App.sketch")
        #expect(project.run("test --prune --no-code").errors == ["storybox: nothing was pruned, because of the errors"])
        #expect(project.snapshots.contains("app/card"))
    }

    @Test func aSkippedPreviewDoesNotStopPruning() throws {
        project.run("test --record missing")
        try project.write("Watch: Hi", to: "App.sketch")
        project.run("test --prune")
        #expect(project.snapshots == ["evaluates-code", "go"])
    }
}
