import StoryboxCanvas
import StoryboxCatalog
import StoryboxSupport

extension Listing {
    /// In narrower rows, each level is indented by one cell and not by two.
    private static let leastWidthForWideIndent = 26

    func line(forRow index: Int, isSelected: Bool, width: Int) -> Line {
        let row = rows[index]
        let node = node(atRow: index)
        let indentPerLevel = width < Self.leastWidthForWideIndent ? 1 : 2
        let indent = Line.spaces(min(node.depth * indentPerLevel, width / 3))
        switch node.kind {
        case .group:
            let arrow = Line(row.isFolded ? "▸ " : "▾ ", .faint)
            let name = indent + arrow + title(of: row, style: node.depth == 0 ? .strong : .emphasis)
            let count = Line(row.isFolded ? " \(node.shownCount(hidingInferred: hidesInferred))" : "", .faint)
            return name.truncated(to: width - count.width).padded(to: width - count.width) + count
        case .story where node.isInferredStory:
            return indent + Line(isSelected ? "◆ " : "◇ ", isSelected ? .plain : .faint) + title(of: row, style: .muted)
        case .story:
            return indent + Line(isSelected ? "● " : "  ") + title(of: row, style: .plain)
        case .broken(let file):
            let name = Line("✗ " + FilePath(file.file).name, .error)
            let lineNumber = Line(":\(file.diagnostic.location.line)", .error)
            return (indent + name).truncated(to: width - lineNumber.width) + lineNumber
        }
    }

    /// The row's title, with the letters that the filter matched underlined.
    private func title(of row: ListingRow, style: CellStyle) -> Line {
        let node = catalog.tree.nodes[row.node]
        // Letters that join or run from right to left must stay in one piece.
        guard let match = row.match, node.title.startsRightToLeft != true else { return Line(node.title, style) }
        let matched = query?.positions(in: catalog.tree.nodes[match].searchKey) ?? []
        var matchStyle = CellStyle.changed
        matchStyle.attributes.insert(.underline)
        let titleStart = node.searchKey.count - node.title.count
        var line = Line()
        for (offset, letter) in node.title.enumerated() {
            line.append(String(letter), matched.contains(titleStart + offset) ? matchStyle : style)
        }
        return line
    }
}
