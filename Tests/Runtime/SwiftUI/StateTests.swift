import FoundationInternationalization
import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxTestSupport
import StoryboxUI
import Testing

private final class Tally: ObservableObject {
    @Published var count = 0
    @Published var name = "none"
    @Published private(set) var doubled = 0

    init() { $count.map { $0 * 2 }.assign(to: &$doubled) }
}

private struct Owning: View {
    @StateObject private var tally = Tally()
    @State private var heard: [Int] = []

    var body: some View {
        VStack {
            Button("Add") { tally.count += 1 }
            TextField("Name", text: $tally.name)
            Reading()
            Text(heard.map { String($0) }.joined(separator: ","))
        }
        .environmentObject(tally)
        .onReceive(tally.$count.removeDuplicates()) { heard.append($0) }
    }
}

private struct Reading: View {
    @EnvironmentObject private var tally: Tally

    var body: some View { Text("\(tally.name) \(tally.doubled)") }
}

private final class Pet: Identifiable {}

private struct Counter: View {
    @State private var count = 0

    var body: some View { Button("\(count)") { count += 1 } }
}

private struct Pets: View {
    @State private var pets = [Pet(), Pet()]

    var body: some View {
        ForEach(pets) { _ in Counter() }
        Button("Swap") { pets.reverse() }
    }
}

private struct Events: View {
    @State private var isShown = true
    @State private var events: [String] = []

    var body: some View {
        VStack {
            Text(events.joined(separator: " "))
            Text("Tap").onTapGesture { isShown.toggle() }
            Text("Gesture").gesture(TapGesture().onEnded { events.append("tapped") })
            if isShown {
                Box("", 1, 1).onAppear { events.append("came") }.onDisappear { events.append("went") }
            }
        }
        .task { events.append("task") }
        .onChange(of: isShown) { old, new in events.append("\(old)>\(new)") }
    }
}

private struct Stored: View {
    @AppStorage("muted") private var isMuted = false
    let title: String

    var body: some View { Button("\(title) \(String(isMuted))") { isMuted.toggle() } }
}

private struct Focus: View {
    enum Field { case name }

    @FocusState private var isFocused: Bool
    @FocusState private var field: Field?
    @State private var text = ""

    var body: some View {
        Text("\(String(isFocused)) \(String(field == .name))")
        TextField("Name", text: $text).focused($field, equals: .name)
    }
}

private struct Seeded: View {
    @State private var isOpen = false
    private let title: String

    init(isOpen: Bool) {
        self.isOpen = isOpen
        title = "Open"
    }

    var body: some View { Text(isOpen ? title : "Shut") }
}

private struct Limited: View {
    @State private var text = ""
    @State private var amount = 3
    @State private var extra: Double?

    var body: some View {
        TextField("Code", text: $text).onReceive(Just(text)) { text = String($0.prefix(3)) }
        TextField("Amount", value: $amount, format: .number)
        TextField("Extra", value: $extra, format: .number)
        Text("\(amount + 1) \(Int(extra ?? -1))")
    }
}

private struct Taps: View {
    @State private var heard = ""

    var body: some View {
        Text(heard)
        Text("Both").onLongPressGesture { heard += "long " }.onTapGesture { heard += "tap " }
        Button("Shared") { heard += "button " }.simultaneousGesture(TapGesture().onEnded { heard += "too" })
    }
}

private struct Scaled: View {
    @ScaledMetric private var side: CGFloat = 22

    var body: some View { Box("a", side, side) }
}

@MainActor
struct StateTests {
    @Test func anObjectLastsAndPublishes() throws {
        let view = try Twins { Owning() }
        try view.use("Add")
        try view.use("Add")
        try view.use("Name", .edit("four"))
        #expect(view.texts == ["Add", "four", "four 4", "0,1,2"])
    }

    @Test func rowsOverObjectsKeepTheirOwnState() throws {
        let rows = try Twins { Pets() }
        try rows.use("0")
        #expect(rows.texts == ["1", "0", "Swap"])
        try rows.use("Swap")
        #expect(rows.texts == ["0", "1", "Swap"])
    }

    @Test func viewsHearOfWhatHappensToThem() throws {
        let view = try Twins { Events() }
        try view.use("Tap")
        try view.use("Gesture")
        #expect(view.texts.first?.split(separator: " ").sorted() == ["came", "tapped", "task", "true>false", "went"])
    }

    @Test func stateIsMadeAnewWhenItIsSetEarlyInAnInitializer() throws {
        #expect(try Twins { Seeded(isOpen: true) }.texts == ["Open"])
    }

    @Test func fieldsConvertAndLimitWhatIsTyped() throws {
        let form = try Twins { Limited() }
        try form.use("Code", .edit("abcdef"))
        try form.use("Amount", .edit("5"))
        try form.use("Extra", .edit("7"))
        #expect(form.texts == ["abc", "5", "7", "6 7"])
        try form.use("Extra", .edit(""))
        #expect(form.texts.last == "6 -1")
    }

    @Test func aTapComesBeforeALongPressAndCanBeShared() throws {
        let view = try Twins { Taps() }
        try view.use("Both")
        try view.use("Shared")
        #expect(view.texts.first == "tap button too")
    }

    @Test func storageIsSharedByItsKey() throws {
        let views = try Twins {
            Stored(title: "a")
            Stored(title: "b")
        }
        try views.use("a false")
        #expect(views.texts == ["a true", "b true"])
    }

    @Test func typingMovesTheFocus() throws {
        let form = try Twins { Focus() }
        try form.use("Name", .edit("x"))
        #expect(form.texts.first == "false true")
    }

    /// The body font's lines are 22 pt apart by default, and 29 pt apart at this size.
    @Test func aMetricScalesWithTheText() throws {
        #expect(try Twins(traits: TraitOverrides(textSize: .xxxl)) { Scaled() }.frame("a") == "0 0 29 29")
    }
}
