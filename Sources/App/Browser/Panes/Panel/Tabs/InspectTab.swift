import StoryboxCanvas
import StoryboxDesign
import StoryboxScene
import StoryboxStory
import StoryboxSupport

extension TabName {
    static let inspect: TabName = TabName(title: "Inspect")
}

/// The layout tree, and the details of the view under the cursor.
struct InspectTab: PanelTab {
    /// The rows that a tall panel keeps for the details, unless that leaves the list less than a third.
    private static let detailsHeight = 16
    /// In a narrower list, each level is indented by one cell and not by two.
    private static let leastWidthForWideIndent = 30

    let name: TabName = .inspect
    var firstRow: Int = 0
    /// The view under the cursor. Nil, or a path that the scene does not have, stands for the root.
    private var path: String?
    /// Whether the details have the whole panel, where nothing is cut and they scroll.
    private var showsAllDetails = false

    func rowCount(in context: PaneContext) -> Int {
        showsAllDetails ? allDetails(in: context).count : context.exhibit?.views.count ?? 0
    }

    func inputMode(in context: PaneContext) -> InputMode? { showsAllDetails ? nil : .inspecting }
    func pageHeight(in context: PaneContext) -> Int {
        showsAllDetails ? context.layout.panel.height : areas(in: context).list.height
    }
    func highlightedPath(in context: PaneContext) -> String? { context.exhibit?.viewOrRoot(at: path)?.path }

    // MARK: Input

    mutating func handle(_ action: BrowserAction, in context: PaneContext) -> PaneResponse {
        switch action {
        case .enter, .showDetails,
            .back where showsAllDetails:
            showsAllDetails.toggle()
            firstRow = 0
            if !showsAllDetails { reveal(row: context.exhibit?.index(ofView: path) ?? 0, in: context) }
            return .done
        case .move(let motion) where !motion.isSideways && !showsAllDetails:
            guard let exhibit = context.exhibit, !exhibit.views.isEmpty else { return .done }
            let wanted = exhibit.index(ofView: path) + motion.rows(page: pageHeight(in: context))
            let row = wanted.clamped(from: 0, to: exhibit.views.count - 1)
            let next = exhibit.views[row].node.path
            path = next
            reveal(row: row, in: context)
            return .handled(then: [.reveal(path: next)])
        case .selectView(let chosen):
            path = chosen
            reveal(row: context.exhibit?.index(ofView: chosen) ?? 0, in: context)
            return .done
        default:
            return .ignored
        }
    }

    mutating func observe(_ change: BrowserChange) {
        switch change {
        case .focusMoved where showsAllDetails:
            showsAllDetails = false
            firstRow = 0
        case .selectionMoved: path = nil
        case .viewPointedOut(let pointed): path = pointed
        case .slideArrived(let slide): path = slide.pointedPath
        default: break
        }
    }

    // MARK: Drawing

    /// The list and the details are stacked in a tall panel, and side by side in a wide one.
    private func areas(in context: PaneContext) -> (list: CellRect, details: CellRect) {
        let panel = context.layout.panel
        guard context.layout.isPanelBeside else {
            let (left, right) = panel.split(left: panel.width * 2 / 5)
            return (left, right)
        }
        let mostRows = max(panel.height / 3, panel.height - Self.detailsHeight)
        let belowMargin = panel.split(top: 1).bottom
        let (list, rest) = belowMargin.split(top: min(rowCount(in: context), mostRows))
        return (list, rest.split(top: 1).bottom)
    }

    func draw(in context: PaneContext, on surface: inout Surface) {
        guard let exhibit = context.exhibit, let inspected = exhibit.viewOrRoot(at: path) else {
            surface.write(Line(" Nothing to inspect", .muted), in: context.layout.panel)
            return
        }
        guard !showsAllDetails else { return drawText(allDetails(in: context), in: context, on: &surface) }
        drawList(of: exhibit, selecting: inspected.path, in: context, on: &surface)
        drawDetails(of: inspected, in: context, on: &surface)
    }

    private func drawList(
        of exhibit: Exhibit, selecting selected: String, in context: PaneContext, on surface: inout Surface
    ) {
        let list = areas(in: context).list
        let visible = visibleRows(in: context)
        let scrollBar = ScrollBar(visible: visible, total: exhibit.views.count)
        let rows = scrollBar.contentArea(in: list)
        let indentPerLevel = list.width < Self.leastWidthForWideIndent ? 1 : 2
        for (offset, view) in exhibit.views[visible].enumerated() {
            let indent = Line.spaces(min(view.depth * indentPerLevel, list.width / 3))
            surface.writeRow(
                indent + view.node.guessMark + Line(view.node.kind) + view.node.nameInList, in: rows.row(offset),
                selection: view.node.path == selected ? .selection(isFocused: context.focus == .panel) : nil,
                onClick: .inspect(path: view.node.path))
        }
        scrollBar.draw(in: list.lastColumn, on: &surface.canvas)
    }

    private func drawDetails(of view: SceneNode, in context: PaneContext, on surface: inout Surface) {
        var area = areas(in: context).details.insetBy(x: 1, y: 0)
        if context.layout.isPanelBeside {
            surface.canvas.fill(area.row(0), with: Glyph("─"), style: .rule)
            surface.write(Line(view.kind + " ", .strong), in: area)
            area = area.split(top: 1).bottom
        }
        let facts = ViewFacts(of: view, over: context.exhibit?.scene?.backdrop ?? .white)
        let whole = facts.wrapped(to: area.width)
        guard whole.count > area.height || facts.hasLongText else { return surface.write(whole, in: area) }
        // Each fact then has one row, and the last row leads to the rest.
        let (rows, footer) = area.split(bottom: 1)
        surface.write(facts.lines(width: area.width), in: rows)
        surface.write(Line("… ", .faint) + Line("Enter", .accent) + Line(" shows all", .muted), in: footer)
        surface.onClick(area, .showDetails)
    }

    private func allDetails(in context: PaneContext) -> [Line] {
        guard let view = context.exhibit?.viewOrRoot(at: path) else { return [] }
        // A row has a margin on each side, in one of which the scroll bar lies.
        let width = context.layout.panel.width - 2
        let facts = ViewFacts(of: view, over: context.exhibit?.scene?.backdrop ?? .white, isWhole: true)
        return Line(view.kind, .strong).wrapped(to: width) + facts.wrapped(to: width)
    }
}

extension SceneNode {
    fileprivate var guessMark: Line { unknowns.isEmpty ? Line() : UnknownUse.mark }

    /// What tells this view from others of its kind: the name that its author gave it, its id, or its text.
    fileprivate var nameInList: Line {
        if let name = origins.givenName { return Line(" " + name, .accent) }
        if let id, !hasGeneratedID { return Line(" #\(id)", .accent) }
        let words = text?.excerpt() ?? origins.name(under: Origin.customClass)
        return words.map { Line(" " + $0, .faint) } ?? Line()
    }
}
