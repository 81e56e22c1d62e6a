/// What one flow has placed: a stack of places, and perhaps a sheet over them.
@MainActor
package final class PlaceStack {
    private(set) var places: [Place] = []
    private(set) var sheet: Place?
    /// The flow that placed this one.
    weak var owner: PlaceStack?
    /// Hears of the moves of this flow and of the flows within it.
    package var onMove: (@MainActor (Move) -> Void)?
    private var lastID = 0

    /// This flow's sheet and those of the flows in front within it, from back to front.
    var sheets: [(place: Place, presenter: PlaceStack)] {
        (sheet.map { [($0, self)] } ?? []) + ((sheet ?? places.last)?.frontFlow?.sheets ?? [])
    }

    /// The screen that the user sees.
    package var frontScreen: Place? { (sheets.last?.place ?? places.last)?.frontPath.last }

    func setRoot(_ place: Place) {
        closeSheet()
        for old in places { old.leave() }
        places = [adopt(place)]
        report(.root(place.name))
    }

    func push(_ place: Place) {
        places.append(adopt(place))
        report(.pushed(place.name))
    }

    func present(_ place: Place) {
        closeSheet()
        sheet = adopt(place)
        report(.presented(place.name))
    }

    func add(_ place: Place, to style: Siblings.Style) {
        if let siblings = places.last?.siblings, siblings.style == style {
            siblings.places.append(adopt(place))
        } else {
            push(Place(Siblings(style, first: adopt(place))))
        }
        report(.added(place.name))
    }

    func select(_ index: Int) {
        guard let siblings = places.last?.siblings, siblings.places.indices.contains(index), index != siblings.selection
        else { return }
        siblings.selection = index
        report(.selected(siblings.selected.name))
    }

    func selectNext() {
        if let siblings = places.last?.siblings { select(siblings.selection + 1) }
    }

    func pop() {
        guard places.count > 1, let place = places.popLast() else { return }
        place.leave()
        report(.popped(place.name))
    }

    func unwind() {
        closeSheet()
        while places.count > 1 { pop() }
        select(0)
        places.last?.frontFlow?.unwind()
    }

    func dismiss() {
        if sheet == nil { owner?.remove(self) } else { closeSheet() }
    }

    func closeSheet() {
        guard let place = sheet else { return }
        sheet = nil
        place.leave()
        report(.dismissed(place.name))
    }

    /// A flow that is this one's root, page or tab has nothing to uncover, and stays.
    private func remove(_ flow: PlaceStack) {
        if sheet?.flow === flow { return closeSheet() }
        guard let index = places.firstIndex(where: { $0.flow === flow }), index > 0 else { return }
        while places.count > index { pop() }
    }

    private func adopt(_ place: Place) -> Place {
        lastID += 1
        (place.id, place.holder) = (lastID, self)
        place.flow?.owner = self
        return place
    }

    private func report(_ move: Move) {
        onMove?(move)
        owner?.report(move)
    }
}
