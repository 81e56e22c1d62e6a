import StoryboxDesign

/// A path that is filled or stroked. Its points are from the top left corner of its frame.
package struct ShapeContent: Hashable, Codable, Sendable {
    package var path: BezierPath
    package var paint: ScenePaint
    /// Nil for a fill.
    package var pen: Pen?
    package var fillsEvenOdd: Bool = false
    /// Whether the path follows the edge of the frame all the way round, so that cells can show it as a box.
    package var isBox: Bool = false

    package init(path: BezierPath, paint: ScenePaint, pen: Pen?) {
        self.path = path
        self.paint = paint
        self.pen = pen
    }
}

/// A colour or a gradient.
package enum ScenePaint: Hashable, Codable, Sendable {
    case color(RGBA)
    case gradient(GradientContent)

    /// One colour that stands for it, where no more can be shown.
    package var typicalColor: RGBA {
        switch self {
        case .color(let color): color
        case .gradient(let gradient): gradient.color(atLocation: 0.5)
        }
    }

    package func color(at point: Point, in frame: Rect) -> RGBA {
        if case .gradient(let gradient) = self { gradient.color(at: point, in: frame) } else { typicalColor }
    }
}

/// How a path is stroked. The names of its cap and its join are SVG's.
package struct Pen: Hashable, Codable, Sendable {
    package var width: Double
    package var cap: String = "butt"
    package var join: String = "miter"
    /// The lengths of the dashes and the gaps, by turns.
    package var dashes: [Double] = []
    package var dashPhase: Double = 0

    package init(width: Double) {
        self.width = width
    }
}
