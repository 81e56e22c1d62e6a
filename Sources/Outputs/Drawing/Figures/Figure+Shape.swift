import StoryboxCanvas
import StoryboxDesign
import StoryboxScene

extension Figure {
    /// A path no larger than this is one glyph.
    private static let largestGlyphPath = 28.0

    /// Shows a path as well as cells allow: as a box, a glyph, dots along its line, or the cells that it covers.
    /// - Parameter whole: The shape's frame, before any clipping.
    func style(as shape: ShapeContent, in whole: Rect, opacity: Double) {
        let ink = shape.paint.typicalColor.opacity(opacity)
        guard ink.alpha > 0 else { return }
        let lines = Polylines(shape.path.applying(AffineMatrix(offset: whole.origin)))
        if max(whole.width, whole.height) <= Self.largestGlyphPath {
            let glyphs = shape.isBox ? (filled: "●", stroked: "○") : (filled: "◆", stroked: "◇")
            mark = .glyph((shape.pen == nil ? glyphs.filled : glyphs.stroked).glyphs[0], ink)
        } else if let pen = shape.pen, shape.isBox {
            outline = Outline(shape: .box(rounded: shape.path.hasCurves, dashed: !pen.dashes.isEmpty), color: ink)
        } else if shape.pen != nil {
            let fractions = lines.subpaths.map { points in
                points.map { Point(x: ($0.x - frame.x) / frame.width, y: ($0.y - frame.y) / frame.height) }
            }
            mark = .trace(fractions, ink)
        } else {
            fill = .clear
            texture = Glyph("░")
            shading = { point in
                let isCovered = lines.contains(point, evenOdd: shape.fillsEvenOdd)
                return isCovered ? shape.paint.color(at: point, in: whole).opacity(opacity) : .clear
            }
        }
    }
}
