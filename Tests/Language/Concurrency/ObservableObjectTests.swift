import StoryboxEvaluator
import StoryboxLibrary
import Testing

struct ObservableObjectTests {
    private static let model = """
        final class Model: ObservableObject {
            @Published var count = 0
            @Published var note: String?
            @Published var label: String
            var bag = Set<AnyCancellable>()
            init() { label = "none" }
            deinit { print("freed") }
        }
        var model: Model! = Model()

        """

    @Test(arguments: [
        // A value is published before it is stored.
        ("let c = model.$count.sink { print($0, model.count) }; model.count = 5", "0 0 5 0"),
        ("let c = model.objectWillChange.sink { print(model.count) }; model.count += 1; model.note = nil", "0 1"),
        ("let c = model.$note.sink { print($0 ?? \"-\") }; model.note = \"a\"; model.note = nil", "- a -"),
        ("let c = model.$note.compactMap { $0 }.sink { print($0) }; model.note = \"a\"", "a"),
        ("model.$count.map { \"#\\($0)\" }.assign(to: &model.$label); model.count = 2; print(model.label)", "#2"),
        ("let c = Just(7).assign(to: \\.count, on: model); print(model.count)", "7"),
        ("model.$count.map(String.init).assign(to: &model.$label); model = nil; print(1)", "freed 1"),
        ("model.$count.sink { print($0) }; model.count = 1", "0"),
        (
            "model.$count.sink { print($0) }.store(in: &model.bag); model.count = 1; model.bag = []; model.count = 2",
            "0 1"
        ),
        ("Task { for await n in model.$count.values { print(n) } }; Task { model.count = 1 }", "0 1"),
    ])
    func publishes(source: String, expected: String) throws {
        let script = try RunningScript(Self.model + source)
        #expect(script.output(after: .zero) == expected)
    }

    @Test(arguments: [
        "model.count = 1", "model.objectWillChange.send()", "_ = model.objectWillChange; model.note = \"a\"",
    ])
    func theHostHearsOfEachChangeOnce(change: String) throws {
        let script = try RunningScript(Self.model + "Task { print(model.count); \(change) }")
        var changes = 0
        script.interpreter.service(ObservedChanges.self).willChange = { changes += 1 }
        script.scheduler.runUntilIdle()
        #expect(changes == 1)
    }

    @Test func aViewModelSearchesWhenTypingPauses() throws {
        let script = try RunningScript(
            """
            enum Phase: Equatable { case idle, found([String]), failed }
            struct Offline: Error {}
            func find(_ text: String) -> AnyPublisher<[String], Error> {
                guard text != "!" else { return Fail(error: Offline()).eraseToAnyPublisher() }
                return Just([text]).setFailureType(to: Error.self).eraseToAnyPublisher()
            }
            final class Search: ObservableObject {
                @Published var text = ""
                @Published private(set) var phase: Phase = .idle { didSet { print(phase) } }
                private var bag: [AnyCancellable] = []
                init() {
                    $text.dropFirst()
                        .debounce(for: .milliseconds(300), scheduler: DispatchQueue.main)
                        .removeDuplicates()
                        .map { find($0).map { Phase.found($0) }.replaceError(with: .failed) }
                        .switchToLatest()
                        .receive(on: RunLoop.main)
                        .sink { [weak self] in self?.phase = $0 }
                        .store(in: &bag)
                }
            }
            let search = Search()
            search.text = "t"
            search.text = "tea"
            DispatchQueue.main.asyncAfter(deadline: .now() + 1) { search.text = "!" }
            """)
        #expect(script.output(after: .milliseconds(299)) == "")
        #expect(script.output(after: .milliseconds(1)) == #"found(["tea"])"#)
        #expect(script.output(after: .seconds(1)) == "failed")
    }
}
