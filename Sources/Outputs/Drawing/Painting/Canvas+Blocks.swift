import StoryboxCanvas
import StoryboxDesign
import StoryboxSupport

/// What is drawn in block characters, which show two colours in one cell.
extension Canvas {
    /// Indexed by the quarters that are covered: 1 and 2 are the upper left and right, and 4 and 8 the lower.
    private static let quadrants = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█".glyphs
    private static let upperHalf = quadrants[3]
    /// A smaller radius would not show, since a quarter of a cell is 4 by 8 points.
    private static let leastRadius = 12.0

    /// Lays an image over what is there, with a pixel in each half of a cell.
    mutating func paint(_ image: CellImage, over area: CellRect) {
        guard let pixels = image.pixels(PixelSize(width: area.width, height: 2 * area.height)) else { return }
        for point in area.points {
            let below = self[point.x, point.y]
            let upper = RGBA(premultiplied: pixels[point.x - area.x, 2 * (point.y - area.y)])
            let lower = RGBA(premultiplied: pixels[point.x - area.x, 2 * (point.y - area.y) + 1])
            guard upper.alpha + lower.alpha > 0, let ground = below.style.background else { continue }
            let upperGround = below.glyph == Self.upperHalf ? below.style.foreground ?? ground : ground
            let style = CellStyle(
                foreground: CellColor(upper.over(RGBA(upperGround))), background: CellColor(lower.over(RGBA(ground))))
            put(style.foreground == style.background ? .space : Self.upperHalf, x: point.x, y: point.y, style: style)
        }
    }

    /// Cuts a fill that has been painted to its shape: half a row in from the top and the bottom, where the line of a
    /// border would run, and round at the corners.
    /// - Parameter beneath: The colour that each cell had before.
    mutating func shapeEdges(of figure: Figure, beneath: [CellPoint: CellColor]) {
        let area = figure.cells
        let cell = Size(width: Axis.horizontal.pointsPerCell, height: Axis.vertical.pointsPerCell)
        let shape = Rect(
            x: 0, y: cell.height / 2, width: Double(area.width) * cell.width,
            height: Double(area.height - 1) * cell.height)
        let wanted = figure.cornerRadius > 0 ? max(figure.cornerRadius, Self.leastRadius) : 0
        let radius = min(wanted, shape.width / 2, shape.height / 2)
        let core = shape.inset(by: Insets(all: radius))
        func covers(_ point: Point) -> Bool {
            let nearest = Point(
                x: point.x.clamped(from: core.x, to: core.maxX), y: point.y.clamped(from: core.y, to: core.maxY))
            // A quarter that is barely covered would make a round corner look square.
            return point.distance(to: nearest) <= max(0, radius - 1)
        }

        let contents = figure.all.filter { $0 === figure ? $0.mark != nil : $0.isDrawn }.map(\.cells)
        let inside = area.insetBy(x: 1, y: 1)
        for point in area.points {
            var quarters = 0
            for (bit, share) in [(1, (0.25, 0.25)), (2, (0.75, 0.25)), (4, (0.25, 0.75)), (8, (0.75, 0.75))] {
                let x = (Double(point.x - area.x) + share.0) * cell.width
                let y = (Double(point.y - area.y) + share.1) * cell.height
                if covers(Point(x: x, y: y)) { quarters |= bit }
            }
            guard quarters != 0b1111 else { continue }
            // What will be written here needs the fill behind it.
            if inside.contains(point), contents.contains(where: { $0.contains(point) }) { continue }
            let style = CellStyle(foreground: self[point.x, point.y].style.background, background: beneath[point])
            put(Self.quadrants[quarters], x: point.x, y: point.y, style: style)
        }
    }
}
