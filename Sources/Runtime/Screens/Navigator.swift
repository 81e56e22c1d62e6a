import StoryboxStore
import StoryboxUI

/// Steers a flow. It does not keep the flow alive, so closures can capture it freely.
///
/// Each method that places something takes a closure for its outputs, which is called for as long as it stays placed.
@MainActor
public struct Navigator<Output> {
    /// Answers an output of something that the flow has placed.
    public typealias Listener<Event> = @MainActor (Event) -> Void

    weak var stack: PlaceStack?
    let outputs: Store<Void, Output, Output>

    /// Replaces all that the flow shows.
    public func root<Event>(_ next: some Placeable<Event>, onOutput: @escaping Listener<Event> = { _ in }) {
        stack?.setRoot(FlowPlace(next.destination, onOutput: onOutput))
    }

    /// Places a screen or flow in front, with a button that goes back.
    public func push<Event>(_ next: some Placeable<Event>, onOutput: @escaping Listener<Event> = { _ in }) {
        stack?.push(FlowPlace(next.destination, onOutput: onOutput))
    }

    /// Places a screen or flow in a sheet, with a button that closes it. It replaces this flow's earlier sheet.
    public func present<Event>(_ next: some Placeable<Event>, onOutput: @escaping Listener<Event> = { _ in }) {
        stack?.present(FlowPlace(next.destination, onOutput: onOutput))
    }

    /// Adds a page to the pages in front, or else pushes it as the first of new pages.
    public func page<Event>(_ next: some Placeable<Event>, onOutput: @escaping Listener<Event> = { _ in }) {
        stack?.add(FlowPlace(next.destination, onOutput: onOutput), to: .pages)
    }

    /// Adds a tab to the tabs in front, or else pushes it as the first of new tabs.
    public func tab<Event>(
        _ next: some Placeable<Event>, title: Text, systemImage: String,
        onOutput: @escaping Listener<Event> = { _ in }
    ) {
        let place = FlowPlace(next.destination, onOutput: onOutput)
        place.tabItem = (title, Image(systemName: systemImage))
        stack?.add(place, to: .tabs)
    }

    /// Turns to one of the pages or tabs in front, counting from zero, if there is such a one.
    public func select(_ index: Int) { stack?.select(index) }

    /// Turns to the next page, if there is one.
    public func nextPage() { stack?.selectNext() }

    /// Goes back by one push, but never past the flow's first screen.
    public func pop() { stack?.pop() }

    /// Returns to the flow's first screen, and closes its sheet.
    public func unwind() { stack?.unwind() }

    /// Closes the flow's sheet. If it has none, the flow itself leaves the flow that pushed or presented it.
    public func dismiss() { stack?.dismiss() }

    /// Sends an output of the flow to whatever placed or observes it.
    public func emit(_ output: Output) {
        if stack != nil { outputs.emit(output) }
    }
}
