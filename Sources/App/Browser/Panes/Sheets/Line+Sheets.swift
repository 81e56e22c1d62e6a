import StoryboxCanvas
import StoryboxSupport

/// The text of a sheet that runs across the window.
extension Line {
    private static let longestRow = 100

    /// Wrapped, with a margin on each side.
    static func paragraphs(_ texts: [String], _ style: CellStyle, width: Int) -> [Line] {
        let margin = Line("  ")
        let textWidth = min(width - 2 * margin.width, longestRow)
        return texts.flatMap { Line($0, style).wrapped(to: textWidth) }.map { margin + $0 }
    }

    /// A command runs from edge to edge, so that selecting it takes no margin along.
    static func command(_ text: String, width: Int) -> [Line] {
        var rest = text.map { Letter($0, .literal) }[...]
        var rows: [Line] = []
        while !rest.isEmpty {
            let row = rest.prefix(max(1, count(of: rest, fitting: width)))
            rows.append(Line(row))
            rest = rest.dropFirst(row.count)
        }
        return rows
    }
}
