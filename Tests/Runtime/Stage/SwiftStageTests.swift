import StoryboxStage
import StoryboxUI
import Testing

private struct Counter: View {
    @State private var count = 0

    var body: some View { Button("n=\(count)") { count += 1 } }
}

private struct Drawer: View {
    @State private var isOpen = true

    var body: some View {
        Toggle("", isOn: $isOpen)
        if isOpen { Counter() }
    }
}

private struct ShowsPress: ButtonStyle {
    func makeBody(configuration: Configuration) -> some View { Text(verbatim: "\(configuration.isPressed)") }
}

private enum Tone: CaseIterable {
    case calm, loud
}

@MainActor
struct SwiftStageTests {
    @Test func eachViewKeepsItsOwnState() throws {
        let stage = Stage.swift {
            HStack {
                Counter()
                Counter()
            }
        }
        try stage.use(1)
        stage.traits.textSize = .xl
        try stage.use(1)
        #expect(stage.texts == ["n=0", "n=2"])
        #expect(stage.history.last == "tap 'n=1' | count: 1 → 2")
    }

    @Test func aViewThatGoesLosesItsState() throws {
        let stage = Stage.swift { Drawer() }
        try stage.use(1)
        try stage.use(0)
        try stage.use(0)
        #expect(stage.texts.last == "n=0")
    }

    @Test func aViewWithoutItsOptionalPropertyDoesNotSpeakForOneThatHasIt() {
        struct Scheme: View {
            var scheme: Environment<ColorScheme>?

            var body: some View { Text(scheme?.wrappedValue == .dark ? "dark" : "none") }
        }
        let stage = Stage.swift {
            VStack {
                Scheme()
                Scheme(scheme: Environment(\.colorScheme))
            }
            .environment(\.colorScheme, .dark)
        }
        #expect(stage.texts == ["none", "dark"])
    }

    @Test func aHeldButtonLooksPressed() {
        let stage = Stage.swift { Button("") {}.buttonStyle(ShowsPress()) }
        stage.holdButton(at: stage.controls[0].path)
        #expect(stage.texts == ["true"])
        stage.releaseButton()
        #expect(stage.texts == ["false"])
    }

    @Test func theLogShowsATappedButtonReleased() throws {
        let stage = Stage.swift { Button("") {}.buttonStyle(ShowsPress()) }
        stage.holdButton(at: stage.controls[0].path)
        stage.releaseButton()
        #expect(try #require(stage.log.last).scene == stage.rendering.scene)
    }

    @Test func argsAreDeclaredReadAndWritten() throws {
        let stage = Stage.swift {
            @Arg("title") var title = "Hi"
            @Arg("tone") var tone = Tone.calm
            @Arg("count", in: 0...9) var count = 2
            @Arg("ink") var ink = Color.red
            return VStack {
                Text(verbatim: "\(title) \(tone) \(count)").foregroundStyle(ink)
                TextField("", text: $title)
            }
        }
        #expect(
            stage.rendering.args.map { "\($0.name) \($0.kind) \($0.defaultValue)" } == [
                "title text Hi", "tone choice calm", "count number 2", "ink color systemRed",
            ])
        stage.setArg("tone", to: "loud")
        stage.setArg("ink", to: "#010203")
        try stage.use(0, .edit("Yo"))
        #expect(stage.texts.first == "Yo loud 2" && stage.views[1].color?.hex == "#010203ff")
    }

    @Test func aFailedStepGivesItsLine() {
        let line = #line + 1
        let stage = Stage.swift { Counter().play(.tap(text: "n=0"), .expect(text: "n=1"), .expect(text: "n=5")) }
        #expect(
            stage.playAll()?.description
                == "T.swift:\(line):1: error: expected the text 'n=5', but the story shows 'n=1'")
    }
}
