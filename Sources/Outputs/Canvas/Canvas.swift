/// A grid of styled cells. Drawing outside it is ignored, and a wide glyph is never left in half.
package struct Canvas: Equatable, Sendable {
    package let size: CellSize
    private var cells: [Cell]
    /// They lie over the cells. Copying a canvas into another leaves them behind.
    package var rasters: [Raster] = []

    package init(size: CellSize, style: CellStyle = CellStyle()) {
        self.size = size
        cells = Array(repeating: Cell(style: style), count: size.width * size.height)
    }

    package var bounds: CellRect { CellRect(size: size) }

    /// The cell at a point; a blank one outside the canvas.
    package subscript(x: Int, y: Int) -> Cell { index(x, y).map { cells[$0] } ?? Cell() }

    package func row(_ y: Int) -> ArraySlice<Cell> {
        index(0, y).map { cells[$0..<$0 + size.width] } ?? []
    }

    /// Each row as plain text, without trailing spaces.
    package var lines: [String] {
        bounds.rows.map { y in
            let row = row(y)
            let end = row.lastIndex { $0.glyph != .space }.map { $0 + 1 } ?? row.startIndex
            return row[..<end].map(\.glyph.text).joined()
        }
    }

    /// Draws one glyph. A style with no background keeps the one beneath.
    package mutating func put(_ glyph: Glyph, x: Int, y: Int, style: CellStyle) {
        guard let start = index(x, y), glyph.width > 0 else { return }
        let glyph = x + glyph.width <= size.width ? glyph : .space
        let last = start + glyph.width - 1
        // A wide glyph that this one half covers is erased whole.
        if cells[start].glyph.width == 0 { cells[start - 1].glyph = .space }
        if cells[last].glyph.width == 2 { cells[last + 1].glyph = .space }
        var style = style
        style.background = style.background ?? cells[start].style.background
        cells[last] = Cell(.continuation, style: style)
        cells[start] = Cell(glyph, style: style)
    }

    /// Draws the glyphs that lie wholly within `columns`, and returns the column after the last of them all.
    @discardableResult
    package mutating func write(_ glyphs: [Glyph], x: Int, y: Int, style: CellStyle, within columns: Range<Int>? = nil)
        -> Int
    {
        let visible = columns ?? bounds.columns
        var x = x
        for glyph in glyphs {
            if x >= visible.lowerBound, x + glyph.width <= visible.upperBound { put(glyph, x: x, y: y, style: style) }
            x += glyph.width
        }
        return x
    }

    @discardableResult
    package mutating func write(_ text: String, x: Int, y: Int, style: CellStyle, within columns: Range<Int>? = nil)
        -> Int
    {
        write(text.glyphs, x: x, y: y, style: style, within: columns)
    }

    package mutating func fill(_ rect: CellRect, with glyph: Glyph = .space, style: CellStyle) {
        let area = rect.intersection(bounds)
        for y in area.rows {
            for x in area.columns { put(glyph, x: x, y: y, style: style) }
        }
    }

    /// Changes the style of cells and keeps their glyphs.
    package mutating func restyle(_ rect: CellRect, _ change: (inout CellStyle) -> Void) {
        let area = rect.intersection(bounds)
        for y in area.rows {
            for x in area.columns { change(&cells[y * size.width + x].style) }
        }
    }

    /// Copies `other` with its corner at `origin`, as far as it lies within `clip`.
    package mutating func draw(_ other: Canvas, at origin: CellPoint, within clip: CellRect) {
        let area = CellRect(origin: origin, size: other.size).intersection(clip).intersection(bounds)
        for y in area.rows {
            for x in area.columns {
                let cell = other[x - origin.x, y - origin.y]
                let isCut = cell.glyph.width == 0 ? x == area.x : x + cell.glyph.width > area.maxX
                put(isCut ? .space : cell.glyph, x: x, y: y, style: cell.style)
            }
        }
    }

    private func index(_ x: Int, _ y: Int) -> Int? {
        x >= 0 && x < size.width && y >= 0 && y < size.height ? y * size.width + x : nil
    }
}
