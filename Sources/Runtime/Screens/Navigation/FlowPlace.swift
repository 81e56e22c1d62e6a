import StoryboxStore
import StoryboxUI

/// What a place holds.
enum PlaceContent {
    case screen(ScreenContent)
    case flow(PlaceStack)
    case group(PlaceGroup)
}

/// A screen, a flow, or a group of pages or tabs, once a flow has placed it.
@MainActor
package final class FlowPlace {
    /// What a `Move` calls it.
    package let name: String
    let content: PlaceContent
    /// Unique within the flow and never reused, so that no screen inherits the `@State` of another.
    var id = 0
    /// The stack of the flow that placed it.
    weak var stack: PlaceStack?
    var tabItem: (title: Text, icon: Image)?
    private var subscription: Subscription?

    init<Output>(_ destination: Destination<Output>, onOutput listener: @escaping @MainActor (Output) -> Void) {
        name = destination.name
        content = destination.content
        subscription = destination.observe(listener)
    }

    init(_ group: PlaceGroup) {
        name = group.style == .pages ? "Pages" : "Tabs"
        content = .group(group)
    }

    var group: PlaceGroup? { if case .group(let group) = content { group } else { nil } }
    var flow: PlaceStack? { if case .flow(let stack) = content { stack } else { nil } }
    package var screen: ScreenContent? { if case .screen(let screen) = content { screen } else { nil } }

    /// The innermost place that shows within this one, leaving sheets aside. For a screen, that is itself.
    var frontmost: FlowPlace {
        let inner = flow?.places.last ?? group?.selected
        return inner?.frontmost ?? self
    }

    /// This place if it is a flow, or else the page or tab in front if that is one.
    var frontFlow: PlaceStack? { flow ?? group?.selected.flow }

    /// Stops its outputs and moves from reaching the flow that placed it.
    func disconnect() {
        subscription?.cancel()
        flow?.parent = nil
        for place in group?.places ?? [] { place.disconnect() }
    }
}

/// Pages or tabs, of which one shows.
@MainActor
final class PlaceGroup {
    enum Style {
        case pages, tabs
    }

    let style: Style
    /// Never empty.
    var places: [FlowPlace]
    var selection = 0

    init(_ style: Style, first: FlowPlace) {
        self.style = style
        places = [first]
    }

    var selected: FlowPlace { places[selection] }
}
