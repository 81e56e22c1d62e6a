import StoryboxSystem

/// Where somebody has walked in a storyboard. It lasts for one run of a story.
@MainActor
final class Route {
    struct Stop: Equatable {
        let file: FilePath
        let id: String
        var isModal: Bool = false
    }

    enum Move {
        case go(Stop)
        case back
        /// Closes whatever was presented last, with all that was pushed within it.
        case dismiss
        case select(tab: Int, in: Stop)
    }

    private var stops: [Stop]
    /// By the id of their controller.
    private(set) var selectedTabs: [String: Int] = [:]
    /// What each action of the screen that shows does.
    private var moves: [String: Move] = [:]

    private init(_ start: Stop) {
        stops = [start]
    }

    /// The story's route, which its controls' actions move along.
    static func kept(in build: StoryBuild, startingAt start: Stop) -> Route {
        let key = "route"
        let route = build.state.storage[key] as? Route ?? Route(start)
        build.state.storage[key] = route
        build.usedStorage.insert(key)
        build.makeOwner = { { action, _ in route.perform(action) } }
        if route.stops[0].id == start.id { route.stops[0] = start }
        return route
    }

    var current: Stop { stops[stops.count - 1] }
    var wasPushed: Bool { stops.count > 1 && !current.isModal }
    var isPresented: Bool { stops.contains(where: \.isModal) }

    /// Returns the name of an action that makes a move.
    func action(_ name: String, _ move: Move) -> String {
        moves[name] = move
        return name
    }

    func perform(_ action: String) {
        switch moves[action] {
        case .go(let stop): stops.append(stop)
        case .back: if stops.count > 1 { stops.removeLast() }
        case .dismiss: stops.removeSubrange(max(1, stops.lastIndex(where: \.isModal) ?? stops.count - 1)...)
        case .select(let tab, var tabs):
            // The tabs take the place of all that was pushed within them.
            let base = stops.lastIndex { $0.isModal || $0.id == tabs.id }
            tabs.isModal = base.map { stops[$0].isModal } ?? false
            stops.replaceSubrange((base ?? 0)..., with: [tabs])
            selectedTabs[tabs.id] = tab
        case nil: break
        }
    }
}
