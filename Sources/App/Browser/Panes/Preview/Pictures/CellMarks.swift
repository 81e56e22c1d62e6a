import StoryboxCanvas
import StoryboxDesign
import StoryboxDrawing
import StoryboxScene
import StoryboxSupport

/// Points out views, and the distances between them, in the cells of a picture that has been drawn.
@MainActor
struct CellMarks {
    private static let lineColor = CellColor(PictureMark.distanceColor)
    /// How many columns figures move aside to keep off the story's text.
    private static let farthestMove = 12

    let picture: any StoryPicture
    /// Where the picture lies on the screen.
    let corner: CellPoint
    let clip: CellRect

    func tint(_ path: String?, in color: RGBA, on canvas: inout Canvas) {
        guard let cells = cells(of: path) else { return }
        canvas.restyle(cells.intersection(clip)) { $0 = $0.tinted(color) }
    }

    /// Cells are not to scale, so they give each distance its place, and the scene gives its length.
    func drawDistances(of marks: ViewMarks, on canvas: inout Canvas) {
        guard let spacing = marks.spacing(in: picture.exhibit.scene?.root),
            let first = cells(of: marks.anchor), let second = cells(of: marks.highlighted)
        else { return }
        let places = Spacing(between: Rect(first), and: Rect(second)).distances
        let placed = spacing.distances.filter(\.isVisible).compactMap { distance in
            places.first { $0.isLike(distance) }.map {
                (figures: distance.figures, cells: $0.cells, axis: $0.axis)
            }
        }
        for line in placed { drawLine(over: line.cells, along: line.axis, on: &canvas) }
        for line in placed { write(line.figures, on: line.cells, of: &canvas) }
    }

    /// Each goes at a corner of its view, where it hides the least of the story's text and of the other tags.
    func write(_ tags: [ViewTag], on surface: inout Surface) {
        for tag in tags {
            guard let text = tag.text, let view = cells(of: tag.path)?.intersection(clip), !view.isEmpty else {
                continue
            }
            let label = Line(" \(text) ", .tag(tag.color))
            let width = label.width
            let corners =
                tag.side == .left
                ? [(view.x, view.y - 1), (view.maxX, view.y), (view.x, view.maxY), (view.x - width, view.y)]
                : [(view.maxX, view.y), (view.maxX - width, view.y), (view.x - width, view.y)]
            let further = [
                (view.maxX - width, view.y - 1), (view.maxX + width, view.y), (view.maxX - width, view.maxY),
            ]
            let places = (corners + further).map { x, y in
                CellRect(
                    x: x.clamped(from: clip.x, to: clip.maxX - width), y: y.clamped(from: clip.y, to: clip.maxY - 1),
                    width: width, height: 1)
            }
            let canvas = surface.canvas
            let best = places.min { canvas.writing(in: $0) < canvas.writing(in: $1) }
            if let best { surface.write(label, in: best.intersection(clip)) }
        }
    }

    private func cells(of path: String?) -> CellRect? {
        path.flatMap(picture.cellsWithBezel)?.offsetBy(x: corner.x, y: corner.y)
    }

    private func drawLine(over cells: CellRect, along axis: Axis, on canvas: inout Canvas) {
        let shown = cells.intersection(clip)
        for y in shown.rows {
            for x in shown.columns where !canvas[x, y].isWriting {
                let ground = canvas[x, y].style.resolvingReverse.background
                let style = CellStyle(foreground: Self.lineColor, background: ground, attributes: .bold)
                canvas.put(Glyph(axis == .horizontal ? "━" : "┃"), x: x, y: y, style: style)
            }
        }
    }

    /// In the middle of what shows of the line, or as near to that as is free.
    private func write(_ figures: String, on line: CellRect, of canvas: inout Canvas) {
        let atLeastOneCell = CellRect(x: line.x, y: line.y, width: max(1, line.width), height: max(1, line.height))
        let shown = atLeastOneCell.intersection(clip)
        guard !shown.isEmpty else { return }
        let y = shown.y + (shown.height - 1) / 2
        let middle = shown.x + (shown.width - figures.count) / 2
        let starts = (0...Self.farthestMove).flatMap { [middle + $0, middle - $0] }.map { start in
            start.clamped(from: clip.x, to: clip.maxX - figures.count)
        }
        // A cell on each side stays free too, or two numbers would read as one.
        let free = starts.first { start in
            (start - 1...start + figures.count).allSatisfy { !canvas[$0, y].isWriting || !clip.columns.contains($0) }
        }
        canvas.write(figures, x: free ?? starts[0], y: y, style: .distance, within: clip.columns)
    }
}

extension Canvas {
    /// How many cells of an area have writing or a symbol in them.
    func writing(in area: CellRect) -> Int {
        area.rows.reduce(0) { count, y in count + area.columns.count { self[$0, y].isWriting || self[$0, y].isSymbol } }
    }
}

extension Cell {
    /// Lines and blocks, which are U+2500 to U+259F, do not count.
    fileprivate var isSymbol: Bool {
        glyph.text.unicodeScalars.contains { !$0.isASCII && !(0x2500...0x259F).contains($0.value) }
    }

    var isWriting: Bool {
        glyph.width == 0 || glyph.text.contains { $0.isLetter || $0.isNumber || $0.isPunctuation && $0 != "_" }
    }
}

extension Spacing.Distance {
    /// Edges that are in line have no line between them.
    var isVisible: Bool { length > Rect.tolerance }

    func isLike(_ other: Spacing.Distance) -> Bool { kind == other.kind && axis == other.axis }

    /// For a distance between rectangles of cells. It is empty if no cell lies between the two edges.
    fileprivate var cells: CellRect {
        let start = Int(span.lowerBound)
        let count = Int(length)
        let line = Int((level - 0.5).rounded(.down))
        return axis == .horizontal
            ? CellRect(x: start, y: line, width: count, height: 1)
            : CellRect(x: line, y: start, width: 1, height: count)
    }
}

extension Rect {
    fileprivate init(_ cells: CellRect) {
        self.init(x: Double(cells.x), y: Double(cells.y), width: Double(cells.width), height: Double(cells.height))
    }
}
