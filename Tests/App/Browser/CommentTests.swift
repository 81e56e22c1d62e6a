import StoryboxCanvas
import StoryboxCatalog
import StoryboxDesign
import StoryboxSupport
import StoryboxTestSupport
import Testing

@testable import StoryboxBrowser

@MainActor
struct CommentTests {
    private static let counter = """
        import SwiftUI
        struct Counter: View {
            @State var count = 0
            @State var name = ""
            @State var password = ""
            var body: some View {
                VStack {
                    Button("More") { count += 1 }
                    TextField("Name", text: $name)
                    SecureField("Password", text: $password)
                    if count > 1 { Text("\\(name) has \\(count)") }
                }
            }
        }
        #Preview { Counter() }
        """

    private var writer = Browser.discussing()
    private var reader = Browser.discussing(as: .guest)

    /// Gives the reader a thread, and has them go to it.
    private mutating func read(_ thread: CommentThread) {
        reader.receive(.threads([thread]))
        reader.press("C", .enter)
    }

    @Test mutating func aCommentLeadsBackToItsStoryTraitsArgsAndView() throws {
        writer.press("d", "+", "]", .tab, .tab, .down, "!", .escape, .escape, "c", .down)
        let thread = try writer.comment("Too dark? Fix q")
        #expect(thread.comment.text == "Too dark? Fix q")
        #expect(thread.view.source?.line == 4)

        reader.press(.down, "r", "/", "x", "y", "z", .enter)
        read(thread)
        #expect(reader.title.contains("Single"))
        #expect(reader.context.overrides == TraitOverrides(appearance: .dark, textSize: .xl))
        #expect(reader.highlightedView?.text?.setting.text == "North Quay!")
    }

    @Test mutating func whatWasDoneInTheStoryIsDoneAgainWithoutSecureText() throws {
        writer = .discussing(["Counter.swift": Self.counter])
        reader = .discussing(["Counter.swift": Self.counter], as: .guest)
        writer.press(.enter, .enter, .enter, .tab, "J", "o", .tab, "h", "u", "s", "h", .escape, "c", .pageDown)
        let thread = try writer.comment("Plural")
        #expect(thread.view.state.steps.map(\.kind) == [.tap, .tap, .type, .type])
        #expect(!String(reflecting: thread).contains("hush"))
        read(thread)
        #expect(reader.highlightedView?.text?.setting.text == "Jo has 2")

        writer.press("z")
        #expect(try writer.comment("Empty").view.state.steps == [])
    }

    @Test mutating func aStepFindsItsControlAfterAnEditHasMovedIt() throws {
        writer = .discussing(["Counter.swift": Self.counter])
        let edited = Self.counter.replacing(#"Button("More")"#, with: #"Button("Reset") { count = 0 }; Button("More")"#)
        reader = .discussing(["Counter.swift": edited], as: .guest)
        writer.press(.enter, .enter, .enter, .escape)
        try read(writer.comment("Two"))
        #expect(reader.picture.contains("has 2"))
    }

    @Test mutating func aToastBehindAPasswordIsReached() throws {
        let gate = """
            import SwiftUI
            struct Gate: View {
                @State var password = ""
                @State var isShown = false
                var body: some View {
                    VStack {
                        SecureField("Password", text: $password)
                        Button("Go") {
                            isShown = !password.isEmpty
                            DispatchQueue.main.asyncAfter(deadline: .now() + 2) { isShown = false }
                        }
                        if isShown { Text("Welcome") }
                    }
                }
            }
            #Preview { Gate() }
            """
        writer = .discussing(["Gate.swift": gate])
        reader = .discussing(["Gate.swift": gate], as: .guest)
        writer.press(.enter, "h", "i", .tab, .enter, .escape, "c", .pageDown)
        try read(writer.comment("Too brief"))
        #expect(reader.highlightedView?.text?.setting.text == "Welcome")
    }

    @Test mutating func aScriptIsPlayedAgainFromTheArgsThatItStartedWith() throws {
        writer = .discussing(["Form.xml": Sample.form])
        reader = .discussing(["Form.xml": Sample.form], as: .guest)
        writer.press("s", "s")
        try read(writer.comment("After sending"))
        #expect(reader.setArgs == ["name": "Grace"])
        #expect(reader.log.map(\.text) == writer.log.map(\.text))
    }

    @Test mutating func aNewCommentShowsOnThePictureInTheNotesAndInTheTree() throws {
        writer.press("c")
        writer.click(on: "Leaves at nine")
        reader.receive(.threads([try writer.comment("Say 9:00")]))
        #expect(reader.picture.contains("Leaves at nine 1"))
        #expect(reader.screen.contains("1  Ada: Say 9:00"))
        #expect(reader.storyRows.contains("✎1"))
        #expect(reader.screen.contains("Ada left comment 1: Say 9:00"))
        reader.click(on: "Ada: Say")
        #expect(reader.openTab == .comments)
        #expect(reader.highlightedView?.text?.setting.text == "Leaves at nine")
    }

    @Test mutating func commentsOnOneViewShareAPin() throws {
        var threads: [CommentThread] = []
        for number in 1...3 {
            writer.press("c", .down, .down)
            threads.append(try writer.comment("Again", number: number))
        }
        reader.receive(.threads(threads))
        #expect(reader.picture.contains("Leaves at nine 3 +2"))
    }

    @Test mutating func aThreadIsAnsweredResolvedAndReopened() throws {
        var thread = try writer.comment("Too tight")
        read(thread)
        reader.press("c", "O", "K")
        #expect(reader.request(by: .enter)?.change == .reply("OK", to: "t1"))
        #expect(reader.request(by: "X")?.change == .resolve("t1"))
        thread.resolver = "Grace"
        reader.receive(.threads([thread]))
        #expect(reader.panel.contains("Resolved by Grace"))
        #expect(!reader.storyRows.contains("✎"))
        #expect(reader.request(by: "X")?.change == .reopen("t1"))
    }

    @Test mutating func aLongThreadCanBeReadToItsEnd() throws {
        var thread = try writer.comment("First")
        thread.replies = (1...20).map { CommentThread.Post(author: "Grace", text: "Reply \($0).") }
        reader.receive(.threads([thread, try writer.comment("Second", number: 2)]))
        reader.press("C")
        var seen = ""
        for _ in 0..<25 {
            seen += reader.panel
            reader.press(.down)
        }
        #expect((thread.replies.map(\.text) + ["Second"]).allSatisfy(seen.contains))
    }

    @Test mutating func aRefusedCommentKeepsItsText() throws {
        writer.type("cKeep me")
        let request = try writer.send()
        #expect(writer.unsavedComments == ["Keep me"])
        writer.press(.down)
        writer.receive(.receipt(CommentReceipt(number: request.number, refusal: .tooFast(seconds: 9))))
        #expect(writer.screen.contains("Keep me") && writer.screen.contains("try again in 9 s"))
        #expect(writer.request(by: .enter)?.change == request.change)
    }

    @Test mutating func aRefusalWaitsWhileAnotherCommentIsWritten() throws {
        writer.type("cOne")
        let request = try writer.send()
        writer.type("cTwo")
        writer.receive(.receipt(CommentReceipt(number: request.number, refusal: .fileIsFull)))
        #expect(try writer.comment("").comment.text == "Two")
        #expect(try writer.comment("").comment.text == "One")
        #expect(writer.unsavedComments == [])
    }

    @Test mutating func textOutlastsEscapeAStrayClickAndTheLimit() {
        writer.type("cHalf")
        writer.click(on: "Return")
        writer.press(.escape, "c")
        #expect(writer.title.contains("Single") && writer.screen.contains("Half"))
        writer.handle(.paste(String(repeating: " word", count: 100) + "\nend\u{1B}"))
        #expect(writer.request(by: .enter) == nil)
        #expect(writer.screen.contains("508/500") && writer.screen.contains("the limit is 500"))
        #expect(writer.screen.contains("end"))
    }

    @Test mutating func thePictureHoldsStillWhileAFollowerWrites() throws {
        var presenter = Browser.discussing(as: .presenting)
        presenter.press("d", .tab, .tab, "G")
        reader.receive(presenter.presentation)
        reader.type("cToo wide")
        presenter.press(.escape, .down, "F")
        reader.receive(presenter.presentation)
        #expect(reader.title.contains("Single"))

        let view = try reader.comment("").view
        #expect(view.name == "UIButton #book")
        #expect(view.state == SavedState(storyID: "Ticket/Single", traits: TraitOverrides(appearance: .dark)))
        #expect(reader.isFollowing && reader.title.contains("Return"))
    }

    @Test(arguments: [
        ("<UILabel text=\"$pier\"", "<UISwitch/><UILabel text=\"$pier\"", "Leaves at nine", "Enter show"),
        ("at nine", "at ten", "Leaves at ten", "This view has changed. It was UILabel “Leaves at nine”."),
        ("<UILabel text=\"Leaves at nine\"/>", "", nil, "The story no longer shows UILabel “Leaves at nine”."),
        ("Single", "Renamed", nil, "The story 'Ticket/Single' has gone."),
    ])
    mutating func aCommentOutlastsEdits(old: String, new: String, text: String?, notice: String) throws {
        writer.press("c", .down, .down)
        reader.reload(Catalog(["Ticket.xml": Sample.ticket.replacing(old, with: new)]).forGuests)
        try read(writer.comment("Say 9:00"))
        #expect(reader.highlightedView?.text?.setting.text == text)
        #expect(reader.screen.contains(notice) && reader.panel.contains("Say 9:00"))
    }

    @Test mutating func anArgThatHasGoneIsLeftOutAndSaidSo() throws {
        var view = try writer.comment("Old").view
        view.state.args = ["pier": "East", "gone": "1"]
        read(CommentThread(id: "t", number: 1, view: view, comment: .init(author: "Ada", text: "Old")))
        #expect(reader.setArgs == ["pier": "East"])
        #expect(reader.screen.contains("no longer takes all of the args"))
    }

    @Test mutating func editOpensTheCommentsSource() throws {
        writer.press("c", .down, .down)
        let thread = try writer.comment("Here")
        writer.receive(.threads([thread]))
        #expect(writer.press(.down, "C", "e") == thread.view.source.map(BrowserEffect.edit))
    }

    @Test func withNoFileTheKeySaysWhatIsNeeded() {
        var author = Browser()
        author.press("c")
        #expect(author.screen.contains("start Storybox with --comments FILE"))
        author.press("[")
        #expect(author.openTab == .warnings)
    }

    @Test mutating func randomInputAtAnySizeNeverTraps() throws {
        let keys = KeyCommand.all.flatMap { $0.keys.map(\.key) } + ["c", "c", "P", "C", .enter, .enter, .escape, "語"]
        var browsers = [Browser.discussing(as: .presenting), reader]
        var threads: [CommentThread] = []
        var random = SeededRandom(seed: 3)
        for step in 0..<1500 {
            let turn = step % 2
            let point = CellPoint(x: random.int(0...100), y: random.int(0...30))
            let input: Input =
                switch random.int(0...19) {
                case 0: .resize(CellSize(width: point.x + 1, height: point.y + 1))
                case 1...4: .click(point)
                default: .key(keys[random.int(0...keys.count - 1)])
                }
            if case .submit(let request) = browsers[turn].handle(input) {
                if case .comment(let text, let view) = request.change {
                    let post = CommentThread.Post(author: "Ada", text: text)
                    threads.append(CommentThread(id: "\(step)", number: threads.count + 1, view: view, comment: post))
                }
                let receipt = CommentReceipt(number: request.number, refusal: random.chance(0.3) ? .fileIsFull : nil)
                browsers[turn].receive(.receipt(receipt))
            }
            let owner = Participant(number: 9, name: "Linus")
            browsers[1].receive(browsers[0].presentation)
            browsers[turn].receive(.threads(threads))
            browsers[turn].receive(
                .pointers(browsers[1 - turn].pointedView.map { [ViewPointer(owner: owner, view: $0)] } ?? []))
            #expect(browsers[turn].draw().size == browsers[turn].state.size)
        }
        #expect(threads.count > 5)
    }
}
