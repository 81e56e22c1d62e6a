import StoryboxCatalog
import StoryboxEvaluator
import StoryboxStage
import StoryboxStory
import StoryboxTestSupport
import Testing

@testable import StoryboxSwiftSource

/// The browser makes a program at every save, so a story that keeps its program alive would soon use up the memory.
@MainActor
struct ProgramLifetimeTests {
    @Test(arguments: [
        """
        struct Counter: View {
            @State var count = 0
            var body: some View { Button("Count \\(count)") { count += 1 } }
        }
        #Preview { Counter() }
        """,
        """
        struct Repeater: View {
            @State var again: () -> Void = {}
            var body: some View { Button("Again") { again = { again() } } }
        }
        #Preview { Repeater() }
        """,
        """
        #Preview {
            @Previewable @State var title = ""
            Button("Name") { title = Missing(1) }
        }
        """,
        """
        final class Model: ObservableObject { @Published var ticks = 0 }
        struct Clock: View {
            @StateObject var model = Model()
            var body: some View {
                Button("\\(model.ticks)") { Task { try await Task.sleep(for: .seconds(9)); model.ticks += 1 } }
                    .onReceive(Timer.publish(every: 1, on: .main, in: .common).autoconnect()) { _ in model.ticks += 1 }
            }
        }
        #Preview { Clock() }
        """,
        """
        extension EnvironmentValues { @Entry var open: () -> Void = {} }
        struct Row: View {
            @Environment(\\.missing) var missing
            var body: some View { Button("Go") {} }
        }
        #Preview {
            let row = Row()
            row.environment(\\.open) { print(row) }
        }
        """,
        """
        import UIKit
        final class Screen: UIViewController {
            override func viewDidLoad() {
                let open = UIAction(title: "Open") { _ in self.present(Screen(), animated: true) }
                let button = UIButton(primaryAction: open)
                button.frame = CGRect(x: 0, y: 200, width: 100, height: 44)
                view.addSubview(button)
            }
        }
        #Preview { Screen() }
        """,
    ])
    func aProgramIsFreedOnceItsFileIsSaved(source: String) throws {
        weak var program: Program?
        let stage = try {
            let catalog = Catalog(main: source)
            program = catalog.project.wholeProgram
            return Stage(try #require(catalog.stories.first { $0.origin != .inferred }), in: catalog)
        }()
        try stage.use(0)
        #expect(program != nil)
        try stage.save(source + "\n")
        #expect(program == nil)
        withExtendedLifetime(stage) {}
    }

    @Test(arguments: [StoryOrigin.inferred, .markup])
    func aMadeUpBindingIsFreedWithItsStory(origin: StoryOrigin) throws {
        weak var program: Program?
        do {
            let catalog = Catalog([
                "App/Card.swift": """
                struct Card: View {
                    @Binding var isOn: Bool
                    var body: some View { Button("Sound") { isOn = Missing(1) } }
                }
                """,
                "Stories/Cards.xml": "<LMColumnView><Card/></LMColumnView>",
            ])
            program = catalog.project.wholeProgram
            let stage = Stage(try #require(catalog.stories.first { $0.origin == origin }), in: catalog)
            try stage.use(0)
        }
        #expect(program == nil)
    }
}
