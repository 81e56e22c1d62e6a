import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxSupport
import StoryboxTestSupport
import Testing

@MainActor
struct LivePreviewTests {
    private let counter = """
        struct Counter: View {
            @State private var count = 0
            var body: some View {
                VStack {
                    Text("Count \\(count)")
                        .padding()
                    Button("Add") { withAnimation(.spring) { count += 1 } }
                }
            }
        }
        #Preview { Counter() }
        """

    @Test func aTapChangesStateAndIsLogged() throws {
        let stage = try Stage.preview(counter)
        try stage.use(0)
        #expect(stage.texts == ["Count 1", "Add"])
        #expect(stage.history.map { $0.hasSuffix("count: 0 → 1") } == [true])
        #expect(stage.unknowns == [])
    }

    @Test func anObjectThatABodyMakesLastsUntilItsArgumentsChange() throws {
        let stage = try Stage.preview(
            """
            final class Model: ObservableObject {
                @Published var count: Int
                init(start: Int) { count = start }
            }
            struct Row: View {
                @ObservedObject var model: Model
                @State var own = Model(start: 0)
                var body: some View {
                    Button("\\(model.count) \\(own.count)") { model.count += 1; own.count += 1 }
                }
            }
            struct Screen: View {
                @State var start = 0
                var body: some View {
                    Row(model: Model(start: start)).id(start)
                    Button("Next") { start = 10 }
                }
            }
            #Preview { Screen() }
            """)
        try stage.use(0)
        try stage.use(0)
        #expect(stage.texts.first == "2 2")
        try stage.use(1)
        #expect(stage.texts.first == "10 0")
    }

    @Test func eachViewHasItsOwnLine() throws {
        let lines = try Stage.preview(counter).views.dropFirst().prefix(4).map { "\($0.kind) \($0.source?.line ?? 0)" }
        #expect(lines == ["VStack 4", "Padding 6", "Text 5", "Button 7"])
    }

    @Test func stateOutlivesATraitAndASave() throws {
        let stage = try Stage.preview(counter)
        try stage.use(0)
        stage.traits = TraitOverrides(appearance: .dark, locale: "de")
        try stage.save(counter.replacing("Count \\", with: "Total \\"))
        #expect(stage.texts == ["Total 1", "Add"])
        try stage.save(counter.replacing("= 0", with: #"= "none""#).replacing("+= 1", with: #"+= "!""#))
        #expect(stage.texts == ["Count none", "Add"])
    }

    @Test func anEditToAnInitialValueShowsIfTheUserHasNotChangedIt() throws {
        let stage = try Stage.preview(counter)
        try stage.save(counter.replacing("= 0", with: "= 7"))
        #expect(stage.texts == ["Count 7", "Add"])
    }

    @Test func bindingsReachPreviewableStateAndRows() throws {
        let stage = try Stage.preview(
            """
            struct Chore: Identifiable { let id: String; var isDone = false }
            struct Row: View {
                @Binding var chore: Chore
                var body: some View { Toggle(chore.id, isOn: $chore.isDone) }
            }
            #Preview {
                @Previewable @State var chores = [Chore(id: "a"), Chore(id: "b")]
                ForEach($chores) { $chore in Row(chore: $chore) }
                Text(chores.filter(\\.isDone).map(\\.id).joined())
            }
            """)
        try stage.use(1)
        #expect(stage.texts == ["a", "b", "b"])
        #expect(stage.history.map { $0.hasSuffix("chores: [1].isDone: false → true") } == [true])
    }

    @Test(arguments: [
        ("@StateObject var model = Model()", "Screen()"),
        ("@ObservedObject var model: Model", "Screen(model: Model())"),
        ("@EnvironmentObject var model: Model", "Screen().environmentObject(Model())"),
        ("@StateObject var model: Model; init() { _model = .init(wrappedValue: Model()) }", "Screen()"),
        ("@Bindable var model: Model", "Screen(model: Model())"),
        ("@State var model = Model()", "Screen()"),
    ])
    func anObjectIsKeptAndBoundTo(property: String, view: String) throws {
        let stage = try Stage.preview(
            """
            final class Model: ObservableObject { @Published var name = "Ada" }
            struct Screen: View {
                \(property)
                var body: some View { TextField("Name", text: $model.name); Text("Hello " + model.name) }
            }
            #Preview { \(view) }
            """)
        try stage.use(0, .edit("Bo"))
        #expect(stage.texts.last == "Hello Bo")
        #expect(stage.unknowns == [])
    }

    @Test func theEnvironmentCarriesKeysEntriesAndObjects() throws {
        let stage = try Stage.preview(
            """
            enum Tone { case calm, loud }
            struct ToneKey: EnvironmentKey { static let defaultValue = Tone.calm }
            extension EnvironmentValues {
                var tone: Tone { get { self[ToneKey.self] } set { self[ToneKey.self] = newValue } }
                @Entry var gap: Int = 1
            }
            @Observable final class User { var name = "Ada" }
            struct Reader: View {
                @Environment(\\.tone) var tone
                @Environment(\\.gap) var gap
                @Environment(\\.colorScheme) var scheme
                @Environment(User.self) var user
                var body: some View { Text(verbatim: "\\(tone) \\(gap) \\(scheme) \\(user.name)") }
            }
            #Preview { VStack { Reader(); Reader().environment(\\.tone, .loud).environment(\\.gap, 2) }.environment(User()) }
            """, traits: .dark)
        #expect(stage.texts == ["calm 1 dark Ada", "loud 2 dark Ada"])
    }

    @Test func anAppsOwnModifiersStylesAndWrappersRun() throws {
        let stage = try Stage.preview(
            """
            @propertyWrapper struct Doubled: DynamicProperty {
                @State private var half = 1
                var wrappedValue: Int { get { half * 2 } nonmutating set { half = newValue / 2 } }
            }
            struct Captioned: ViewModifier {
                @Doubled var number
                func body(content: Content) -> some View { content; Button("\\(number)") { number += 2 } }
            }
            struct Starred: ButtonStyle {
                func makeBody(configuration: Configuration) -> some View { HStack { Text("*"); configuration.label } }
            }
            extension ButtonStyle where Self == Starred { static var starred: Self { Self() } }
            extension View { func captioned() -> some View { modifier(Captioned()) } }
            #Preview { Text("a").captioned().buttonStyle(.starred) }
            """)
        try stage.use(0)
        #expect(stage.texts == ["a", "*", "4"])
    }

    @Test func appearingAndTasksRunOnTheStorysClock() throws {
        let stage = try Stage.preview(
            """
            struct Loader: View {
                @State var steps: [String] = []
                var body: some View {
                    Text(steps.joined(separator: " "))
                        .onAppear { steps.append("appeared"); Analytics.track("shown") }
                        .task {
                            steps.append("started")
                            try? await Task.sleep(for: .seconds(2))
                            steps.append("done")
                        }
                }
            }
            #Preview { Loader() }
            """)
        #expect(stage.texts.first?.split(separator: " ").sorted() == ["appeared", "started"])
        #expect(stage.unknowns == [] && stage.nextDeadline == .seconds(2))
        stage.advance(by: .seconds(2))
        #expect(stage.texts.first?.hasSuffix(" done") == true)
    }

    @Test func aBodyThatQueuesWorkAtEveryBuildSettles() throws {
        let stage = try Stage.preview(
            """
            struct A: View {
                @State var title = "old"
                var body: some View {
                    DispatchQueue.main.async { title = "new" }
                    return Text(title)
                }
            }
            #Preview { A() }
            """)
        #expect(stage.texts == ["new"] && stage.rendering.diagnostics == [])
    }

    @Test func viewsThatKeepAppearingAreStoppedWithAWarning() throws {
        let stage = try Stage.preview(
            """
            struct A: View {
                @State var count = 0
                var body: some View { Text("a").onAppear { count += 1 }.id(count) }
            }
            #Preview { A() }
            """)
        #expect(
            stage.texts == ["a"] && stage.rendering.diagnostics.map { $0.message.contains("still changing") } == [true]
        )
    }

    @Test func randomValuesInABodyStayFromBuildToBuild() throws {
        let stage = try Stage.preview(
            "struct A: View { var body: some View { Text(UUID().uuidString) } }\n#Preview { A(); A() }")
        let before = stage.texts
        stage.traits = .dark
        #expect(stage.texts == before && Set(before).count == 2)
    }

    @Test func aConstantThatHoldsATranslationFollowsTheLocale() throws {
        let stage = try Stage.preview(
            """
            enum Words { static let hello = NSLocalizedString("hello", comment: "") }
            #Preview { Text(Words.hello); Text("hello") }
            """,
            files: [
                "App/en.lproj/Localizable.strings": "hello = Hello;",
                "App/de.lproj/Localizable.strings": "hello = Hallo;",
            ])
        #expect(stage.texts == ["Hello", "Hello"])
        stage.traits = TraitOverrides(locale: "de")
        #expect(stage.texts == ["Hallo", "Hallo"])
    }

    @Test func aDynamicUIColorFollowsTheAppearance() throws {
        let source = """
            let ink = UIColor { $0.userInterfaceStyle == .dark ? .yellow : UIColor(red: 0, green: 0, blue: 1, alpha: 1) }
            #Preview { Text("a").foregroundColor(Color(ink)) }
            """
        let colors = try [TraitOverrides(), .dark].map { try Stage.preview(source, traits: $0).views.last?.text?.color }
        #expect(colors == [RGBA(0x0000FF), RGBA(0xFFFF00)])
    }
}
