import StoryboxDesign
import StoryboxLayout

/// `LMTableView`: sections of cells, written out in full.
package struct TableView: ViewKind {
    package enum Style: String, PropertyChoice {
        case plainTableView, groupedTableView, insetGroupedTableView
    }

    enum SeparatorStyle: String, PropertyChoice {
        case none, singleLine, singleLineEtched
    }

    package var style: Style
    private var separatorStyle = SeparatorStyle.singleLine
    private var separatorColor = AdaptiveColor.system(.separator)
    private var rowHeight = -1.0
    private var scrolling = ScrollOptions()

    package init(style: Style = .plainTableView) {
        self.style = style
    }

    package static let contents: Contents = Contents(
        acceptsViews: true,
        slots: [
            "sectionHeaderView", "sectionFooterView", "tableHeaderView", "tableFooterView", "backgroundView",
            "refreshControl",
        ],
        instructions: ["sectionBreak", "sectionName", "sectionSelectionMode"],
        elements: ["sectionHeader": HeaderFooterView(), "sectionFooter": HeaderFooterView()])

    package static let properties: Properties<TableView> =
        ScrollOptions.properties.nested(in: \.scrolling)
        + .ignoring(
            "estimatedRowHeight", "estimatedSectionHeaderHeight", "estimatedSectionFooterHeight", "sectionHeaderHeight",
            "sectionFooterHeight", "allowsSelection", "allowsMultipleSelection", "cellLayoutMarginsFollowReadableWidth",
            "separatorInset", "separatorInsetLeft", "separatorInsetRight", "editing", "allowsSelectionDuringEditing",
            "allowsMultipleSelectionDuringEditing", "sectionIndexColor", "sectionIndexBackgroundColor",
            "remembersLastFocusedIndexPath", "insetsContentViewsToSafeArea", "separatorInsetReference") + [
            "style": .stored(\.style),
            "separatorStyle": .stored(\.separatorStyle),
            "separatorColor": .stored(\.separatorColor),
            "rowHeight": .stored(\.rowHeight),
        ]

    package func extent(of view: ViewNode) -> StoryExtent { .screen }

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any Layout {
        _ = view.take(slot: "refreshControl")
        let background = view.take(slot: "backgroundView")
        let (header, footer) = (view.take(slot: "tableHeaderView"), view.take(slot: "tableFooterView"))
        let sections = Self.sections(of: view.children).flatMap { [children = view.children] in
            rows(of: $0, among: children, in: environment)
        }
        let column = ViewNode.part(
            LinearView(.vertical, spacing: 0), [header].compactMap { $0 } + sections + [footer].compactMap { $0 })
        view.children = [background, column].compactMap { $0 }
        view.look.background = view.look.background ?? .system(isGrouped ? .systemGroupedBackground : .systemBackground)
        return scrolling.layout(&view, fitting: [.horizontal], in: environment)
    }

    private var isGrouped: Bool { style != .plainTableView }

    private func rows(of section: TableSection, among children: [ViewNode], in environment: LayoutEnvironment)
        -> [ViewNode]
    {
        let cells = section.rows.isEmpty ? [placeholder(for: section)] : section.rows.map { children[$0] }
        let rows = cells.enumerated().map { index, cell in
            row(cell, isFirst: index == 0, isLast: index == cells.count - 1, checks: section.selectionMode != .default)
        }
        let body = ViewNode.part(LinearView(.vertical, spacing: 0), rows).with {
            $0.look.background = isGrouped ? .system(.secondarySystemGroupedBackground) : nil
            $0.look.cornerRadius = style == .insetGroupedTableView ? 10 : 0
        }
        let parts = [edge(section.header, isHeader: true), body, edge(section.footer, isHeader: false)].compactMap {
            $0
        }
        let inset = style == .insetGroupedTableView ? CellView.sideMargin(in: environment) : 0
        return [
            ViewNode.part(LinearView(.vertical, spacing: 0), parts).with {
                $0.margins = Margins(Insets(horizontal: inset, vertical: 0))
            }
        ]
    }

    private func row(_ node: ViewNode, isFirst: Bool, isLast: Bool, checks: Bool) -> ViewNode {
        var row = node.kind is CellView ? node : ViewNode.part(CellView(holdsContent: true), [node])
        guard var cell = row.kind as? CellView else { return node }
        if separatorStyle != .none {
            let closesSection = style == .groupedTableView
            cell.separators = CellView.Separators(
                color: separatorColor, above: isFirst && closesSection,
                below: !isLast || !isGrouped ? .inset : closesSection ? .full : nil)
        }
        if checks { cell.accessory = cell.isChecked ? .checkmark : .none }
        if rowHeight > 0, row.limits.height.fixed == nil { row.limits.height.fixed = rowHeight }
        row.kind = cell
        return row
    }

    /// A section's header or footer. A grouped table leaves space where there is none.
    private func edge(_ node: ViewNode?, isHeader: Bool) -> ViewNode? {
        guard var node else {
            return isGrouped ? ViewNode.part(PlainView()).with { $0.limits.height.fixed = 17.5 } : nil
        }
        if var title = node.kind as? HeaderFooterView {
            title.role = !isHeader ? .footer : isGrouped ? .groupedHeader : .plainHeader
            node.kind = title
        }
        return node
    }

    /// A section with no cells is one that the app fills.
    private func placeholder(for section: TableSection) -> ViewNode {
        var cell = CellView()
        cell.textLabel.text = DisplayText(
            section.name.map { "\($0): rows from the app" } ?? "Rows from the app", isPlaceholder: true)
        return .part(cell)
    }
}

/// An instruction among a view's children, such as `<?sectionBreak?>`.
package struct Instruction: ViewKind {
    package let data: String

    package init(data: String = "") {
        self.data = data
    }

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any Layout { PlainView() }
}

/// A section of a table, by the places of its views among the table's children.
package struct TableSection {
    package enum SelectionMode: String {
        case `default`, singleCheckmark, multipleCheckmarks
    }

    package fileprivate(set) var selectionMode: SelectionMode = .default
    package fileprivate(set) var rows: [Int] = []
    fileprivate var name: String?
    fileprivate var header: ViewNode?
    fileprivate var footer: ViewNode?
}

extension TableView {
    package static func sections(of children: [ViewNode]) -> [TableSection] {
        var finished: [TableSection] = []
        var section = TableSection()
        for (index, child) in children.enumerated() where !child.isHidden {
            let data = (child.kind as? Instruction)?.data
            switch child.placement.slot ?? child.name {
            case "sectionBreak":
                finished.append(section)
                section = TableSection()
            case "sectionName": section.name = data
            case "sectionSelectionMode":
                section.selectionMode = data.flatMap(TableSection.SelectionMode.init) ?? .default
            case "sectionHeader", "sectionHeaderView": section.header = child
            case "sectionFooter", "sectionFooterView": section.footer = child
            default: if child.placement.slot == nil { section.rows.append(index) }
            }
        }
        return finished + [section]
    }
}
