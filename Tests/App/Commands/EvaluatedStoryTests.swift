import StoryboxCatalog
import StoryboxSupport
import StoryboxTestSupport
import Testing

@testable import StoryboxCommands

/// What each command does with stories that are evaluated from source.
@MainActor
struct EvaluatedStoryTests {
    private let longText = "Mind the gap between the train and the platform edge"

    private func project(_ sketch: String, withMarkup: Bool = true) throws -> SketchProject {
        let project = try SketchProject(["App.sketch": sketch])
        if withMarkup { try project.write(SketchProject.markup, to: "Stories/Go.xml") }
        return project
    }

    @Test func listGivesOriginsAndSelectsByThem() throws {
        let project = try project("Card: Hi\nInferred: Hi")
        let origins = try project.run("list --format json").out.map { try DataValue(json: $0)["origin"]?.string }
        #expect(origins == ["markup", "preview", "inferred"])
        #expect(project.run("list --origin preview").out == ["App/Card"])
        #expect(project.run("list --origin inferred,markup").out == ["Go", "App/Inferred"])
        #expect(project.run("list --origin inferred --origin preview").out == ["App/Card", "App/Inferred"])
    }

    @Test(arguments: ["previews", "preview,"])
    func aWrongOriginIsWrongUsage(value: String) throws {
        let run = try project("Card: Hi").run("render --origin \(value)")
        #expect(run.status == 2)
        #expect(run.errors.first?.hasSuffix("use markup, interface-builder, swift, preview, inferred, tokens") == true)
    }

    @Test func codeCanBeTurnedOff() throws {
        let project = try project("Card: Hi")
        #expect(project.run("list --no-code").out == ["Go"])
        try project.write(#"{"code": false}"#, to: "storybox.json")
        #expect(project.run("list").out == ["Go"])
        try project.write("{\n\"code\": \"no\"}", to: "storybox.json")
        let run = project.run("list")
        #expect(run.out == ["Go"])
        #expect(run.errors.first?.hasPrefix(#"storybox.json:2:1: warning: "code" must be true or false"#) == true)
    }

    @Test func onlyVerboseTellsOfSkippedPreviews() throws {
        let project = try project("Card: Hi\nWatch: Hi")
        try project.write("", to: "Model.sketch")
        #expect(project.run("list").errors == [])
        #expect(project.run("list --verbose").errors == ["storybox: skipped App.sketch:2: it is a preview for watchOS"])
    }

    @Test func jsonHasEveryUnknownAndMarksStandIns() throws {
        let project = try project("Card: Hi .blur, -Ghost, ?Chart, !flag")
        let run = project.run("render --format json")
        let stories = try run.out.map { try DataValue(json: $0) }
        try #require(stories.count == 2)
        #expect(run.errors == [] && stories[0]["unknowns"] == .array([]))

        let unknowns = try #require(stories[1]["unknowns"]?.array)
        #expect(unknowns.map { $0["name"]?.string } == [".blur", "Ghost", "Chart", "flag"])
        #expect(unknowns[0]["file"] == .string("App.sketch") && unknowns[0]["line"] == .number(1))
        #expect(unknowns[0]["reason"] == .string("Nothing declares '.blur'. \(SketchFormat.advice)"))
        #expect(stories[1]["root"]?["children"]?.array?.map { $0["standIn"] } == [.bool(false), .bool(true)])
    }

    @Test func anUnknownClassInMarkupIsAStandInToo() throws {
        let run = Run("render --format json", files: ["Stories/A.xml": "<PriceView/>"])
        #expect(try DataValue(json: run.out.joined())["root"]?["standIn"] == .bool(true))
    }

    @Test func textTellsOfUnknownsWithoutFailing() throws {
        let run = try project("Card: ?Chart\u{1B}").run("render --strict --story App/Card")
        #expect(run.status == 0)
        #expect(
            run.errors == ["App.sketch:1:1: note: guessed 'Chart␛': Nothing declares 'Chart␛'. \(SketchFormat.advice)"])
    }

    @Test func theSiteListsUnknownsAndLeavesOutInferredStories() throws {
        let project = try project("Card: ?Chart<T>\nInferred: Hi")
        #expect(project.run("docs --output site").out == ["Wrote 2 stories in 2 components. Open site/index.html"])
        let pages = try DiskFiles().entries(in: project.root.appending("site")).map(\.path)
        let page = try DiskFiles().text(of: #require(pages.first { $0.name.hasPrefix("app") }))
        #expect(page.contains("<summary>1 thing was guessed</summary><ul><li><code>Chart&lt;T&gt;</code>"))
    }

    @Test(arguments: [["."], ["--root", "/"]])
    func aGuestIsGivenTheSourceOnlyWithShowSource(place: [String]) throws {
        let session = Session(
            console: Run("--version", files: [:]), files: MemoryFiles(["App.sketch": "Card: Hi"]), workingFolder: .root,
            formats: [SketchFormat()])
        func sources(with options: String...) throws -> [String?] {
            let catalog = try session.guestCatalog(for: Invocation(["browse", "--guest"] + place + options))
            return catalog.stories.map(catalog.sourceText)
        }
        #expect(try sources() == [nil])
        #expect(try sources(with: "--show-source") == ["sketch(Hi)"])
        #expect(try sources(with: "--no-code") == [])
        #expect(try sources(with: "--origin=markup") == [])
    }

    @Test func previewsAloneFailAnAudit() throws {
        let run = try project("Card: \(longText)\nInferred: \(longText)", withMarkup: false).run("audit")
        #expect(run.status == 1 && run.errors.last == "storybox: audited 1 story: 1 error, 0 notes, 0 accepted")
    }

    @Test func besideOtherStoriesPreviewsFailAnAuditOnlyWhenAskedFor() throws {
        let project = try project("Card: \(longText)")
        let run = project.run("audit")
        #expect(run.status == 0 && run.out.first?.hasPrefix("App.sketch:1:1: note: App/Card:") == true)
        #expect(run.errors.contains { $0.contains("errors in previews are listed as notes (1)") })
        #expect(project.run("audit --origin markup,preview").status == 1)
        try project.write(#"{"code": true}"#, to: "storybox.json")
        #expect(project.run("audit").status == 1)
    }

    @Test(arguments: ["audit", "docs --strict --output site"])
    func besideOtherStoriesBrokenPreviewsOnlyWarn(command: String) throws {
        let project = try project("Broken: Hi\nno colon")
        let run = project.run(command)
        #expect(run.status == 0)
        #expect(
            run.errors.starts(with: ["App.sketch:2:1: warning: expected ':'", "App.sketch:1:1: warning: it is broken"]))
        #expect(project.run(command + " --origin preview").status == 1)
        try project.write("<stories>", to: "Stories/Cut.xml")
        #expect(project.run(command).status == 1)
    }
}
