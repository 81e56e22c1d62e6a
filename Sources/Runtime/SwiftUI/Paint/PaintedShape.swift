import StoryboxLayout
import StoryboxScene
import StoryboxSupport
import StoryboxViewKinds

/// A shape with its fills and strokes.
public struct PaintedShape: View {
    private struct Layer {
        var ink: Ink
        /// Nil for a fill.
        var pen: Pen?
        /// Whether the stroke lies within the outline, and not astride it.
        var isInside = false
        var fillsEvenOdd = false
    }

    /// A stroke up to this wide is drawn as a border within the frame, wherever it lies. It is then a point out at most.
    private static let widestBorder = 2.0

    private let shape: AnyShape
    /// Back to front.
    private var layers: [Layer] = []

    init(_ shape: AnyShape) {
        self.shape = shape
    }

    /// Fills the shape. A stroke that has no style of its own takes this one instead.
    public func fill(_ content: some ShapeStyle, style: FillStyle = FillStyle()) -> PaintedShape {
        guard let last = layers.last, last.pen != nil, last.ink == .color(.foreground) else {
            return adding(Layer(ink: content.ink, fillsEvenOdd: style.isEOFilled))
        }
        var painted = self
        painted.layers[layers.count - 1].ink = content.ink
        return painted
    }

    /// Adds a line along the outline.
    public func stroke(_ content: some ShapeStyle, style: StrokeStyle) -> PaintedShape {
        adding(Layer(ink: content.ink, pen: style.pen))
    }

    /// Adds a line along the outline.
    public func stroke(_ content: some ShapeStyle, lineWidth: Double = 1) -> PaintedShape {
        stroke(content, style: StrokeStyle(lineWidth: lineWidth))
    }

    /// Adds a line just inside the outline.
    public func strokeBorder(_ content: some ShapeStyle, style: StrokeStyle) -> PaintedShape {
        adding(Layer(ink: content.ink, pen: style.pen, isInside: true))
    }

    /// Adds a line just inside the outline.
    public func strokeBorder(_ content: some ShapeStyle, lineWidth: Double = 1) -> PaintedShape {
        strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth))
    }

    /// Its layers, one over another.
    public var body: some View {
        Primitive { context in
            let nodes = layers.map { node(for: $0, of: shape.resolved(in: context), in: context) }
            guard var bottom = nodes.first else { return [] }
            for layer in nodes.dropFirst() { bottom.addLayer(layer, gravity: Gravity(), behind: false) }
            return [bottom]
        }
    }

    private func adding(_ layer: Layer) -> PaintedShape {
        var painted = self
        painted.layers.append(layer)
        return painted
    }

    private func node(for layer: Layer, of shape: AnyShape, in context: BuildContext) -> ViewNode {
        var node = ViewNode(ShapeView(isSquare: shape.isSquare), name: shape.name)
        let paint = layer.ink.resolved(in: context.changing { $0.isFilling = layer.pen == nil }).noted(
            as: layer.pen == nil ? "background" : "border", on: &node)
        let outline = layer.isInside ? shape.moving(inwardsBy: (layer.pen?.width ?? 0) / 2) : shape
        node.look.cornerRadius = shape.box?.radius ?? 0
        if case .color(let color) = paint, let inset = outline.box?.inset {
            if layer.pen == nil, inset == 0 { return node.with { $0.look.background = color } }
            if let pen = layer.pen, pen.dashes.isEmpty,
                inset == pen.width / 2 || (inset == 0 && pen.width <= Self.widestBorder)
            {
                node.look.borderColor = color
                node.look.borderWidth = pen.width
                return node
            }
        }
        var drawing = ShapeView.Drawing(
            path: outline.box == nil ? outline.callback(in: context) : nil, paint: paint, pen: layer.pen)
        drawing.inset = outline.box?.inset ?? 0
        drawing.fillsEvenOdd = layer.fillsEvenOdd
        node.kind = ShapeView(isSquare: shape.isSquare, drawing: drawing)
        return node
    }
}

/// How a path is filled.
public struct FillStyle: Sendable {
    let isEOFilled: Bool

    /// Creates a style. With `eoFill`, what the path encloses twice is a hole.
    public init(eoFill: Bool = false, antialiased: Bool = true) {
        isEOFilled = eoFill
    }
}

/// The shape of a line's ends.
public enum LineCap: String, Sendable {
    case butt, round, square
}

/// The shape of a line's corners.
public enum LineJoin: String, Sendable {
    case miter, round, bevel
}

/// How a path is stroked.
public struct StrokeStyle: Sendable {
    fileprivate var pen: Pen

    /// Creates a style. `dash` gives the lengths of the dashes and the gaps, by turns.
    public init(
        lineWidth: Double = 1, lineCap: LineCap = .butt, lineJoin: LineJoin = .miter, miterLimit: Double = 10,
        dash: [Double] = [], dashPhase: Double = 0
    ) {
        pen = Pen(width: max(0, lineWidth.bounded))
        pen.cap = lineCap.rawValue
        pen.join = lineJoin.rawValue
        pen.dashes = dash.map { max(0, $0.bounded) }
        pen.dashPhase = dashPhase.bounded
    }

    /// The width of the line.
    public var lineWidth: Double { pen.width }
}
