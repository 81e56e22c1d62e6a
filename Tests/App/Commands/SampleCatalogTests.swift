import Storybox
import StoryboxCatalog
import StoryboxDesign
import StoryboxSamples
import StoryboxStandardFormats
import StoryboxSupport
import StoryboxTestSupport
import Testing

@testable import StoryboxCommands

@MainActor
struct SampleCatalogTests {
    private let catalog = Catalog(
        files: DiskFiles(), path: Folders.package.appending("Stories"), compiled: storyModule.compiled)

    /// The source of some of the Swift stories that are compiled into these tests.
    private func badgeSource() throws -> String {
        try DiskFiles().text(of: Folders.package.appending("Stories/Status/Badge.swift"))
    }

    @Test(arguments: ["en", "de", "ar", "ja"], ["Harbour", "Sunset"])
    func hasNoWarnings(locale: String, theme: String) {
        #expect(catalog.stories.count >= 60 && catalog.brokenFiles.isEmpty)
        let traits = TraitOverrides(locale: locale, theme: theme)
        // That story has conflicting constraints on purpose.
        let stories = catalog.stories.filter { $0.id != "Testing/Audit/Conflict" }
        #expect(stories.flatMap { catalog.render($0, traits: traits).diagnostics } == [])
    }

    @Test func aSwiftStoryHasItsDocTagsAndSource() throws {
        let story = try #require(catalog.stories.first { $0.id == "Status/Badge/On time" })
        #expect(story.tags == ["stable"] && story.doc?.hasPrefix("The state of a crossing.") == true)
        #expect(
            catalog.sourceText(of: story) == "    static func story_OnTime() -> some View { Badge(status: .onTime) }")
    }

    @Test func aFailedStepFailsTheRun() {
        let story = "<stories><story name='A'><UILabel text='Hi'/>\n<play><expect text='Bye'/></play></story></stories>"
        let run = Run("render --play", files: ["Stories/A.xml": story])
        #expect(run.status == 1 && run.out == ["Hi"])
        #expect(run.errors == ["Stories/A.xml:2:7: error: expected the text 'Bye', but the story shows 'Hi'"])
    }

    @Test func withoutAProjectTheBuiltInCatalogIsUsed() {
        let run = Run("render --story Status/Badge/Delayed --locale de", files: [:], compiled: storyModule.compiled)
        #expect(run.out == ["( Verspätet )"])
        #expect(
            run.errors == [
                "storybox: this folder has no Stories/, Xcode project or package, so this is the catalog built into the executable"
            ])
    }

    @Test func markupCanUseASwiftView() {
        let run = Run(
            "render", files: ["Stories/A.xml": "<LMRowView><Badge status='delayed' statsu='1'/></LMRowView>"],
            compiled: storyModule.compiled)
        #expect(run.out.joined().contains("delayed"))
        #expect(run.errors.last?.hasSuffix("<Badge> has no attribute 'statsu'") == true)
    }

    @Test func staleOrMissingSwiftStoriesAreEvaluatedOrElseReported() throws {
        let files = [
            "Stories/Status/Badge.swift": try badgeSource().replacing("story_Delayed", with: "story_Late"),
            "Stories/New.swift": "enum NewStories { static func story_A() {} }",
        ]
        let evaluated = Run("list", files: files, compiled: storyModule.compiled)
        #expect(evaluated.out == ["New/A", "Status/Badge/On time", "Status/Badge/Late", "Status/Badge/Cancelled"])
        #expect(evaluated.errors == [])

        let run = Run("list --no-code", files: files, compiled: storyModule.compiled)
        #expect(run.out == ["Status/Badge/On time", "Status/Badge/Cancelled"])
        #expect(
            run.errors.sorted().map { $0.prefix(60) } == [
                "Stories/New.swift:1:1: warning: these Swift stories are not ",
                "Stories/Status/Badge.swift:1:1: warning: this file has chang",
            ])
    }

    @Test func aDuplicateIDNamesBothPlaces() throws {
        let files = [
            "Stories/Status/Badge.swift": try badgeSource(),
            "Stories/B.xml": "<stories title='Status/Badge'><story name='Delayed'><UIView/></story></stories>",
        ]
        let error = try #require(Run("list", files: files, compiled: storyModule.compiled).errors.first)
        #expect(
            error.hasPrefix("Stories/Status/Badge.swift:")
                && error.hasSuffix("is already defined at Stories/B.xml:1:31"))
    }
}
