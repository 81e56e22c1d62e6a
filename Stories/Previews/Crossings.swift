import Storybox

final class CrossingsModel: ObservableObject {
    @Published var query = ""
    private let statuses: [String: Badge.Status] = [
        "09:40": .onTime, "11:10": .onTime, "14:40": .delayed, "19:10": .cancelled,
    ]

    var times: [String] { statuses.keys.filter { $0.hasPrefix(query) }.sorted() }

    func status(at time: String) -> Badge.Status { statuses[time] ?? .onTime }
}

struct Crossings: View {
    @StateObject private var model = CrossingsModel()

    var body: some View {
        TabView {
            NavigationStack { list }.tabItem { Label("today", systemImage: "clock") }
            BookingForm().tabItem { Label("booking", systemImage: "ticket") }
        }
    }

    private var list: some View {
        List(model.times, id: \.self) { time in
            NavigationLink(value: time) {
                LabeledContent {
                    Badge(status: model.status(at: time))
                } label: {
                    Text(time)
                }
            }
        }
        .listStyle(.plain)
        .navigationTitle("sealIsland")
        .searchable(text: $model.query, prompt: "departs")
        .navigationDestination(for: String.self) { time in
            ScrollView { DayPass().padding() }.navigationTitle(time).navigationBarTitleDisplayMode(.inline)
        }
    }
}

#if canImport(SwiftUI)
    /// Tabs, a list that can be searched, and links that push a screen.
    /// - Variants: default, dark, rtl
    #Preview("Today") { Crossings() }
#endif
