/// Every pane of the browser, and the table through which the browser reaches them all.
///
/// The tabs of the panel have a table of their own in `TabPanel`, and each sheet is a row of `KeyCommand.all`.
@MainActor
struct Panes {
    var banner = SharingBanner()
    var sidebar: Sidebar
    var sidebarFooter = SharingFooter()
    var preview = PreviewPane()
    var panel = TabPanel()
    var composer = Composer()
    var picker = ViewPicker()
    var traitBar: TraitBar
    var sheets: SheetHost
    var statusBar = StatusBar()

    /// Back to front: a later pane is drawn over an earlier one, and takes its clicks.
    private static let table: [PaneSlot] = [
        PaneSlot(\.banner),
        PaneSlot(\.sidebar, focus: .stories),
        PaneSlot(\.sidebarFooter),
        PaneSlot(\.preview, focus: .preview),
        PaneSlot(\.panel, focus: .panel),
        PaneSlot(\.composer),
        PaneSlot(\.picker),
        PaneSlot(\.traitBar, focus: .traits),
        PaneSlot(\.sheets),
        PaneSlot(\.statusBar),
    ]

    /// Offers an action to the pane that has the focus if it is meant for that one, or else to each until one takes it.
    mutating func handle(_ action: BrowserAction, in context: PaneContext) -> PaneResponse {
        if action.followsFocus, composer.isOpen || picker.path != nil { return handleWhilePicking(action, in: context) }
        for slot in Self.table where !action.followsFocus || slot.focus == context.focus {
            let response = slot.handle(&self, action, context)
            if case .handled = response { return response }
        }
        return .ignored
    }

    /// A comment that is being written, and a view that is picked, take the keys from the pane that has the focus.
    private mutating func handleWhilePicking(_ action: BrowserAction, in context: PaneContext) -> PaneResponse {
        if case .handled(let followUps) = composer.handle(action, in: context) { return .handled(then: followUps) }
        return picker.path == nil ? .done : picker.handle(action, in: context)
    }

    mutating func observe(_ change: BrowserChange) {
        for slot in Self.table { slot.observe(&self, change) }
    }

    mutating func settle(after action: BrowserAction?, in context: PaneContext) {
        for slot in Self.table { slot.settle(&self, action, context) }
    }

    func inputMode(in context: PaneContext) -> InputMode {
        if let mode = sheets.inputMode(in: context) { return mode }
        if let draft = composer.draft { return draft.isReply ? .replying : .commenting }
        if picker.path != nil { return .pointing }
        if context.sharing.isFollowing { return .following }
        let focused = Self.table.first { $0.focus == context.focus }
        return focused?.inputMode(self, context) ?? .stories
    }

    func draw(in context: PaneContext, on surface: inout Surface) {
        for slot in Self.table { slot.draw(self, context, &surface) }
    }
}

/// The operations of one pane, apart from its type.
@MainActor
private struct PaneSlot {
    /// Nil for a pane that never has the focus.
    let focus: FocusArea?
    let handle: @MainActor (inout Panes, BrowserAction, PaneContext) -> PaneResponse
    let observe: @MainActor (inout Panes, BrowserChange) -> Void
    let settle: @MainActor (inout Panes, BrowserAction?, PaneContext) -> Void
    let inputMode: @MainActor (Panes, PaneContext) -> InputMode?
    let draw: @MainActor (Panes, PaneContext, inout Surface) -> Void

    init(_ pane: WritableKeyPath<Panes, some Pane>, focus: FocusArea? = nil) {
        self.focus = focus
        handle = { panes, action, context in panes[keyPath: pane].handle(action, in: context) }
        observe = { panes, change in panes[keyPath: pane].observe(change) }
        settle = { panes, action, context in panes[keyPath: pane].settle(after: action, in: context) }
        inputMode = { panes, context in panes[keyPath: pane].inputMode(in: context) }
        draw = { panes, context, surface in panes[keyPath: pane].draw(in: context, on: &surface) }
    }
}
