import Storybox
import StoryboxCatalog
import StoryboxCompiledSwift
import StoryboxSamples
import StoryboxStage
import StoryboxStandardFormats
import StoryboxStory
import StoryboxSupport
import StoryboxTestSupport
import StoryboxTesting
import StoryboxUI
import Testing

@testable import StoryboxCommands

private struct Tally: View {
    let store: ViewStore<Void, Void>
    @State private var count = 0

    var body: some View {
        Button("n=\(count)") { count += 1 }.accessibilityIdentifier("add")
        Button("Go") { store.send(()) }.accessibilityIdentifier("go")
    }
}

@MainActor
private func tally() -> Screen<Void> { Screen(Store(forwarding: ())) { Tally(store: $0) } }

@MainActor
struct FlowViewTests {
    private func stage(_ make: @escaping @MainActor @Sendable () -> any View) -> Stage {
        let source = CompiledStorySource(text: "", make: make)
        return Stage(
            Story(component: "", name: "A", location: .init(file: "T.swift"), source: source), in: Catalog([:]))
    }

    @Test(arguments: ["back", "close"])
    func aCoveredScreenKeepsItsStateAndANewOneStartsAfresh(exit: String) {
        let stage = stage {
            let flow = Flow<Never> { flow in
                flow.root(tally()) {
                    if exit == "back" { flow.push(tally()) } else { flow.present(tally()) }
                }
            }
            return flow.play(
                .tap(id: "add"), .tap(id: "add"), .tap(id: "go"), .expect(noText: "n=2"),
                .tap(id: "add"), .expect(text: "n=1"), .tap(id: exit), .expect(text: "n=2"),
                .tap(id: "go"), .expect(text: "n=0"))
        }
        #expect(stage.playAll() == nil && stage.nextStep == 10)
    }

    @Test func everyButtonOfAFlowIsLargeEnoughToTouch() {
        let stage = stage {
            Flow<Never> { flow in
                flow.present(
                    Flow<Never> { sheet in
                        sheet.root(tally())
                        sheet.tab(Flow<Never> { $0.page(tally()) }, title: Text("A"), systemImage: "star")
                    })
            }
        }
        let views = stage.rendering.scene?.root.outline.map(\.node) ?? []
        let buttons = views.filter { view in
            view.id != nil && (min(view.frame.width, view.frame.height) >= 44 || view.roles.contains(.sizedBySystem))
        }
        #expect(buttons.map(\.id) == ["back", "close", "page1", "tab1"])
    }

    @Test(arguments: ["Login/Screen", "Login/Flow", "Onboarding/Flow", "Tabs/Home"])
    func theCatalogsFlowsPlay(name: String) throws {
        let catalog = Catalog(
            files: DiskFiles(), path: Folders.package.appending("Stories"), compiled: storyModule.compiled)
        let stage = Stage(try #require(catalog.stories.first { $0.id == "Flows/" + name }), in: catalog)
        #expect(!stage.steps.isEmpty && stage.playAll() == nil)
    }
}
