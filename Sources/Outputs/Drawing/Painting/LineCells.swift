import StoryboxCanvas
import StoryboxDesign
import StoryboxScene

// Which cells a line, a rule or an outline runs through.

extension Figure {
    /// The cells that some lines cross. Their points are fractions of the frame.
    func cells(along lines: [[Point]]) -> Set<CellPoint> {
        let area = Rect(
            x: Double(cells.x), y: Double(cells.y), width: Double(cells.width - 1), height: Double(cells.height - 1))
        var crossed: Set<CellPoint> = []
        for line in lines {
            let points = line.map(area.point)
            for (start, end) in zip(points, points.dropFirst()) {
                let count = min(max(abs(end.x - start.x), abs(end.y - start.y)), area.width + area.height).rounded(.up)
                for step in 0...Int(count) {
                    let point = start.moved(towards: end, by: Double(step) / max(1, count))
                    guard area.contains(Rect(origin: point, size: .zero)) else { continue }
                    crossed.insert(CellPoint(x: Int(point.x.rounded()), y: Int(point.y.rounded())))
                }
            }
        }
        return crossed
    }

    /// A rule is one cell thick, however many it was given.
    func ruleCells(along axis: Axis) -> [CellPoint] {
        axis == .horizontal
            ? cells.columns.map { CellPoint(x: $0, y: cells.y + (cells.height - 1) / 2) }
            : cells.rows.map { CellPoint(x: cells.x + (cells.width - 1) / 2, y: $0) }
    }
}

extension CellRect {
    var points: [CellPoint] { rows.flatMap { y in columns.map { CellPoint(x: $0, y: y) } } }

    func cell(_ step: Int, fromLeadingEdgeOf gauge: GaugeContent) -> CellPoint {
        CellPoint(x: gauge.direction == .leftToRight ? x + step : maxX - 1 - step, y: y)
    }

    /// The ways in which this rectangle's outline leaves one of the cells of its perimeter.
    func arms(at point: CellPoint) -> Arms {
        var arms: Arms = []
        if point.y == y || point.y == maxY - 1 {
            if point.x > x { arms.insert(.left) }
            if point.x < maxX - 1 { arms.insert(.right) }
        }
        if point.x == x || point.x == maxX - 1 {
            if point.y > y { arms.insert(.up) }
            if point.y < maxY - 1 { arms.insert(.down) }
        }
        return arms
    }

    var perimeter: [CellPoint] {
        columns.flatMap { [CellPoint(x: $0, y: y), CellPoint(x: $0, y: maxY - 1)] }
            + rows.dropFirst().dropLast().flatMap { [CellPoint(x: x, y: $0), CellPoint(x: maxX - 1, y: $0)] }
    }
}

extension Figure {
    /// Its brackets go in the middle of these. Another view's text may have pushed its own title off its middle row.
    var bracketedRows: CellRect {
        let ownParts = children.filter { $0.order > order }
        guard children.count > 1, let title = ownParts.min(by: { $0.order < $1.order }), title.cells.height == 1 else {
            return cells
        }
        return CellRect(x: cells.x, y: title.cells.y, width: cells.width, height: 1)
    }
}
