import StoryboxSupport
import Testing

/// Switching the audit on in a project that has flaws.
@MainActor
struct AuditAdoptionTests {
    private let fixed = "<UILabel text='Fare'/>"
    private let fine = "<UILabel text='Fare' font='body'/>"

    private func run(_ line: String, in project: SketchProject) -> Run {
        Run(("audit " + line).split(separator: " ").map(String.init), in: project.root)
    }

    private func recorded(_ files: [String: String]) throws -> SketchProject {
        let project = try SketchProject(files)
        #expect(run("--write-baseline known.json", in: project).status == 0)
        return project
    }

    private func text(of name: String, in project: SketchProject) throws -> String {
        try DiskFiles().text(of: project.root.appending(name))
    }

    private func preview(_ body: String, count: Int = 1) -> String {
        "struct Card: View { let title: String\nvar body: some View {\n\(body)\n} }\n"
            + (1...count).map { "#Preview(\"P\($0)\") { Card(title: \"Fare \($0)\") }\n" }.joined()
    }

    @Test func onlyWhatIsNewFailsAndEachPlaceIsListed() throws {
        let project = try SketchProject(["Stories/A.xml": fixed])
        let first = run("--write-baseline ci/known.json", in: project)
        #expect(first.status == 0 && first.errors == ["storybox: recorded 1 finding in ci/known.json"])

        let same = run("--baseline ci/known.json", in: project)
        #expect(same.status == 0 && same.out.isEmpty)
        #expect(same.errors == ["storybox: audited 1 story: 0 new errors, 0 new notes, 0 accepted, 1 in the baseline"])

        try project.write(fixed, to: "Stories/B.xml")
        try project.write(fixed, to: "Stories/C.xml")
        let changed = run("--baseline ci/known.json", in: project)
        #expect(changed.status == 1 && changed.out.map { $0.prefix(13) } == ["Stories/B.xml", "Stories/C.xml"])
        #expect(run("--baseline ci/known.json --format json", in: project).out.count == 2)
        #expect(run("", in: project).out.map { $0.hasSuffix("; 2 more in 2 files [fixed-font]") } == [true])
    }

    @Test func whatWasMendedIsSaidOnlyByARunThatLookedForIt() throws {
        let project = try recorded(["Stories/A.xml": fixed, "Stories/B.xml": fixed])
        #expect(run("--baseline known.json --story A", in: project).errors.count == 1)
        try project.write(fine, to: "Stories/B.xml")
        let whole = run("--baseline known.json --all", in: project)
        #expect(whole.status == 0)
        #expect(
            whole.errors.starts(with: [
                "storybox: no longer found: Stories/B.xml: “Fare” [fixed-font]",
                "storybox: 1 finding of known.json no longer found; --write-baseline drops such entries",
            ]))
    }

    @Test(arguments: ["--story A", "--origin markup", "--no-code", "Stories/A.xml"])
    func aNarrowerRunReplacesOnlyItsOwnBaseline(narrowing: String) throws {
        let project = try recorded(["Stories/A.xml": fixed, "Stories/B.xml": fixed])
        let before = try text(of: "known.json", in: project)
        let refused = run("--write-baseline known.json \(narrowing)", in: project)
        #expect(refused.status == 1 && refused.errors.first?.contains("is for the whole project") == true)
        #expect(try text(of: "known.json", in: project) == before)
        for _ in 1...2 { #expect(run("--write-baseline part.json \(narrowing)", in: project).status == 0) }
    }

    @Test(arguments: [
        ("{\"code\": true}", "this is not a baseline"), ("# Notes", "this is not a baseline"),
        ("{\"storybox-audit-baseline\": 2, ?", "this baseline has version 2"),
    ])
    func anotherFileIsNeitherReadNorReplaced(contents: String, message: String) throws {
        let project = try SketchProject(["Stories/A.xml": fixed, "other": contents])
        for option in ["--baseline", "--write-baseline"] {
            let run = run("\(option) other", in: project)
            #expect(run.status == 1 && run.out.isEmpty)
            #expect(run.errors.map { $0.hasPrefix("other:1:1: error: \(message)") } == [true], "\(run.errors)")
        }
        #expect(try text(of: "other", in: project) == contents)
    }

    @Test func aMissingBaselineIsAnError() throws {
        let run = run("--baseline known.json", in: try SketchProject(["Stories/A.xml": fine]))
        #expect(run.status == 1)
        #expect(run.errors == ["known.json:1:1: error: there is no such baseline; --write-baseline records one"])
    }

    @Test func recordingAgainMendsAMergeConflict() throws {
        let project = try recorded(["Stories/A.xml": fixed])
        let whole = try text(of: "known.json", in: project)
        try project.write(whole.replacing("  \"findings", with: "<<<<<<< HEAD\n  \"findings"), to: "known.json")
        #expect(run("--baseline known.json", in: project).errors.first?.hasPrefix("known.json:3:1: error:") == true)
        #expect(run("--write-baseline known.json", in: project).status == 0)
        #expect(try text(of: "known.json", in: project) == whole)
    }

    @Test func aStoryThatCannotBeReadKeepsItsEntries() throws {
        let project = try recorded(["Stories/A.xml": fixed, "Stories/B.xml": fixed])
        let before = try text(of: "known.json", in: project)
        try project.write("<UILabel", to: "Stories/B.xml")
        #expect(run("--write-baseline known.json", in: project).status == 1)
        #expect(try text(of: "known.json", in: project) == before)
        #expect(!run("--baseline known.json", in: project).errors.contains { $0.contains("no longer found") })
    }

    @Test func aViewWhoseCodeFailsKeepsItsEntries() throws {
        let project = try recorded([
            "Package.swift": "", "App/Card.swift": preview("Text(title).font(.system(size: 12))"),
        ])
        let before = try text(of: "known.json", in: project)
        try project.write(preview("Text(title).font(.system(size: 12)"), to: "App/Card.swift")
        #expect(!run("--baseline known.json", in: project).errors.contains { $0.contains("no longer found") })
        #expect(run("--write-baseline known.json", in: project).status == 0)
        #expect(try text(of: "known.json", in: project) == before && before.contains("fixed-font"))
    }

    @Test func aNewErrorCannotTakeTheEntryOfADoubtfulNote() throws {
        func button(_ face: String) -> String { "Button {} label: { \(face).frame(width: 50, height: 50) }" }
        let symbol = button(#"Image(systemName: "star")"#)
        let project = try recorded(["Package.swift": "", "App/Card.swift": preview("VStack { \(symbol) }")])
        try project.write(preview("VStack { \(symbol)\n\(button("Circle()")) }"), to: "App/Card.swift")
        let run = run("--baseline known.json", in: project)
        #expect(run.status == 1 && run.out.map { $0.hasPrefix("App/Card.swift:4:") } == [true])
    }

    @Test(arguments: [#"Card(title: "Two")"#, #"VStack { Card(title: "Two"); Card(title: "New") }"#])
    func aLineIsKnownByAnyOfItsSampleTexts(rows: String) throws {
        let card = "struct Card: View { let title: String\nvar body: some View { Text(title).font(.system(size: 9)) } }"
        let both = #"VStack { Card(title: "One"); Card(title: "Two") }"#
        let project = try recorded(["Package.swift": "", "App/Card.swift": "\(card)\n#Preview { \(both) }"])
        try project.write("\(card)\n#Preview { \(rows) }", to: "App/Card.swift")
        #expect(run("--baseline known.json", in: project).status == 0)
    }

    @Test(arguments: [
        (#"{"Audti": {}}"#, "warning: 'Audti' is ignored; did you mean 'audit'?"),
        (#"{"audit": {"rules": {"overlap": "off", "overlap": "error"}}}"#, "warning: 'overlap' is set twice"),
        (#"{"audit": {"exclude": ["../Stories"]}}"#, #"error: "exclude" must be a list of paths within the project"#),
    ])
    func aSettingThatWouldNotCountIsReported(settings: String, message: String) throws {
        let project = try SketchProject(["Stories/A.xml": fine, "storybox.json": settings])
        #expect(run("--all", in: project).errors.first?.contains(message) == true)
    }

    @Test func withABaselineANewFlawInAPreviewCountsBesideOtherStories() throws {
        let small = "Text(title).font(.system(size: 12))"
        let project = try recorded(["Stories/A.xml": fine, "App/Card.swift": preview(small)])
        try project.write("\n" + preview(small, count: 2), to: "App/Card.swift")
        #expect(run("--baseline known.json", in: project).status == 0)
        try project.write(preview("VStack { \(small)\n\(small) }"), to: "App/Card.swift")
        let run = run("--baseline known.json", in: project)
        #expect(run.status == 1 && run.out.map { $0.hasPrefix("App/Card.swift:4:") } == [true])
    }

    @Test func aViewIsReportedOnceForAllItsPreviews() {
        let files = ["Package.swift": "", "App/Card.swift": preview("Text(title).font(.system(size: 12))", count: 3)]
        #expect(Run("audit --all", files: files).out.count == 1)
    }

    @Test(arguments: [("Card()", "note"), (#"NavigationStack { Card().navigationTitle("Fares") }"#, "error")])
    func aPreviewWithNoTitleMayScrollInTheApp(root: String, severity: String) {
        let source = """
            struct Card: View { var body: some View { VStack { ForEach(0..<12) { Text("Row \\($0)") } } } }
            #Preview { \(root) }
            """
        let lines = Run("audit", files: ["Package.swift": "", "Card.swift": source]).out
        #expect(lines.map { $0.contains(": \(severity): ") } == [true], "\(lines)")
        #expect(lines.first?.contains("unless the app lets it scroll") == (severity == "note"))
    }

    @Test func textThatIsWrittenInCodeNeedsNoTableOfItsOwnLanguage() {
        let files = [
            "Package.swift": "", "App/Card.swift": #"#Preview { Text("Fare") }"#,
            "App/de.lproj/Localizable.strings": #""Fare" = "Preis";"#,
        ]
        #expect(Run("audit", files: files).status == 0)
    }

    @Test func whatTheSettingsLeaveOutIsCounted() {
        let files = [
            "storybox.json":
                #"{"audit": {"rules": {"target-size": "off"}, "exclude": ["Stories/Old", "Stories/Olb"]}}"#,
            "Stories/A.xml": "<LMRowView><Tag/><UISwitch accessibilityLabel='On'/></LMRowView>",
            "Stories/Old/Tag.xml": "<component name='Tag'><LMRowView>\(fixed)</LMRowView></component>",
            "Stories/Old/B.xml": fixed, "Stories/Old/C.xml": "<stories>",
        ]
        let run = Run("audit", files: files)
        #expect(run.status == 0 && run.out.isEmpty)
        #expect(
            run.errors == [
                "storybox.json:1:45: warning: \"exclude\" names 'Stories/Olb', which matches no file from the project's "
                    + "root; did you mean 'Stories/Old'?",
                "storybox: turned off in storybox.json: 1 target-size",
                "storybox: excluded in storybox.json: 1 story, 1 unreadable file, 1 finding in another story",
                "storybox: audited 1 story: 0 errors, 0 notes, 0 accepted",
            ])
    }

    @Test func settingsThatAreNoJSONFailOnlyAnAuditThatDependsOnThem() throws {
        let project = try recorded(["Stories/A.xml": fine])
        try project.write(#"{"variants": ["#, to: "storybox.json")
        let plain = run("", in: project)
        #expect(plain.status == 0 && plain.errors.count { $0.contains("warning: malformed JSON") } == 1)
        #expect(run("--write-baseline known.json", in: project).status == 1)
        try project.write(#"{"audit": {"#, to: "storybox.json")
        #expect(run("", in: project).status == 1)
    }

    @Test func aMistakeInTheSettingsStopsTheAuditButNoOtherCommand() {
        let files = ["storybox.json": #"{"audit": {"rules": {"contrast": "of"}}}"#, "Stories/A.xml": fixed]
        let run = Run("audit", files: files)
        #expect(run.status == 1 && run.out.isEmpty)
        #expect(run.errors == ["storybox.json:1:22: error: 'of' is not a value of severity; did you mean 'off'?"])
        #expect(Run("render", files: files).status == 0)
    }
}
