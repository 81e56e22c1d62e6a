import StoryboxDesign
import StoryboxScene
import StoryboxSupport

extension SVGWriter {
    /// SVG has no gradient that goes round, so one is made of this many wedges.
    private static let wedgeCount = 72

    mutating func draw(_ shape: ShapeContent, in frame: Rect) {
        let paint =
            switch shape.paint {
            case .color(let color): color.svg
            case .gradient(let gradient): define(gradient, in: frame)
            }
        let path = shape.path.applying(AffineMatrix(offset: frame.origin)).svg
        guard let pen = shape.pen else {
            return element("path", ["d": path, "fill": paint, "fill-rule": shape.fillsEvenOdd ? "evenodd" : nil])
        }
        element(
            "path",
            [
                "d": path, "fill": "none", "stroke": paint, "stroke-width": pen.width.compact,
                "stroke-linecap": pen.cap, "stroke-linejoin": pen.join,
                "stroke-dasharray": pen.dashes.isEmpty ? nil : pen.dashes.map(\.compact).joined(separator: " "),
                "stroke-dashoffset": pen.dashPhase == 0 ? nil : pen.dashPhase.compact,
            ])
    }

    /// Writes a gradient that is spread over a frame, and gives the value that paints with it.
    mutating func define(_ gradient: GradientContent, in frame: Rect) -> String {
        let id = nextID()
        func stops(_ writer: inout SVGWriter) {
            for stop in gradient.stops {
                writer.element("stop", ["offset": stop.location.compact, "stop-color": stop.color.svg])
            }
        }
        switch gradient.shape {
        case .linear(let start, let end):
            let stretch = [frame.width, 0, 0, frame.height, frame.x, frame.y].map(\.compact).joined(separator: " ")
            element(
                "linearGradient",
                [
                    "id": id, "gradientUnits": "userSpaceOnUse", "gradientTransform": "matrix(\(stretch))",
                    "x1": start.x.compact, "y1": start.y.compact, "x2": end.x.compact, "y2": end.y.compact,
                ], holding: stops)
        case .radial(let center, let reach):
            let middle = frame.point(at: center)
            element(
                "radialGradient",
                [
                    "id": id, "gradientUnits": "userSpaceOnUse", "cx": middle.x.compact, "cy": middle.y.compact,
                    "r": (reach * min(frame.width, frame.height)).compact,
                ], holding: stops)
        case .angular(let center, let start):
            defineWedges(
                of: gradient, id: id, around: frame.point(at: center), from: start, radius: frame.width + frame.height)
        }
        return "url(#\(id))"
    }

    private mutating func defineWedges(
        of gradient: GradientContent, id: String, around center: Point, from start: Double, radius: Double
    ) {
        let tile: Attributes = [
            "id": id, "patternUnits": "userSpaceOnUse", "x": (center.x - radius).compact,
            "y": (center.y - radius).compact,
            "width": (2 * radius).compact, "height": (2 * radius).compact,
        ]
        let middle = Point(x: radius, y: radius)
        let turn = 2 * Double.pi / Double(Self.wedgeCount)
        element("pattern", tile) { writer in
            for index in 0..<Self.wedgeCount {
                var wedge = BezierPath()
                wedge.add(.move(middle))
                wedge.addArc(center: middle, radius: radius, from: start + Double(index) * turn, by: turn)
                let color = gradient.color(atLocation: (Double(index) + 0.5) / Double(Self.wedgeCount))
                writer.element("path", ["d": wedge.svg, "fill": color.svg, "shape-rendering": "crispEdges"])
            }
        }
    }
}

extension BezierPath {
    /// The path in SVG's notation.
    package var svg: String {
        func written(_ points: Point...) -> String {
            points.map { "\($0.x.compact) \($0.y.compact)" }.joined(separator: " ")
        }
        let commands = steps.map { step in
            switch step {
            case .move(let point): "M" + written(point)
            case .line(let point): "L" + written(point)
            case .curve(let first, let second, let end): "C" + written(first, second, end)
            case .close: "Z"
            }
        }
        return commands.joined()
    }
}
