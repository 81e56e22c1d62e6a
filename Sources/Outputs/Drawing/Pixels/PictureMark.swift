import StoryboxDesign
import StoryboxScene
import StoryboxSupport

/// What the browser draws over a picture. Frames are in the scene's points.
package enum PictureMark: Equatable, Sendable {
    case outline(Rect)
    case highlight(Rect)
    /// The view that is measured from.
    case anchor(Rect)
    /// The control that has the focus.
    case focus(Rect)
    case distance(Spacing.Distance)
    /// A view that somebody points at.
    case pointer(Rect, RGBA)
    /// A few words at a view's upper edge, such as the name of whoever points at it.
    case tag(String, on: Rect, RGBA, at: HorizontalPosition)

    package static let highlightColor: RGBA = RGBA(0xFF2D92)
    package static let anchorColor: RGBA = RGBA(0x00B3D6)
    package static let distanceColor: RGBA = RGBA(0xE5341C)
    static let focusColor: RGBA = RGBA(0xFFB020)
}

extension SVGWriter {
    /// The size of a distance's figures, in pixels and in points. They have whichever is larger.
    private static let figureSize = 12.0

    /// Lines and figures stay legible however small the picture is.
    mutating func draw(_ marks: [PictureMark], within area: Rect, pointsPerPixel: Double) {
        let unit = max(1, pointsPerPixel)
        for mark in marks {
            switch mark {
            case .outline(let frame):
                draw(
                    Border(width: pointsPerPixel, color: PictureMark.highlightColor.opacity(0.55)), in: frame, radius: 0
                )
            case .highlight(let frame): wash(frame, in: PictureMark.highlightColor, unit: unit)
            case .anchor(let frame):
                draw(
                    Border(width: 2 * unit, color: PictureMark.anchorColor), in: frame.inset(by: Insets(all: -unit)),
                    radius: 0)
            case .focus(let frame):
                let ring = Border(width: 3 * unit, color: PictureMark.focusColor)
                draw(ring, in: frame.inset(by: Insets(all: -4 * unit)), radius: 6 * unit)
            case .distance(let distance): drawLine(of: distance, unit: unit)
            case .pointer(let frame, let color): wash(frame, in: color, unit: 2 * unit)
            case .tag: break
            }
        }
        var taken: [Rect] = []
        for case .distance(let distance) in marks {
            taken.append(drawFigures(of: distance, within: area, avoiding: taken, unit: unit))
        }
        for case .tag(let text, let frame, let color, let side) in marks where frame.overlaps(area) {
            let fontSize = Self.figureSize * unit
            let size = Self.sizeOfLabel(text, fontSize: fontSize)
            let place = Self.placeOfTag(size, on: frame, at: side, within: area, avoiding: taken)
            box(place, radius: 3 * unit, ["fill": color.svg])
            label(text, size: fontSize, color: .white, in: place)
            taken.append(place)
        }
    }

    private static func sizeOfLabel(_ text: String, fontSize: Double) -> Size {
        Size(width: fontSize * (0.62 * Double(text.count) + 0.6), height: fontSize * 1.35)
    }

    /// Above the view, or as little below that as is free.
    private static func placeOfTag(
        _ size: Size, on frame: Rect, at side: HorizontalPosition, within area: Rect, avoiding taken: [Rect]
    ) -> Rect {
        let x = (side == .left ? frame.x : frame.maxX - size.width).clamped(from: area.x, to: area.maxX - size.width)
        var place = Rect(origin: Point(x: x, y: max(area.y, frame.y - size.height)), size: size)
        for _ in taken where taken.contains(where: place.overlaps) { place.origin.y += size.height }
        return place
    }

    private mutating func wash(_ frame: Rect, in color: RGBA, unit: Double) {
        box(frame, ["fill": color.opacity(0.18).svg])
        draw(Border(width: unit, color: color), in: frame.inset(by: Insets(all: -unit)), radius: 0)
    }

    /// A line with a bar across each end.
    private mutating func drawLine(of distance: Spacing.Distance, unit: Double) {
        func stroke(along span: ClosedRange<Double>, thickness: Double) {
            var rect = Rect.zero
            rect.origin[distance.axis] = span.lowerBound
            rect.size[distance.axis] = span.upperBound - span.lowerBound
            rect.origin[distance.axis.cross] = distance.level - thickness / 2
            rect.size[distance.axis.cross] = thickness
            box(rect, ["fill": PictureMark.distanceColor.svg])
        }
        stroke(along: distance.span, thickness: unit)
        for end in [distance.span.lowerBound, distance.span.upperBound] {
            stroke(along: end - unit / 2...end + unit / 2, thickness: 7 * unit)
        }
    }

    /// Returns the frame of their label, which lies on the line if that is long enough, and otherwise beside it.
    private mutating func drawFigures(
        of distance: Spacing.Distance, within area: Rect, avoiding taken: [Rect], unit: Double
    ) -> Rect {
        let figures = distance.figures
        let fontSize = Self.figureSize * unit
        let size = Self.sizeOfLabel(figures, fontSize: fontSize)
        let across = distance.axis.cross
        var middle = Point.zero
        middle[distance.axis] = (distance.span.lowerBound + distance.span.upperBound) / 2
        middle[across] = distance.level

        let steps: [Double] = distance.length > size[distance.axis] + 8 * unit ? [0, 1, -1] : [1, -1, 2, -2]
        let places = steps.map { step in
            var label = Rect(origin: middle, size: .zero).centering(size)
            label.origin[across] += step * (size[across] / 2 + 5 * unit)
            label.origin.x = label.x.clamped(from: area.x, to: area.maxX - size.width)
            return label
        }
        let place = places.first { place in !taken.contains { $0.overlaps(place) } } ?? places[0]
        box(place, radius: 3 * unit, ["fill": PictureMark.distanceColor.svg])
        label(figures, size: fontSize, color: .white, in: place)
        return place
    }
}
