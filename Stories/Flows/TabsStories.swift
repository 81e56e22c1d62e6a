import Storybox

/// Tabs, one of which holds a flow with a navigation bar of its own.
/// - Layout: screen
@MainActor
enum TabsStories {
    static func story_Home() -> some View {
        let timetable = Screen(Store<Void, Never, Never>(forwarding: ()), title: Text("travel")) { _ in
            Timetable(crossings: [.init(id: "09:40", status: .onTime), .init(id: "14:40", status: .delayed)])
        }
        return Flow<Never> { flow in
            flow.tab(timetable, title: Text("travel"), systemImage: "clock")
            flow.tab(Login.flow(), title: Text(flows: "accountTitle"), systemImage: "person")
        }
        .themed()
        .play(.tap(id: "tab2"), .tap(id: "forgot"), .tap(id: "tab1"), .tap(id: "tab2"), .expect(text: "Done"))
    }
}
