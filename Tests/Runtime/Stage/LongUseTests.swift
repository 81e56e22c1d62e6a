import StoryboxCatalog
import StoryboxDesign
import StoryboxStory
import StoryboxTestSupport
import StoryboxUI
import Testing

@testable import StoryboxStage

@MainActor
struct LongUseTests {
    private final class Model {}

    private struct DimmingStyle: ButtonStyle {
        let model: Model
        @Environment(\.isEnabled) private var isEnabled

        func makeBody(configuration: Configuration) -> some View { configuration.label.opacity(isEnabled ? 1 : 0.5) }
    }

    @Test(arguments: [
        ["Stories/A.xml": "<UISwitch/>"],
        [
            "A.xib": """
            <document targetRuntime="iOS.CocoaTouch"><objects>
            <switch id="a"><rect key="frame" width="51" height="31"/></switch></objects></document>
            """
        ],
    ])
    func aBuildIsFreedWithItsHandlers(files: [String: String]) throws {
        let catalog = Catalog(files)
        let run = StoryRun(try #require(catalog.stories.first), in: catalog, args: [:])
        weak var earlier: StoryBuild?
        do {
            let build = run.draft(in: TraitOverrides()).build
            #expect(build.handlers.count == 1)
            earlier = build
        }
        _ = run.draft(in: .dark)
        #expect(earlier == nil)
    }

    @Test func theViewsOfAStoryThatBindsAnArgAreFreed() {
        weak var latest: Model?
        do {
            let stage = Stage.swift {
                @Arg("name") var name = "Ada"
                let model = Model()
                latest = model
                return TextField("Name", text: $name).onSubmit { _ = model }
            }
            #expect(stage.texts == ["Ada"] && latest != nil)
            withExtendedLifetime(stage) {}
        }
        #expect(latest == nil)
    }

    @Test func aStyleThatReadsTheEnvironmentIsFreed() {
        weak var latest: Model?
        do {
            let stage = Stage.swift {
                let model = Model()
                latest = model
                return Button("Go") {}.buttonStyle(DimmingStyle(model: model))
            }
            #expect(stage.texts == ["Go"] && latest != nil)
            withExtendedLifetime(stage) {}
        }
        #expect(latest == nil)
    }

    @Test func theLogOfALargeStoryKeepsFewerScenes() throws {
        let stage = try Stage.markup("<LMColumnView>\(String(repeating: "<UISwitch/>", count: 498))</LMColumnView>")
        for index in 0..<25 { try stage.use(index) }
        #expect(stage.log.count == 20)
    }
}
