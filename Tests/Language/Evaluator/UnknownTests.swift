import StoryboxEvaluator
import StoryboxSupport
import Testing

struct UnknownTests {
    @Test func aStatementWithAnUnknownDoesNothingAndIsNoGuess() {
        let run = ScriptRun("Analytics.shared.log(\"seen\")\nTracker.isOn = true\nprint(\"after\")")
        #expect(run.output == "after")
        #expect(run.trap == nil)
        #expect(run.guesses.isEmpty)
    }

    @Test func unknownTextIsItsName() {
        #expect(ScriptRun(#"print("Hello, \(Session.user.name.uppercased())")"#).output == "Hello, name")
    }

    @Test func aConditionTakesTheOrdinaryBranchAndIsRecorded() {
        let run = ScriptRun(
            """
            import Networking
            if Session.hasError { print("error") } else { print("fine") }
            if Session.isEnabled { print("enabled") }
            """)
        #expect(run.output == "fine enabled")
        #expect(run.guesses.map(\.name) == ["Session", "Session"])
        #expect(run.guesses.allSatisfy { $0.reason.contains("check out Networking") })
    }

    @Test func aSwitchTakesTheMostOrdinaryCase() {
        let source = """
            switch store.state {
            case .loading: print("spinner")
            case .failed: print("alert")
            case .loaded(let title): print(title)
            }
            """
        #expect(ScriptRun(source).output == "title")
    }

    @Test func aGuardGoesOnAndALoopEnds() {
        let source = """
            func show() { guard let user = Session.user, Session.hasError else { return }; print(user.name) }
            show()
            while Queue.isEnabled { print("never") }
            """
        #expect(ScriptRun(source).output == "name")
    }

    @Test func anUnknownCollectionHasThreeElements() {
        #expect(ScriptRun("for row in store.rows { print(row.title) }").output == "title title title")
    }

    @Test func followingAnUnknownsOwnKindComesToAnEnd() {
        let source = """
            func depth(_ post: Post) -> Int { if let reply = post.reply { 1 + depth(reply) } else { 0 } }
            func size(_ node: Node) -> Int {
                var count = 1
                for child in node.children { count += size(child) }
                return count
            }
            print(depth(store.post), size(store.tree))
            """
        #expect(ScriptRun(source).output == "1 4")
    }

    @Test func unknownTextCanBeAddedTo() {
        #expect(ScriptRun("var label: String = user.name\nlabel += \"!\"\nprint(label)").output == "name!")
    }

    @Test func aClassKeepsItsOwnPropertiesUnderAnUnknownSuperclass() {
        let source = """
            class Card: UIView {
                var tags = Set<NSValue>()
                var title = "card"
                var image: Int?
                convenience init() { self.init(frame: .zero) }
                func place(_ edge: Bool) { place(0.5); _ = image(for: .normal) }
            }
            final class WideCard: Card { init(width: Int) { super.init(frame: .zero) } }
            Card().place(true)
            print(Card().tags.count, WideCard(width: 1).title)
            """
        #expect(ScriptRun(source).output == "0 card")
    }

    @Test func aKnownOperandCanSettleACondition() {
        let run = ScriptRun("if Session.isEnabled && false { print(\"on\") } else { print(\"off\") }")
        #expect(run.output == "off")
        #expect(run.guesses.isEmpty)
    }

    @Test func anUnknownFlowsThroughTheLibraryWithoutATrap() {
        let source = """
            let sizes = [1, 2, 3]
            let results: [Any] = [
                sizes[index], sizes.prefix(limit), max(1, limit), sizes.contains(limit), Int(limit) * 2,
                stride(from: 0, to: limit, by: 1), String(repeating: "x", count: limit), Int.random(in: 0..<limit),
            ]
            print(results.count)
            """
        #expect(ScriptRun(source).output == "8")
    }

    @Test func aMissingMemberNamesItsType() {
        let guesses = ScriptRun("struct Card {}\nif Card().isWide {}\nif \"a\".isShouted {}").guesses
        #expect(guesses.map(\.name) == ["Card.isWide", "String.isShouted"])
    }

    @Test func aSyntaxErrorCostsOnlyItsDeclaration() {
        let run = ScriptRun(
            "print(Kit.good)\nif Kit.bad {}",
            beside: [SourceModule("Design", source: "enum Kit {\n    static let bad = = 1\n    static let good = 2\n}")]
        )
        #expect(run.output == "2")
        #expect(run.guesses.first?.reason.contains("Design/Design.swift:2") == true)
    }
}
