import StoryboxSupport
import Testing

@MainActor
struct DocumentSnapshotTests {
    /// A label that holds Xcode's own text, at the top of the safe area. Xcode 26 counts that twice.
    private func project(top: Int = 0) throws -> SnapshotProject {
        let project = try SnapshotProject("")
        try project.write(#"{"variants": ["default"]}"#, to: "storybox.json")
        try write(top: top, in: project)
        return project
    }

    private func write(top: Int, in project: SnapshotProject) throws {
        let xib = """
            <document toolsVersion="24506"><device id="retina6_12"/><objects><view id="r0o-tt-001">
            <rect key="frame" width="393" height="852"/><viewLayoutGuide key="safeArea" id="safe"/>
            <subviews><label id="eos-tq-mJC" text="Label" translatesAutoresizingMaskIntoConstraints="NO"/></subviews>
            <constraints><constraint firstItem="eos-tq-mJC" firstAttribute="top" secondItem="safe" secondAttribute="top"
            constant="\(top)"/></constraints>
            <connections><outlet property="fareLabel" destination="eos-tq-mJC"/></connections></view></objects></document>
            """
        try project.write(xib, to: "Stories/Fare.xib")
    }

    @Test func aFailureNamesTheOutlet() throws {
        let project = try project()
        try #require(project.test("--record", "missing") == 0)
        try write(top: 5, in: project)
        #expect(project.test() == 1)
        #expect(
            project.printed.contains("UILabel \"fareLabel\": moved 5 pt down")
                && !project.printed.contains("eos-tq-mJC"))
    }

    @Test func aChangeThatUndoesAQuirkOfTheCanvasFails() throws {
        let project = try project()
        try #require(project.test("--record", "missing") == 0)
        try write(top: -59, in: project)
        #expect(project.test() == 1)
    }

    @Test func whatTheReleaseRecordedStillPassesUntilItIsRecordedAgain() throws {
        let project = try project()
        try #require(project.test("--record", "missing") == 0)
        let file = try #require(project.snapshots.first)
        let current = try project.read(file)
        let released = """
            storybox snapshot 1
            story "Fare/UIView"

            == default
            UIViewController frame=0,0,393,852
              UIView id="r0o-tt-001" frame=0,0,393,852
                UILabel id="eos-tq-mJC" frame=0,118,41.33,20.33 color=#00000073 font="System 17 regular" align=left text="Label"
            """
        try project.write(released, to: file)

        #expect(project.test() == 0 && project.printed.contains("--record failed"))
        try write(top: 5, in: project)
        #expect(project.test() == 1)
        try write(top: 0, in: project)
        #expect(project.test("--record", "failed") == 0)
        #expect(try project.read(file) == current)
    }
}
