import Storybox
import StoryboxBridge
import StoryboxCatalog
import StoryboxCompiledSwift
import StoryboxDesign
import StoryboxDrawing
import StoryboxEvaluator
import StoryboxSamples
import StoryboxStage
import StoryboxStandardFormats
import StoryboxStory
import StoryboxSupport
import StoryboxTestSupport
import Testing

/// The compiler is the oracle here: the samples are in this test's executable, and are also read from their files.
@MainActor
struct SampleStoryTests {
    private let path = Folders.package.appending("Stories")

    @Test func everyStoryGivesTheSameSceneEvaluatedAsCompiled() throws {
        let compiled = Catalog(files: DiskFiles(), path: path, compiled: storyModule.compiled)
        let evaluated = Catalog(files: DiskFiles(), path: path)
        #expect(evaluated.stories.map(\.id) == compiled.stories.map(\.id))
        #expect(compiled.stories.filter { $0.origin == .swift }.allSatisfy { !$0.isEvaluated })
        #expect(evaluated.stories.filter(\.isEvaluated).count > 20)

        let unusual = TraitOverrides(appearance: .dark, direction: .rightToLeft, textSize: .ax1, locale: "de")
        for (first, second) in zip(compiled.stories, evaluated.stories) where !first.isGenerated {
            #expect(first.tags == second.tags && first.doc == second.doc && first.extent == second.extent)
            let stages = [Stage(first, in: compiled), Stage(second, in: evaluated)]
            expectSame(stages)
            for stage in stages { #expect(stage.playAll() == nil, "\(first.id)") }
            expectSame(stages)
            guard second.isEvaluated else { continue }
            for stage in stages { stage.traits = unusual }
            expectSame(stages)
        }
    }

    @Test func aCompiledStoryIsUsedOnlyWhileEveryFileIsCurrent() throws {
        var files = try storyModule.compiled.encodedFiles.keys.reduce(into: [String: String]()) { files, path in
            files[path] = try storyModule.compiled.fileSystem.text(of: FilePath(path))
        }
        func rating(evaluatesCode: Bool = true) throws -> (story: Story, catalog: Catalog) {
            let catalog = Catalog(
                files: MemoryFiles(files), path: .root, compiled: storyModule.compiled, evaluatesCode: evaluatesCode)
            return (try #require(catalog.stories.first { $0.id == "Status/Rating/Good" }), catalog)
        }
        #expect(try !rating().story.isEvaluated)

        files["Stories/AdaptiveRow.swift"]?.append("// An edit to a file that a story may use.")
        let (story, catalog) = try rating()
        #expect(story.isEvaluated && catalog.brokenFiles.isEmpty && !catalog.isOutOfDate)
        #expect(try rating(evaluatesCode: false).catalog.isOutOfDate)
    }

    @Test func theLibrariesHaveNoSyntaxErrors() {
        #expect((LibraryModule.views + [.viewEnums, .uiKit]).flatMap(\.errors) == [])
    }

    private func expectSame(_ stages: [Stage], sourceLocation: Testing.SourceLocation = #_sourceLocation) {
        let pictures = stages.map {
            $0.rendering.scene.map { "\($0.json(story: "", preview: Preview($0), unknowns: []))" }
        }
        let logs = stages.map { $0.log.map { [$0.text] + $0.changes } }
        let id = stages[0].story.id
        #expect(pictures[0] == pictures[1], "\(id)", sourceLocation: sourceLocation)
        #expect(logs[0] == logs[1], "\(id)", sourceLocation: sourceLocation)
        #expect(stages[0].rendering.args == stages[1].rendering.args, "\(id)", sourceLocation: sourceLocation)
        #expect(stages[1].rendering.unknowns == [], "\(id)", sourceLocation: sourceLocation)
    }
}
