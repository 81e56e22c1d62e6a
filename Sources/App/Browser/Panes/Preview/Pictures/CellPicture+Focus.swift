import StoryboxCanvas

extension CellPicture {
    /// Marks both sides of the focused control, which keeps its own colours, and the caret of a field.
    /// - Parameter origin: Where the story's own cells start.
    func draw(_ focus: FocusedControl, from origin: CellPoint, within clip: CellRect, on canvas: inout Canvas) {
        guard let cells = cells(ofControl: focus.path)?.offsetBy(x: origin.x, y: origin.y) else { return }
        drawMark(Glyph("▸"), outside: cells.x - 1, inside: cells.x, beside: cells, within: clip, on: &canvas)
        drawMark(Glyph("◂"), outside: cells.maxX, inside: cells.maxX - 1, beside: cells, within: clip, on: &canvas)

        guard let entry = focus.entry, let caret = caret(inField: focus.path, at: entry) else { return }
        let caretCell = CellRect(x: origin.x + caret.x, y: origin.y + caret.y, width: 1, height: 1)
        canvas.restyle(caretCell.intersection(clip)) { $0 = .cursor }
    }

    /// A mark goes in the column outside the control, unless it would be clipped there or would cover text.
    private func drawMark(
        _ mark: Glyph, outside: Int, inside: Int, beside cells: CellRect, within clip: CellRect, on canvas: inout Canvas
    ) {
        let middle = cells.y + (cells.height - 1) / 2
        let coversText = canvas[outside, middle].glyph.text.contains { $0.isLetter || $0.isNumber }
        let x = coversText || !clip.columns.contains(outside) ? inside : outside
        for y in cells.rows where clip.contains(CellPoint(x: x, y: y)) {
            canvas.put(y == middle ? mark : .space, x: x, y: y, style: .focus)
        }
    }
}
