import StoryboxCanvas
import StoryboxSupport

/// Identifies a tab, and is its label.
struct TabName: Equatable {
    let title: String
    /// What stands for the title in a row that has no room for it.
    var symbol: String?
}

/// A pane inside the panel, made of rows that scroll. A new one needs only its type and a line in `TabPanel.tabs`.
///
/// Only the open tab is offered actions, and it comes before the panel. For what it ignores, the panel's defaults apply:
/// `↑` and `↓` scroll, `←` and `→` change the tab, and Esc leaves.
protocol PanelTab: Pane {
    var name: TabName { get }

    /// The row at the top. It may be out of range, so read `visibleRows(in:)`.
    var firstRow: Int { get set }

    /// Whether the panel has this tab at all.
    func isOffered(in context: PaneContext) -> Bool

    func rowCount(in context: PaneContext) -> Int

    /// How many rows there is room for.
    func pageHeight(in context: PaneContext) -> Int

    /// What follows the title in the tab's label, such as a count.
    func badge(in context: PaneContext) -> Line

    /// The view that the preview highlights while this tab has the focus.
    func highlightedPath(in context: PaneContext) -> String?

    /// The place in a file that the row under the cursor is about, which `e` opens while this tab has the focus.
    func locationUnderCursor(in context: PaneContext) -> SourceLocation?

    /// The entry of the log whose scene the preview shows in place of the present one.
    var recalledIndex: Int? { get }

    /// Whether it would be empty for a guest who follows the presenter.
    var needsRunningStory: Bool { get }
}

extension PanelTab {
    func isOffered(in context: PaneContext) -> Bool { true }
    func pageHeight(in context: PaneContext) -> Int { context.layout.panel.height }
    func badge(in context: PaneContext) -> Line { Line() }
    func highlightedPath(in context: PaneContext) -> String? { nil }
    func locationUnderCursor(in context: PaneContext) -> SourceLocation? { nil }
    var recalledIndex: Int? { nil }
    var needsRunningStory: Bool { false }
}

// MARK: Scrolling

extension PanelTab {
    func visibleRows(in context: PaneContext) -> Range<Int> {
        let total = rowCount(in: context)
        let height = pageHeight(in: context)
        let start = firstRow.clamped(from: 0, to: total - height)
        return start..<min(total, start + height)
    }

    mutating func scroll(by rows: Int, in context: PaneContext) {
        firstRow = visibleRows(in: context).lowerBound + rows
    }

    /// Scrolls no further than it takes to show a row.
    mutating func reveal(row: Int, in context: PaneContext) {
        firstRow = visibleRows(in: context).lowerBound.revealing(row..<row + 1, length: pageHeight(in: context))
    }

    /// For a list whose items take several rows each. If an item's rows do not all fit, its first ones show.
    mutating func reveal(item index: Int, among items: [[Line]], in context: PaneContext) {
        reveal(row: items.prefix(index + 1).joined().count - 1, in: context)
        reveal(row: items.prefix(index).joined().count, in: context)
    }
}

// MARK: Drawing

extension PanelTab {
    /// For a tab that is only text, with a line for each row.
    func drawText(_ lines: [Line], in context: PaneContext, on surface: inout Surface) {
        let panel = context.layout.panel
        let visible = visibleRows(in: context)
        surface.write(lines[visible], in: panel.insetBy(x: 1, y: 0))
        ScrollBar(visible: visible, total: lines.count).draw(in: panel.lastColumn, on: &surface.canvas)
    }

    /// For a list whose items take several rows each. A click on one chooses it.
    func drawItems(_ items: [[Line]], cursor: Int?, in context: PaneContext, on surface: inout Surface) {
        let panel = context.layout.panel
        let area = panel.split(left: panel.width - 1).left
        let visible = visibleRows(in: context)
        var row = 0
        for (index, lines) in items.enumerated() {
            for (offset, line) in lines.enumerated() where visible.contains(row + offset) {
                let isSelected = context.focus == .panel && index == cursor && offset == 0
                surface.writeRow(
                    line, in: area.row(row + offset - visible.lowerBound), selection: isSelected ? .cursor : nil,
                    onClick: .chooseRow(index))
            }
            row += lines.count
        }
        ScrollBar(visible: visible, total: row).draw(in: panel.lastColumn, on: &surface.canvas)
    }

    func drawEmptyMessage(_ headline: String, advice: String, in context: PaneContext, on surface: inout Surface) {
        let area = context.layout.panelList.list.insetBy(x: 1, y: 0)
        surface.write([Line(headline, .muted)] + Line(advice, .faint).wrapped(to: area.width), in: area)
    }
}
