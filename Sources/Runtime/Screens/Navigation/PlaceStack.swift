import StoryboxStory

/// What one flow has placed: a stack of places, and perhaps a sheet over them.
@MainActor
package final class PlaceStack {
    /// A place in a sheet, and the flow that can close it.
    struct PresentedPlace {
        let place: FlowPlace
        let presenter: PlaceStack
    }

    /// A flow presents one place at most, and goes on pushing beneath it. A sheet with screens of its own is a flow.
    private static let baseLevel = 0

    /// The flow that placed this one.
    weak var parent: PlaceStack?
    /// Called with each move of this flow and of the flows within it.
    package var onMove: (@MainActor (Move) -> Void)?
    private var stack = ScreenStack<FlowPlace>()
    private var lastID = 0

    /// The root and the places pushed from it.
    var places: [FlowPlace] { stack.base }

    private var sheet: FlowPlace? { stack.isPresenting ? stack.front : nil }

    /// This flow's sheet and those of the flows in front within it, from back to front.
    var sheets: [PresentedPlace] {
        let inner = stack.front?.frontFlow?.sheets ?? []
        guard let sheet else { return inner }
        return [PresentedPlace(place: sheet, presenter: self)] + inner
    }

    /// The screen that the user sees.
    package var frontScreen: FlowPlace? { (sheets.last?.place ?? places.last)?.frontmost }

    func setRoot(_ place: FlowPlace) {
        closeSheet()
        let replaced = stack.replace(from: 0, onLevel: Self.baseLevel, with: adopt(place))
        for old in replaced { old.disconnect() }
        report(.root(place.name))
    }

    func push(_ place: FlowPlace) {
        stack.push(adopt(place), onLevel: Self.baseLevel)
        report(.pushed(place.name))
    }

    func present(_ place: FlowPlace) {
        closeSheet()
        stack.present(adopt(place))
        report(.presented(place.name))
    }

    /// Adds a page or a tab to the group in front. If no such group is in front, it pushes a new one.
    func add(_ place: FlowPlace, to style: PlaceGroup.Style) {
        if let group = places.last?.group, group.style == style {
            group.places.append(adopt(place))
        } else {
            push(FlowPlace(PlaceGroup(style, first: adopt(place))))
        }
        report(.added(place.name))
    }

    func select(_ index: Int) {
        guard let group = places.last?.group, group.places.indices.contains(index), index != group.selection
        else { return }
        group.selection = index
        report(.selected(group.selected.name))
    }

    func selectNext() {
        if let group = places.last?.group { select(group.selection + 1) }
    }

    func pop() {
        guard let place = stack.pop(onLevel: Self.baseLevel) else { return }
        place.disconnect()
        report(.popped(place.name))
    }

    /// Goes back to the first screen, of this flow and of any flow that it starts with.
    func unwind() {
        closeSheet()
        while places.count > 1 { pop() }
        select(0)
        places.last?.frontFlow?.unwind()
    }

    /// Closes this flow's sheet. Without one, the flow itself leaves its parent.
    func dismiss() {
        if sheet == nil { parent?.remove(self) } else { closeSheet() }
    }

    func closeSheet() {
        guard let place = stack.dismiss().first else { return }
        place.disconnect()
        report(.dismissed(place.name))
    }

    /// A flow that is this one's root, page or tab has nothing to uncover, and stays.
    private func remove(_ flow: PlaceStack) {
        if sheet?.flow === flow {
            closeSheet()
        } else if let index = places.firstIndex(where: { $0.flow === flow }), index > 0 {
            while places.count > index { pop() }
        }
    }

    private func adopt(_ place: FlowPlace) -> FlowPlace {
        lastID += 1
        place.id = lastID
        place.stack = self
        place.flow?.parent = self
        return place
    }

    private func report(_ move: Move) {
        onMove?(move)
        parent?.report(move)
    }
}
