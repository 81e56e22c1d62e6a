import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxTestSupport
import StoryboxUI
import Testing

private struct Closer: View {
    @Environment(\.dismiss) private var dismiss

    var body: some View { Button("Close") { dismiss() } }
}

private struct Routes: View {
    @State private var path: [Int] = []

    var body: some View {
        NavigationStack(path: $path) {
            NavigationLink("First", value: 1)
                .navigationDestination(for: Int.self) { number in
                    NavigationLink("Page \(number) of \(path.count)", value: number + 1)
                }
        }
    }
}

private struct Search: View {
    @State private var query = ""

    var body: some View {
        NavigationView {
            List(["Oak", "Elm"].filter { $0.hasPrefix(query) }, id: \.self) { Text($0) }
                .searchable(text: $query, prompt: "Trees").navigationBarTitle("Wood", displayMode: .inline)
        }
    }
}

private struct Presenter: View {
    @State private var showsSheet = false
    @State private var showsAlert = false
    @State private var showsChoices = false
    @State private var result = "Nothing"

    var body: some View {
        VStack {
            Text(result)
            Button("Sheet") { showsSheet = true }
            Button("Alert") { showsAlert = true }
            Button("Choices") { showsChoices = true }
            Menu("Menu") { Button("Item") { result = "Chosen" } }
        }
        .sheet(isPresented: $showsSheet, onDismiss: { result = "Closed" }) { Closer() }
        .alert("Sure?", isPresented: $showsAlert) {
            Button("Erase", role: .destructive) { result = "Erased" }
        } message: {
            Text("For good")
        }
        .confirmationDialog("Hidden", isPresented: $showsChoices) { Button("One") {} }
    }
}

private struct Visits: View {
    @State private var events = ""

    var body: some View {
        TabView {
            NavigationStack {
                NavigationLink("Open" + events, destination: Closer())
                    .onAppear { events += "+" }.onDisappear { events += "-" }
            }
            .tabItem { Text("A") }.toolbarBackground(.black, for: .tabBar)
            Text("Other").tabItem { Text("B") }
        }
    }
}

private struct Tabs: View {
    @State private var selection = 1

    var body: some View {
        TabView(selection: $selection) {
            Text("Page A").tabItem { Label("A", systemImage: "house") }
            Text("Page B").tabItem { Label("B", systemImage: "gear") }
        }
    }
}

@MainActor
struct ScreenTests {
    @Test func aTitleAndItemsMakeABarAboveTheContent() throws {
        let screen = try Twins(isScreen: true) {
            NavigationStack {
                Color.red.accessibilityIdentifier("content").navigationTitle("Home")
                    .toolbar {
                        ToolbarItem(placement: .cancellationAction) { Button("Cancel") {} }
                        ToolbarItem(placement: .primaryAction) { Button("Add") {} }
                    }
            }
        }
        #expect(screen.frame("content") == "0 155 393 663" && screen["Home"]?.text?.setting.font.size == 34)
        #expect(screen["Cancel"]?.frame.x == 16 && screen["Add"]?.frame.maxX == 377)
    }

    @Test func aScreenWithNothingForItsBarHasNone() throws {
        let screen = try Twins(isScreen: true) { NavigationStack { Color.red.accessibilityIdentifier("content") } }
        #expect(screen.frame("content") == "0 59 393 759")
    }

    @Test func aLinkPushesAndTheBackButtonPops() throws {
        let screen = try Twins(isScreen: true) {
            NavigationView { List { NavigationLink("Open", destination: Closer()) }.navigationTitle("Home") }
        }
        try screen.use("Open")
        #expect(screen.texts == ["Close", "Home"])
        try screen.use("back")
        try screen.use("Open")
        try screen.use("Close")
        #expect(screen.texts == ["Open", "Home"])
    }

    @Test func aPathHoldsTheValuesOfLinks() throws {
        let screen = try Twins(isScreen: true) { Routes() }
        try screen.use("First")
        try screen.use("Page 1 of 1")
        #expect(screen.texts == ["Page 2 of 2", "Back"])
    }

    @Test func aSearchFieldFilters() throws {
        let screen = try Twins(isScreen: true) { Search() }
        try screen.use("search", .edit("E"))
        #expect(screen.texts == ["Elm", "Wood", "E"])
    }

    @Test func aSheetCoversTheScreenUntilItIsDismissed() throws {
        let screen = try Twins(isScreen: true) { Presenter() }
        try screen.use("Sheet")
        #expect(screen.texts == ["Close"])
        try screen.use("Close")
        #expect(screen.texts.first == "Closed")
    }

    @Test func dialogsAndMenusOpenAndCloseWhenUsed() throws {
        let screen = try Twins(isScreen: true) { Presenter() }
        try screen.use("Alert")
        #expect(screen.texts.suffix(4) == ["Sure?", "For good", "Cancel", "Erase"])
        try screen.use("Erase")
        #expect(screen.texts.first == "Erased")
        try screen.use("Choices")
        #expect(screen.texts.suffix(3) == ["Menu", "One", "Cancel"])
        try screen.use("Cancel")
        try screen.use("Menu")
        try screen.use("Item")
        #expect(screen.texts == ["Chosen", "Sheet", "Alert", "Choices", "Menu"])
    }

    @Test func tabsWithoutTagsAreChosenByTheirPlace() throws {
        let screen = try Twins(isScreen: true) { Tabs() }
        #expect(screen.texts.first == "Page B")
        try screen.use("tab1")
        #expect(screen.texts.first == "Page A")
    }

    @Test func aViewAppearsAgainAfterAPushOrAnotherTab() throws {
        let screen = try Twins(isScreen: true) { Visits() }
        for name in ["Open+", "Close", "tab2", "tab1"] { try screen.use(name) }
        #expect(screen.texts.first == "Open+-+-+")
        #expect(screen.views.first { $0.kind == "TabBar" }?.background?.hex == "#000000ff")
    }

    @Test func aClearCoverShowsWhatIsBehindIt() throws {
        let screen = try Twins(isScreen: true) {
            Text("Behind").fullScreenCover(isPresented: .constant(true)) {
                Text("Front").presentationBackground(.clear)
            }
        }
        #expect(screen.texts == ["Behind", "Front"])
    }

    @Test func aMapOrAChartIsALabelledBoxOfItsSize() throws {
        let canvas = try Twins { Canvas { _, _ in }.frame(width: 120, height: 80) }
        #expect(
            canvas.views.filter(\.isStandIn).map(\.frame.numbers) == ["0 0 120 80"] && canvas.unknowns == ["Canvas"])
    }
}
