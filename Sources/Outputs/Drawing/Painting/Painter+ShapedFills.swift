import StoryboxCanvas
import StoryboxDesign

/// Whether a fill is drawn as its own shape, in place of a box.
extension Painter {
    /// Two colours cannot be told apart unless some channel of their 256 steps differs by this many.
    private static let leastVisibleStep = 6
    private static let leastStepUnderBorder = 32
    /// A border with less contrast than this on its fill is only the fill's edge.
    private static let leastContrastOfBorder = 1.2

    /// Nil unless the figure is a fill whose box can be drawn as its own edge.
    func colorsBeneathShapedFill(of figure: Figure) -> [CellPoint: CellColor]? {
        guard isInColor, figure.fill != nil, case .box(_, dashed: false) = figure.outline?.shape else { return nil }
        var colors: [CellPoint: CellColor] = [:]
        for point in figure.cells.points { colors[point] = canvas[point.x, point.y].style.background }
        return colors
    }

    /// Whether the fill that has been painted stands out by itself. A pale one needs the line of its border, if it has one.
    func hasDistinctFill(_ figure: Figure, over beneath: [CellPoint: CellColor]) -> Bool {
        let fill = background(at: figure.cells.origin)
        let ground = beneath[figure.cells.origin].map(RGBA.init) ?? fill
        let hasBorder = (figure.outline?.color?.over(fill) ?? fill).contrast(on: fill) >= Self.leastContrastOfBorder
        let channelDistance = zip(fill.bytes, ground.bytes).map { abs(Int($0) - Int($1)) }.max() ?? 0
        return channelDistance >= (hasBorder ? Self.leastStepUnderBorder : Self.leastVisibleStep)
    }

    /// The edge of a shaped fill is several times as thick as a border, so it takes only part of that one's colour.
    mutating func paintEdge(of figure: Figure, in border: RGBA) {
        for point in Set(figure.cells.perimeter) {
            paint(border.opacity(0.6), over: CellRect(x: point.x, y: point.y, width: 1, height: 1), texture: nil)
        }
    }
}
