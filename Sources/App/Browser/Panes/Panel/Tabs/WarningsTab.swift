import StoryboxCanvas
import StoryboxScene
import StoryboxSupport

extension TabName {
    static let warnings: TabName = TabName(title: "Warnings")
}

/// The errors and warnings of the selected story or broken file, and then what was guessed for it.
struct WarningsTab: PanelTab {
    let name: TabName = .warnings
    var firstRow: Int = 0
    /// An index into the items, each of which takes several rows.
    private var cursor = 0
    private let itemLists = Memo(WarningItem.list)

    func rowCount(in context: PaneContext) -> Int { items(in: context).map(\.lines).joined().count }

    func badge(in context: PaneContext) -> Line {
        .badge(context.diagnostics.count + context.unknowns.count, style: .warning)
    }

    func locationUnderCursor(in context: PaneContext) -> SourceLocation? { itemUnderCursor(in: context)?.location }

    func highlightedPath(in context: PaneContext) -> String? {
        guard let unknown = itemUnderCursor(in: context)?.unknown else { return nil }
        return context.exhibit?.views.first { $0.node.unknowns.contains(unknown) }?.node.path
    }

    private func items(in context: PaneContext) -> [WarningItem] {
        // A row has a margin on each side, and the scroll bar beside it.
        let width = context.layout.panel.width - 3
        return itemLists(WarningInputs(diagnostics: context.diagnostics, unknowns: context.unknowns, width: width))
    }

    /// A save can shorten the list, and the cursor then stays on its last item.
    private func cursor(among items: [WarningItem]) -> Int { min(cursor, items.count - 1) }

    private func itemUnderCursor(in context: PaneContext) -> WarningItem? {
        let items = items(in: context)
        return items.isEmpty ? nil : items[cursor(among: items)]
    }

    // MARK: Input

    mutating func handle(_ action: BrowserAction, in context: PaneContext) -> PaneResponse {
        let items = items(in: context)
        guard !items.isEmpty else { return .ignored }
        switch action {
        case .move(let motion) where !motion.isSideways:
            // An item takes about three rows.
            let wanted = cursor(among: items) + motion.rows(page: pageHeight(in: context) / 3)
            // With no further item to go to, the panel scrolls through the rest of a long one.
            guard wanted.clamped(from: 0, to: items.count - 1) != cursor(among: items) else { return .ignored }
            return moveCursor(to: wanted, among: items, in: context)
        case .chooseRow(let index):
            return moveCursor(to: index, among: items, in: context)
        default:
            return .ignored
        }
    }

    mutating func observe(_ change: BrowserChange) {
        if change == .selectionMoved { cursor = 0 }
    }

    private mutating func moveCursor(to index: Int, among items: [WarningItem], in context: PaneContext) -> PaneResponse
    {
        cursor = index.clamped(from: 0, to: items.count - 1)
        reveal(item: cursor, among: items.map(\.lines), in: context)
        return .handled(then: [.revealHighlightedView])
    }

    // MARK: Drawing

    func draw(in context: PaneContext, on surface: inout Surface) {
        let items = items(in: context)
        guard !items.isEmpty else {
            surface.write(Line(" ✓ ", .literal) + Line("No warnings", .muted), in: context.layout.panel)
            return
        }
        drawItems(items.map(\.lines), cursor: cursor(among: items), in: context, on: &surface)
    }
}

private struct WarningInputs: Equatable {
    let diagnostics: [Diagnostic]
    let unknowns: [UnknownUse]
    let width: Int
}

/// A diagnostic or an unknown.
private struct WarningItem {
    let lines: [Line]
    let location: SourceLocation
    let unknown: UnknownUse?

    init(_ paragraphs: [Line], at location: SourceLocation, unknown: UnknownUse? = nil, width: Int) {
        lines = (paragraphs + [Line("  \(location)", .faint)]).flatMap { $0.wrapped(to: width, indent: 2) }
        self.location = location
        self.unknown = unknown
    }

    static func list(for inputs: WarningInputs) -> [WarningItem] {
        let diagnostics = inputs.diagnostics.map { diagnostic in
            WarningItem([diagnostic.mark + Line(diagnostic.message)], at: diagnostic.location, width: inputs.width)
        }
        let unknowns = inputs.unknowns.map { unknown in
            let paragraphs = [UnknownUse.mark + Line(unknown.name, .strong), Line("  " + unknown.reason)]
            return WarningItem(paragraphs, at: unknown.location, unknown: unknown, width: inputs.width)
        }
        return diagnostics + unknowns
    }
}
