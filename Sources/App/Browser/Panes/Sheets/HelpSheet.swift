import StoryboxCanvas
import StoryboxSupport

extension SheetKind {
    static let help: SheetKind = SheetKind(name: "help") { HelpSheet() }
}

/// Every command with its keys, in a box over the panes. It is also a menu: Enter or a click runs a command.
struct HelpSheet: BrowserSheet {
    private struct HelpRow {
        var line = Line()
        /// Nil for a heading or a blank row.
        var command: KeyCommand?
    }

    private static let leftSections: [HelpSection] = [.move, .discuss, .storybox, .story]
    private static let rightSections: [HelpSection] = [.traits, .view]
    private static let columnWidth = 36
    /// The border and the padding, on both sides together.
    private static let frameThickness = 4
    /// With less than this of the panes left around it, the box covers them all, since a sliver would only be clutter.
    private static let leastSurround = CellSize(width: 10, height: 5)

    /// An index into the menu of commands.
    private var cursor = 0

    mutating func handle(_ action: BrowserAction, in context: PaneContext) -> PaneResponse {
        let menu = context.sharing.commands.menu
        switch action {
        case .move(let motion):
            let leftCount = menu.count { Self.leftSections.contains($0.section) }
            let steps = motion.rows(page: menu.count) + motion.columns * leftCount
            cursor = (cursor + steps).clamped(from: 0, to: menu.count - 1)
            return .done
        case .enter:
            return .handled(then: menu[cursor].action.map { [$0] } ?? [])
        default:
            return .ignored
        }
    }

    func draw(in context: PaneContext, on surface: inout Surface) {
        let commands = context.sharing.commands
        let area = context.layout.body.union(context.layout.traits)
        let isWide = area.width >= 2 * Self.columnWidth + Self.frameThickness
        let sectionsByColumn = isWide ? [Self.leftSections, Self.rightSections] : [HelpSection.allCases]
        let columns = sectionsByColumn.map { rows(of: $0, from: commands) }
        let content = CellSize(width: columns.count * Self.columnWidth, height: columns.map(\.count).max() ?? 0)
        let box = box(around: content, in: area)
        surface.onClick(surface.canvas.bounds, .toggleSheet(.help))
        drawFrame(box, on: &surface)

        let inside = box.insetBy(x: 2, y: 1).centering(content)
        let chosen = commands.menu[cursor].label
        let chosenRow = columns.firstResult { column in column.firstIndex { $0.command?.label == chosen } } ?? 0
        let scroll = max(0, chosenRow + 1 - inside.height)
        for (number, column) in columns.enumerated() {
            let cells = inside.split(left: number * Self.columnWidth).right.split(left: Self.columnWidth).left
            for (offset, row) in column.dropFirst(scroll).enumerated() {
                let action = row.command?.section == .move ? nil : row.command?.action
                surface.writeRow(
                    row.line, in: cells.row(offset), selection: row.command?.label == chosen ? .cursor : nil,
                    onClick: action ?? .toggleSheet(.help))
            }
        }
        let scrollBar = ScrollBar(
            visible: scroll..<scroll + inside.height, total: content.height, trackStyle: .faint, thumbStyle: .accent,
            hasArrows: true)
        scrollBar.draw(in: box.insetBy(x: 0, y: 1).lastColumn, on: &surface.canvas)
    }

    private func box(around content: CellSize, in area: CellRect) -> CellRect {
        let size = CellSize(width: content.width + Self.frameThickness, height: content.height + Self.frameThickness)
        let leavesSliver =
            area.width - size.width < Self.leastSurround.width && area.height - size.height < Self.leastSurround.height
        return leavesSliver ? area : area.centering(size)
    }

    private func rows(of sections: [HelpSection], from all: [KeyCommand]) -> [HelpRow] {
        let commands = all.filter { sections.contains($0.section) }
        let labelWidth = (commands.map(\.label.cellWidth).max() ?? 0) + 2
        var rows: [HelpRow] = []
        for section in sections where commands.contains(where: { $0.section == section }) {
            if !rows.isEmpty { rows.append(HelpRow()) }
            rows.append(HelpRow(line: Line(section.rawValue, .strong)))
            for command in commands where command.section == section {
                let line = Line(command.label, .accent).padded(to: labelWidth) + Line(command.help)
                rows.append(HelpRow(line: line, command: command))
            }
        }
        return rows
    }

    private func drawFrame(_ box: CellRect, on surface: inout Surface) {
        surface.canvas.fill(box, style: .raised)
        guard box.width >= 2 else { return }
        func line(_ left: String, _ middle: String, _ right: String) -> Line {
            Line(left + String(repeating: middle, count: box.width - 2) + right, .faint)
        }
        for row in 0..<box.height {
            switch row {
            case 0: surface.write(line("╭", "─", "╮"), in: box.row(row))
            case box.height - 1: surface.write(line("╰", "─", "╯"), in: box.row(row))
            default: surface.write(line("│", " ", "│"), in: box.row(row))
            }
        }
        surface.write(Line(" Help ", .strong), in: box.insetBy(x: 2, y: 0))
    }
}
