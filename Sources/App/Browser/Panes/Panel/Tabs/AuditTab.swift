import StoryboxAudit
import StoryboxCanvas
import StoryboxCatalog
import StoryboxDesign
import StoryboxScene
import StoryboxSupport

extension TabName {
    static let audit: TabName = TabName(title: "Audit")
}

/// The story's findings, and under them the order in which VoiceOver reads it.
struct AuditTab: PanelTab {
    let name: TabName = .audit
    let needsRunningStory: Bool = true
    var firstRow: Int = 0
    /// An index into the items, each of which may take several rows.
    private var cursor = 0

    /// An audit builds the story in many traits, so it runs only when the tab is shown. It starts the story afresh,
    /// so neither the user's traits nor the args are among its inputs.
    let audits = Memo(StoryFindings.init)
    private let itemLists = Memo(AuditItem.list)

    func rowCount(in context: PaneContext) -> Int { items(in: context).rowCount }

    private func items(in context: PaneContext) -> [AuditItem] {
        guard context.stage != nil, !context.layout.panel.isEmpty, let leaf = context.selection else { return [] }
        // A row has a margin on each side, and the scroll bar beside it.
        let width = context.layout.panel.width - 3
        return itemLists(AuditItemInputs(audit: audits(leaf), exhibit: context.exhibit, width: width))
    }

    private func itemUnderCursor(in context: PaneContext) -> AuditItem? { items(in: context).dropFirst(cursor).first }

    /// The item's view, or the nearest view around it that the present scene has.
    func highlightedPath(in context: PaneContext) -> String? {
        guard let path = itemUnderCursor(in: context)?.path else { return nil }
        let nearest = context.exhibit?.views.last { path == $0.node.path || path.hasPrefix($0.node.path + "/") }
        return nearest?.node.path
    }

    // MARK: Input

    mutating func handle(_ action: BrowserAction, in context: PaneContext) -> PaneResponse {
        switch action {
        case .move(let motion) where !motion.isSideways:
            // A finding takes about two rows.
            moveCursor(to: cursor + motion.rows(page: pageHeight(in: context) / 2), in: context)
            return .done
        case .enter:
            return showItem(cursor, in: context)
        case .chooseRow(let index):
            return showItem(index, in: context)
        default:
            return .ignored
        }
    }

    mutating func observe(_ change: BrowserChange) {
        if change == .storyEnded { cursor = 0 }
    }

    private mutating func moveCursor(to index: Int, in context: PaneContext) {
        let items = items(in: context)
        cursor = index.clamped(from: 0, to: items.count - 1)
        reveal(item: cursor, among: items.map(\.lines), in: context)
    }

    /// Shows an item's view, in the traits that its finding needs.
    private mutating func showItem(_ index: Int, in context: PaneContext) -> PaneResponse {
        moveCursor(to: index, in: context)
        let traits = itemUnderCursor(in: context)?.traits ?? context.overrides
        return .handled(then: [.setTraits(traits), .refreshStory(animated: false), .revealHighlightedView])
    }

    // MARK: Drawing

    func draw(in context: PaneContext, on surface: inout Surface) {
        drawItems(items(in: context).map(\.lines), cursor: cursor, in: context, on: &surface)
    }
}

/// What the audit finds in one story.
final class StoryFindings: ComparedByIdentity {
    let findings: [Finding]

    @MainActor
    init(of leaf: CatalogLeaf) {
        findings = leaf.story.map { Audit($0, in: leaf.catalog, locales: leaf.catalog.locales).findings } ?? []
    }
}

private struct AuditItemInputs: Equatable {
    let audit: StoryFindings
    let exhibit: Exhibit?
    let width: Int
}

/// A finding, or an element that VoiceOver reads.
private struct AuditItem {
    var lines: [Line]
    /// The view that it is about.
    var path: String?
    /// The traits in which the finding shows.
    var traits: TraitOverrides?

    @MainActor
    static func list(for inputs: AuditItemInputs) -> [AuditItem] {
        var items = inputs.audit.findings.map { finding in
            AuditItem(lines: finding.lines(width: inputs.width), path: finding.path, traits: finding.overrides)
        }
        if items.isEmpty { items = [AuditItem(lines: [Line("✓ ", .literal) + Line("No findings", .muted)])] }

        let elements = inputs.exhibit?.scene?.readingOrder ?? []
        // The heading belongs to the item above it, so that the cursor does not stop on it.
        if !elements.isEmpty { items[items.count - 1].lines += [Line(), Line("VoiceOver reads", .strong)] }
        for (index, element) in elements.enumerated() {
            let speech = Line("\(index + 1) ", .faint) + Line(String(element.speech.prefix(Line.longestExcerpt)))
            items.append(AuditItem(lines: speech.wrapped(to: inputs.width, indent: 2), path: element.node.path))
        }
        return items
    }
}

extension Sequence<AuditItem> {
    fileprivate var rowCount: Int { reduce(0) { $0 + $1.lines.count } }
}

extension Finding {
    fileprivate func lines(width: Int) -> [Line] {
        let verdict = acceptedBecause == nil ? severity.rawValue : "accepted"
        var lines = [Line(verdict + " ", fails ? .error : .muted) + Line(rule.rawValue, .strong), Line("  " + summary)]
        if let acceptedBecause { lines.append(Line("  " + acceptedBecause, .faint)) }
        return lines.flatMap { $0.wrapped(to: width, indent: 2) }
    }
}
