import Storybox

struct Timetable: View {
    struct Crossing: Identifiable {
        let id: String
        let status: Badge.Status
    }

    let crossings: [Crossing]

    var body: some View {
        List {
            Section("today") {
                ForEach(crossings) { crossing in
                    AdaptiveRow {
                        Text(crossing.id).font(.strong)
                        Text("sealIsland").font(.text).frame(maxWidth: .infinity, alignment: .leading)
                        Badge(status: crossing.status)
                    }
                }
                if crossings.isEmpty {
                    ProgressView("searching").frame(maxWidth: .infinity)
                }
            }
        }
    }
}

/// The day's crossings from the passenger's home port.
/// - Tags: stable
@MainActor
enum TimetableStories {
    static func story_Today() -> some View {
        Timetable(crossings: [
            .init(id: "09:40", status: .onTime),
            .init(id: "11:10", status: .onTime),
            .init(id: "14:40", status: .delayed),
            .init(id: "19:10", status: .cancelled),
        ])
    }

    static func story_Loading() -> some View { Timetable(crossings: []) }
}
