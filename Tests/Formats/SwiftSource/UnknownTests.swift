import StoryboxCatalog
import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxSupport
import StoryboxTestSupport
import Testing

@MainActor
struct UnknownTests {
    @Test func anUnknownViewIsAStandInAmongTheRest() throws {
        let stage = try Stage.preview(
            "import Lottie\n#Preview { VStack {\nText(\"a\")\nLottieView(.wave).padding()\n} }")
        #expect(stage.texts == ["a"] && stage.standIns == ["LottieView"] && stage.unknowns == ["LottieView:4"])
        let reason = try #require(stage.rendering.unknowns.first?.reason)
        #expect(reason.contains("check out Lottie") && reason.contains("Stories/Stubs"))
    }

    @Test func anUnknownContainerShowsItsContentAndRunsNoAction() throws {
        let stage = try Stage.preview(
            """
            final class Log { var count = 0; func add() { count += 1 } }
            let log = Log()
            struct Count: View { var body: some View { Text("\\(log.count)") } }
            #Preview {
                Card(title: "x") { Text("inside") }.cardStyle(.flat)
                FancyButton("x") { log.add() }
                FancyButton(action: { log.count += 1 }) { Text("label") }
                FancyLink("x") { Text("elsewhere") }
                Count()
            }
            """)
        #expect(stage.texts == ["inside", "label", "0"])
        #expect(stage.standIns == ["Card", "FancyButton", "FancyButton", "FancyLink"])
    }

    @Test func anUnknownModifierLeavesTheViewAndAnInertOneIsKnown() throws {
        let stage = try Stage.preview(
            """
            struct Own: View { var body: some View { Text("b") } }
            #Preview {
                Text("a").sparkle(3).bold().animation(.bouncy, value: missing)
                Own().sparkle().transition(.slide).padding()
            }
            """)
        #expect(stage.texts == ["a", "b"] && stage.standIns == [])
        #expect(stage.unknowns == [".sparkle:3", ".sparkle:4"])
    }

    @Test func modifiersUnderAnUnknownPropertyLeaveTheView() throws {
        let stage = try Stage.preview(#"#Preview { Text("a").padding().emoji.size(12).bold() }"#)
        #expect(stage.texts == ["a"] && stage.unknowns == [".emoji:1", ".size:1"])
    }

    @Test func anUnknownImageIsAsSmallAsAnIcon() throws {
        let stage = try Stage.preview("#Preview { Image(uiImage: drawAVeryLongNamedPicture()) }")
        #expect(stage.views.last?.frame.size == Size(width: 24, height: 24) && stage.unknowns.count == 1)
    }

    @Test func anUnknownTextIsItsNameAndAnUnknownCollectionHasThreeElements() throws {
        let stage = try Stage.preview(
            "#Preview {\nButton(Copy.saveTitle) {}\nForEach(Shop.items) { Text($0.price) }\nText(\"Hi \\(Shop.owner)\") }"
        )
        #expect(stage.standIns == ["saveTitle", "price", "price", "price"])
        #expect(stage.texts == ["Hi owner"])
        #expect(Set(stage.unknowns) == ["Copy:2", "Shop:3", "Shop:4"])
    }

    @Test func unknownNumbersColoursAndConditionsAreReported() throws {
        let stage = try Stage.preview(
            """
            #Preview {
                Text("a").padding(Metrics.gap)
                Text("b").foregroundStyle(Palette.ink.opacity(0.5))
                if Session.hasError { Text("error") } else { Text("fine") }
            }
            """)
        #expect(stage.texts == ["a", "b", "fine"])
        #expect(stage.unknowns == ["Metrics:2", "Palette:3", "Session:4"])
    }

    @Test func whatNeverReachesThePictureIsNoUnknown() throws {
        let stage = try Stage.preview(
            """
            struct A: View {
                @Environment(\\.dismiss) var dismiss
                let tracker = Tracker(key: Secrets.key)
                var body: some View { Button("a") { tracker.send(); dismiss() } }
            }
            #Preview { A() }
            """)
        try stage.use(0)
        #expect(stage.unknowns == [])
    }

    @Test(arguments: [
        ("Shop.fill(&names)", "Shop"), ("Shop.fetch { if $0.isEmpty { names = $0 } }", "Shop"),
        ("names.append(contentsOf: Shop.names)", "Shop"), ("names.tidy()", "Array.tidy"),
    ])
    func aStatementThatWouldChangeAValueIsReported(statement: String, name: String) throws {
        let stage = try Stage.preview(
            "#Preview { var names = [\"a\"]; \(statement); return Text(verbatim: \"\\(names.count)\") }")
        #expect(stage.unknowns == [name + ":1"])
    }

    @Test func anInterpolationThatTextLacksIsNamedByItsType() throws {
        let stage = try Stage.preview(#"#Preview { Text("\([1, 2])"); Text("a \(Circle())") }"#)
        #expect(stage.texts == ["[1, 2]", "a [Circle]"] && stage.unknowns.count == 1)
    }

    @Test func aGuestIsNotToldWhatATrapSaid() throws {
        let catalog = Catalog(main: #"#Preview { Text({ () -> String in fatalError("secret") }()) }"#)
        for showsSource in [true, false] {
            let shown = catalog.forGuests(showingSource: showsSource)
            let stage = Stage(try #require(shown.stories.first), in: shown)
            let reasons = (stage.rendering.unknowns + stage.views.flatMap(\.unknowns)).map(\.reason)
            #expect(reasons.map { $0.contains("secret") } == [showsSource, showsSource])
        }
    }

    @Test func aSyntaxErrorThatHidesABodyIsTheReason() throws {
        let stage = try Stage.preview(
            "struct A: View { let name = \"a\n  var body: some View { Text(name) } }\n#Preview { A() }")
        #expect(stage.rendering.unknowns.map { $0.reason.contains("syntax error at App/Main.swift:1") } == [true])
    }

    @Test func whatAContainerPassesItsContentIsUnknownButNoView() throws {
        let stage = try Stage.preview(
            "#Preview { Measurer { proxy in Text(\"a\").frame(width: proxy.frame(in: .local).width) } }")
        #expect(stage.unknowns == ["Measurer:1"])
    }

    @Test func aSettingThatAFormatterLacksIsReported() throws {
        let stage = try Stage.preview(
            """
            #Preview {
                let formatter = NumberFormatter()
                formatter.zeroSymbolOfTheFuture = "none"
                return Text(formatter.string(from: 1)!)
            }
            """)
        #expect(stage.texts == ["1"] && stage.unknowns == ["NumberFormatter.zeroSymbolOfTheFuture:3"])
    }

    @Test func aGuessInAConstantIsReportedAtEveryBuild() throws {
        let stage = try Stage.preview(
            """
            let title = Flags.isEnabled ? "on" : "off"
            struct A: View { var body: some View { Text(title) } }
            #Preview { A() }
            """)
        stage.traits = .dark
        #expect(stage.unknowns == ["Flags:1"])
    }

    @Test func whatStoryboxCannotDrawIsNeverPassedOverInSilence() throws {
        let stage = try Stage.preview(
            """
            struct Web: UIViewRepresentable { func makeUIView(context: Context) -> UIView { WKWebView() } }
            struct A: View { @EnvironmentObject var user: User; var body: some View { Text(user.name) } }
            final class User: ObservableObject { var name = "" }
            #Preview {
                Web()
                A().environment(\\.legibilityWeight, nil)
            }
            """)
        #expect(
            stage.rendering.unknowns.map(\.name).sorted() == [
                "EnvironmentValues.legibilityWeight", "User", "WKWebView",
            ])
    }

    @Test(arguments: [
        (#"Text(["a"][1])"#, "Index out of range"),
        (#"Text(String?.none!)"#, "found nil"),
        (#"Text("\(Int.max + count)")"#, "overflow"),
        (#"Text("\(deep(count))")"#, "nested too deeply"),
        (#"Text("\(spin())")"#, "ran for too long"),
        (#"Text(String(repeating: "a", count: 1 << 40))"#, "too much memory"),
        (#"(0..<60).reduce(Text("a")) { text, _ in text + text }"#, "too much memory"),
        (#"VStack { Faulty(); Faulty() }"#, "contain itself"),
        (#"ForEach(0..<1_000_000_000) { _ in EmptyView() }"#, "bodies and rows"),
        (#"ForEach(0..<50) { _ in Text(String(repeating: "a", count: 100_000)) }"#, "4 MiB of text"),
    ])
    func aFaultCostsOneView(body: String, reason: String) throws {
        let stage = try Stage.preview(
            """
            let count = 1
            func deep(_ n: Int) -> Int { deep(n + 1) + 1 }
            func spin() -> Int { while true {} }
            struct Faulty: View { var body: some View { \(body) } }
            #Preview { VStack { Text("before"); Faulty(); Text("after") } }
            """)
        #expect(stage.texts == ["before", "after"] && stage.standIns == ["Faulty"])
        #expect(stage.rendering.unknowns.map { $0.reason.contains(reason) } == [true], "\(stage.rendering.unknowns)")
    }

    @Test func aTrapInOneRowOrOneActionLeavesTheRest() throws {
        let stage = try Stage.preview(
            """
            #Preview {
                ForEach([1, 0, 2], id: \\.self) { Text("\\(6 / $0)") }
                Button("a") { fatalError("no") }
            }
            """)
        try stage.use(0)
        #expect(stage.texts == ["6", "3", "a"] && stage.unknowns == ["content:2", "action:3"])
    }

    @Test func aSyntaxErrorInAnotherDeclarationCostsOnlyWhatUsesIt() throws {
        let broken =
            "struct A: View {\n    var body: some View {\n        Text(\"a\"\n    }\n}\n\n#Preview { A(); Text(\"b\") }"
        let stage = try Stage.preview(broken)
        #expect(stage.texts == ["b"] && stage.rendering.unknowns.map { $0.reason.contains("syntax error") } == [true])
        try stage.save(broken.replacing("\"a\"", with: "\"a\")"))
        #expect(stage.texts == ["a", "b"] && stage.unknowns == [])
    }
}
