import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxTestSupport
import StoryboxUI
import Testing

private enum Size: String, CaseIterable, Identifiable {
    case small, large

    var id: Self { self }
}

private struct Order: View {
    @State private var size = Size.small
    @State private var count = 1
    @State private var date = Date(timeIntervalSince1970: 0)
    @State private var note = "Note"
    let style: PickerStyle

    var body: some View {
        Form {
            Text("\(count) \(size.rawValue)")
            Picker("Size", selection: $size) { ForEach(Size.allCases) { Text($0.rawValue.uppercased()) } }
                .pickerStyle(style)
            Stepper("Count", value: $count, in: 0...2)
            DatePicker("Day", selection: $date, in: Date(timeIntervalSince1970: 0)..., displayedComponents: .date)
            TextEditor(text: $note)
            LabeledContent("Total", value: "9")
        }
    }
}

private struct Tick: ToggleStyle {
    func makeBody(configuration: Configuration) -> some View {
        Button(configuration.isOn ? "On" : "Off") { configuration.$isOn.wrappedValue.toggle() }
    }
}

private struct Ticked: View {
    @State private var isOn = false

    var body: some View { Toggle("Sound", isOn: $isOn).toggleStyle(Tick()) }
}

private struct Percent: ProgressViewStyle {
    func makeBody(configuration: Configuration) -> some View {
        Text("\(Int(100 * (configuration.fractionCompleted ?? 0))) percent")
    }
}

private struct IconLast: LabelStyle {
    func makeBody(configuration: Configuration) -> some View {
        HStack(spacing: 0) {
            configuration.title
            configuration.icon
        }
    }
}

private struct Framed: PrimitiveButtonStyle {
    func makeBody(configuration: Configuration) -> some View { Button(configuration).padding(5) }
}

@MainActor
struct ControlTests {
    @Test func aPickerChoosesInEachStyle() throws {
        let menu = try Twins(isScreen: true) { Order(style: .menu) }
        try menu.use("SMALL")
        try menu.use("LARGE")
        let segments = try Twins(isScreen: true) { Order(style: .segmented) }
        try segments.use("LARGE")
        let rows = try Twins(isScreen: true) { Order(style: .inline) }
        try rows.use("LARGE")
        #expect([menu, segments, rows].map(\.texts.first) == ["1 large", "1 large", "1 large"])
    }

    @Test func theNumbersOfARangeAreTags() throws {
        let picker = try Twins { Picker("Count", selection: .constant(2)) { ForEach(0..<4) { Text("n\($0)") } } }
        #expect(picker.texts == ["n2"])
        let pages = try Twins(isScreen: true) {
            TabView(selection: .constant(6)) { ForEach(5..<8) { Text("p\($0)") } }.tabViewStyle(.page)
        }
        #expect(pages.texts == ["p6"])
    }

    @Test func aPromptHasItsOwnColour() throws {
        let field = try Twins { TextField("", text: .constant(""), prompt: Text("Name").foregroundColor(.black)) }
        #expect(field["Name"]?.color?.hex == "#000000ff")
    }

    @Test func steppersAndDatesKeepWithinTheirBounds() throws {
        let form = try Twins(isScreen: true) { Order(style: .menu) }
        for _ in 1...3 { try form.use("Count", .adjust(steps: 1)) }
        try form.use("Jan 1, 1970", .adjust(steps: -1))
        try form.use("Jan 1, 1970", .adjust(steps: 1))
        try form.use("Note", .edit("Typed"))
        #expect(form.texts == ["2 small", "Size", "SMALL", "Count", "Day", "Jan 2, 1970", "Typed", "Total", "9"])
    }

    @Test func aValueGoesUnderItsLabelInTheLargestText() throws {
        let form = try Twins(isScreen: true, traits: TraitOverrides(textSize: .ax1)) {
            Form { LabeledContent("Total", value: "9") }
        }
        #expect(try form["9"]?.frame.x == 40 && #require(form["9"]).frame.y > #require(form["Total"]).frame.maxY)
    }

    @Test func anAppsOwnStylesAreUsed() throws {
        let column = try Twins {
            VStack(alignment: .leading, spacing: 0) {
                Label(title: { Box("title", 20, 10) }, icon: { Box("icon", 10, 10) }).labelStyle(IconLast())
                Button("Go") {}.buttonStyle(Framed())
                ProgressView(value: 1, total: 4).progressViewStyle(Percent())
                Ticked()
            }
        }
        try column.use("Off")
        #expect(column.texts == ["Go", "25 percent", "On"])
        #expect(column.frame("icon") == "20 0 10 10" && column["Go"]?.frame.x == 5)
    }

    @Test func aLinkLogsItsAddress() throws {
        let link = try Twins { if let url = URL(string: "https://example.com") { Link("Site", destination: url) } }
        try link.use("Site")
        #expect(link.changes == ["open https://example.com"])
    }

    @Test func aRemoteImageShowsItsPlaceholder() throws {
        let column = try Twins {
            AsyncImage(url: nil, content: { $0 }, placeholder: { Text("Loading") })
            Gauge(value: 0.5, label: { Text("Fuel") }, currentValueLabel: { Text("Half") })
            TimelineView(.everyMinute) { _ in Text("Now") }
        }
        #expect(column.texts == ["Loading", "Fuel", "Half", "Now"])
    }
}
