/// A pane that lies over the others, and is offered every action before them. A new one needs only its type, a
/// `SheetKind`, and a row of `KeyCommand.all` that toggles it.
///
/// Esc and the sheet's own key close it. Any other action that it ignores closes it too, and is then carried out.
protocol BrowserSheet: Pane {}

/// Identifies a sheet, and makes it each time that it opens.
struct SheetKind: Equatable {
    let name: String
    let make: @MainActor @Sendable () -> any BrowserSheet

    static func == (first: SheetKind, second: SheetKind) -> Bool { first.name == second.name }
}

/// Holds the sheet that is open, if there is one.
struct SheetHost: Pane {
    private var open: (kind: SheetKind, sheet: any BrowserSheet)?

    init(opening kind: SheetKind?) {
        open = kind.map { ($0, $0.make()) }
    }

    var isOpen: Bool { open != nil }

    /// Nil while no sheet is open.
    func inputMode(in context: PaneContext) -> InputMode? { open.map { $0.sheet.inputMode(in: context) ?? .sheet } }

    /// Offers an action to the open sheet. If the answer is `ignored`, the sheet has closed.
    mutating func intercept(_ action: BrowserAction, in context: PaneContext) -> PaneResponse {
        guard let kind = open?.kind else { return .ignored }
        if case .handled(let followUps) = open?.sheet.handle(action, in: context) { return .handled(then: followUps) }
        open = nil
        return action == .back || action == .toggleSheet(kind) ? .done : .ignored
    }

    mutating func handle(_ action: BrowserAction, in context: PaneContext) -> PaneResponse {
        guard case .toggleSheet(let kind) = action else { return .ignored }
        open = (kind, kind.make())
        return .done
    }

    mutating func observe(_ change: BrowserChange) {
        if change == .startedFollowing { open = nil }
        open?.sheet.observe(change)
    }

    mutating func settle(after action: BrowserAction?, in context: PaneContext) {
        open?.sheet.settle(after: action, in: context)
    }

    func draw(in context: PaneContext, on surface: inout Surface) {
        guard let sheet = open?.sheet else { return }
        surface.canvas.flattenRasters()
        sheet.draw(in: context, on: &surface)
    }
}
