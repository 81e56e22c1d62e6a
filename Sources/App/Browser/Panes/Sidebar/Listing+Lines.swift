import StoryboxCanvas
import StoryboxCatalog
import StoryboxSupport

extension Listing {
    /// In narrower rows, each level is indented by one cell and not by two.
    private static let leastWidthForWideIndent = 30

    /// - Parameter badge: What goes at the right end of the row.
    func line(forRow index: Int, isSelected: Bool, badge: Line, width: Int) -> Line {
        guard badge.width > 0 else { return line(forRow: index, isSelected: isSelected, width: width, spare: 0) }
        return line(forRow: index, isSelected: isSelected, width: width, spare: badge.width)
            .padded(to: width - badge.width) + badge
    }

    /// - Parameter spare: How many of the columns to leave free. That does not change the indentation.
    private func line(forRow index: Int, isSelected: Bool, width: Int, spare: Int) -> Line {
        let row = rows[index]
        let node = node(atRow: index)
        switch row.role {
        case .inTree:
            let indentPerLevel = width < Self.leastWidthForWideIndent ? 1 : 2
            let indent = Line.spaces(min(node.depth * indentPerLevel, width / 3))
            let room = width - indent.width - spare
            return indent + line(for: row, levels: node.levels, isSelected: isSelected, width: room)
        case .heading:
            let words = Line("── ", .rule) + Line("Also found ", .muted)
            return words + Line(String(repeating: "─", count: max(0, width - words.width)), .rule)
        case .otherMatch:
            // It has no groups above it, so it may need the name of the nearest.
            let path = CatalogLeaf(owner: catalog, index: row.node).groupTitles + [node.title]
            let levels = Array(path.suffix(node.standsAlone ? 1 : 2))
            return line(for: row, levels: levels, isSelected: isSelected, width: width - spare)
        case .reason(let reason):
            let indent = Line.spaces(3)
            return indent + reason.line(width: width - indent.width)
        }
    }

    private func line(for row: ListingRow, levels: [String], isSelected: Bool, width: Int) -> Line {
        let node = catalog.tree.nodes[row.node]
        switch node.kind {
        case .group:
            let arrow = Line(row.isFolded ? "▸ " : "▾ ", .faint)
            let tally = row.isFolded ? tally(of: node) : Line()
            let style: CellStyle = node.depth == 0 ? .strong : .emphasis
            let name = label(of: row, levels: levels, style: style, outerStyle: style)
            return (arrow + name.shortened(to: width - arrow.width - tally.width)).padded(to: width - tally.width)
                + tally
        case .story:
            let mark = mark(of: node, isSelected: isSelected)
            return mark + name(ofStoryIn: row, levels: levels, width: width - mark.width)
        case .broken(let file):
            let mark = Line("✗ ", .error)
            let lineNumber = Line(":\(file.diagnostic.location.line)", .error)
            let name = RowLabel(FilePath(file.file).name, .error)
            return mark + name.shortened(to: width - mark.width - lineNumber.width) + lineNumber
        }
    }

    /// What a folded group holds. A broken file must not be folded out of sight.
    private func tally(of group: StoryTreeNode) -> Line {
        Line(group.holdsBrokenFile ? " ✗" : "", .error)
            + Line(" \(group.shownCount(hidingInferred: hidesInferred))", .faint)
    }

    private func mark(of story: StoryTreeNode, isSelected: Bool) -> Line {
        guard story.isInferredStory else { return Line(isSelected ? "● " : "  ") }
        return isSelected ? Line("◆ ") : Line("◇ ", .faint)
    }

    /// The folders that share a story's row give way to its name, outermost first.
    private func name(ofStoryIn row: ListingRow, levels: [String], width: Int) -> Line {
        let node = catalog.tree.nodes[row.node]
        let style: CellStyle = node.isInferredStory ? .muted : .plain
        let fewestLevels = node.standsAlone ? 1 : 2
        var shown = levels[...]
        while shown.count > fewestLevels, shown.joined(separator: "/").cellWidth > width { shown.removeFirst() }
        let outerStyle: CellStyle = node.standsAlone ? .faint : .muted
        return label(of: row, levels: Array(shown), style: style, outerStyle: outerStyle).shortened(to: width)
    }

    /// The last levels of a row's path, with the letters that the filter matched underlined.
    private func label(of row: ListingRow, levels: [String], style: CellStyle, outerStyle: CellStyle) -> RowLabel {
        var label = RowLabel(levels.dropLast().map { $0 + "/" }.joined(), outerStyle)
        label.append(levels.last ?? "", style)
        guard let match = row.match, let query, let search else { return label }
        let nodes = catalog.tree.nodes
        let start = nodes[row.node].searchKey.count - label.count
        label.highlight(query.positions(in: nodes[match].searchKey, scattered: search.isScattered).map { $0 - start })
        return label
    }
}
