import StoryboxCanvas
import StoryboxDesign
import StoryboxScene

/// Something to give cells to: a view as the preview draws it.
///
/// Figures nest by geometry, not by ownership. Every figure lies within its parent.
final class Figure {
    struct Outline {
        enum Shape {
            case box(rounded: Bool, dashed: Bool)
            /// Round ends on a single row, for what is too low to need three.
            case pill
            /// Marks a borderless control where there is no colour to do it.
            case brackets
        }

        var shape: Shape
        /// Nil where the line only traces the edge of the fill.
        var color: RGBA?

        func thickness(along axis: Axis) -> Int {
            switch shape {
            case .box: 1
            case .pill, .brackets: axis == .horizontal ? 1 : 0
            }
        }
    }

    enum Mark {
        case text(TextMark)
        case glyph(Glyph, RGBA)
        case gauge(GaugeContent)
        case rule(Axis, RGBA)
        /// The lines of a stroked path, in fractions of the frame.
        case trace([[Point]], RGBA)
        case image(CellImage)
        /// The name of a picture. An optional one is shown only where there is room.
        case caption([Glyph], RGBA, isRequired: Bool)
    }

    struct GlyphLook {
        var style: CellStyle.Attributes
        var color: RGBA
        var background: RGBA?
    }

    struct TextMark {
        var lines: [[Glyph]]
        var style: CellStyle.Attributes
        var color: RGBA
        var alignment: HorizontalPosition
        /// Whether the frame is no wider than the text, so that it needs no more cells than the text does.
        var isTight: Bool
        /// The points above and below the lines, counting the extra height of very large type.
        var headroom: Double
        /// The part of the frame that the letters cover. Nil for all of it.
        var ink: Rect?
        /// For a text with runs, the look of each glyph of each line.
        var glyphLooks: [[GlyphLook]] = []
    }

    var frame: Rect
    /// The scene node that this stands for.
    let path: String?
    /// Later figures are painted over earlier ones.
    let order: Int
    var fill: RGBA?
    /// The colour that a gradient lays over the fill, at a point of the scene.
    var shading: ((Point) -> RGBA)?
    /// A glyph for the empty cells of the fill, by which it shows where there is no colour.
    var texture: Glyph?
    var outline: Outline?
    /// In points.
    var cornerRadius = 0.0
    var mark: Mark?
    /// Whether it keeps its width in cells even if it draws nothing.
    var holdsWidth = false
    /// Whether it would like as many rows as its height comes to, and not only those of what it holds.
    var holdsHeight = false
    /// Whether it is a control, which may draw only by its parts.
    var isControl = false
    var children: [Figure] = []
    var cells = CellRect(x: 0, y: 0, width: 0, height: 0)

    init(frame: Rect, path: String?, order: Int) {
        self.frame = frame
        self.path = path
        self.order = order
    }

    var isDrawn: Bool { fill != nil || outline != nil || mark != nil }

    /// Whether its fill is so nearly opaque that what lies under it would only be clutter.
    var coversWhatIsBeneath: Bool { fill?.isNearlyOpaque == true }

    /// Whether what lies over it should be kept within it.
    var isSurface: Bool {
        switch mark {
        case nil: isDrawn
        case .caption, .trace, .image: true
        default: false
        }
    }

    /// This figure and all within it, parents first.
    var all: [Figure] {
        var found = [self]
        var next = 0
        while next < found.count {
            found += found[next].children
            next += 1
        }
        return found
    }

    func inset(along axis: Axis) -> Int { outline?.thickness(along: axis) ?? 0 }
}

extension RGBA {
    var isNearlyOpaque: Bool { alpha > 0.85 }
}
