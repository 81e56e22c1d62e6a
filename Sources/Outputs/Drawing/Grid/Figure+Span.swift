import StoryboxCanvas
import StoryboxDesign
import StoryboxSupport

extension Figure {
    /// The columns of `(  ●)`.
    private static let switchColumns = 5

    /// The cells that this figure needs for itself, whatever its children need.
    func span(along axis: Axis, squeeze: Squeeze) -> Span {
        var span = spanOfMark(along: axis, squeeze: squeeze)
        guard axis == .vertical, holdsHeight, inset(along: axis) > 0 else { return span }
        // An odd number of rows has a middle one for its text.
        span.natural = max(span.natural, axis.cells(for: frame.height) | 1)
        return span
    }

    private func spanOfMark(along axis: Axis, squeeze: Squeeze) -> Span {
        let spans = SpanMaker(points: frame.size[axis], axis: axis, border: inset(along: axis), squeeze: squeeze)
        let isBare = fill == nil && outline == nil
        switch (mark, axis) {
        case (.text(let text), .horizontal):
            let width = text.lines.map(\.width).max() ?? 0
            return text.isTight && isBare ? spans.fixed(width) : spans.stretchy(width)
        case (.text(let text), .vertical):
            return spans.rows(of: text)
        case (.glyph, _):
            return isBare && spans.isGlyphSized ? spans.fixed(1) : spans.stretchy(1).withMiddleCell
        case (.gauge(let gauge), .horizontal):
            return gauge.style == .toggle ? spans.fixed(Self.switchColumns) : spans.stretchy(3)
        case (.gauge, .vertical):
            return spans.fixed(1)
        case (.rule(let direction, _), _) where direction != axis:
            return spans.fixed(1)
        case (.rule, .horizontal):
            return spans.stretchy(1)
        case (.rule, .vertical):
            return Span(least: 1, flexibility: Span.rigid)
        case (.image, .vertical):
            // With fewer rows, nobody could tell what it shows.
            return spans.stretchy(spans.scaled.clamped(from: 1, to: squeeze.sparesImages ? .max : 3))
        case (.trace, _), (.image, .horizontal):
            return spans.stretchy(1)
        case (.caption(let glyphs, _, let isRequired), _):
            return spans.stretchy(axis == .horizontal && isRequired ? glyphs.width : 1)
        case (nil, .horizontal):
            guard isDrawn || holdsWidth, !isBracketedChild else { return spans.fixed(1) }
            return holdsWidth ? Span(least: 1, natural: spans.scaled, flexibility: spans.share) : spans.stretchy(1)
        case (nil, .vertical):
            // The height of a container is the sum of what it holds, so that its padding comes out even.
            guard children.isEmpty else { return spans.fixed(1) }
            return spans.stretchy(spans.border == 0 ? 1 : 0)
        }
    }

    /// Whether it only puts brackets around one child that fills it, as a plain button does around its title.
    private var isBracketedChild: Bool {
        guard case .brackets = outline?.shape else { return false }
        return children.count == 1 && children[0].frame.contains(frame)
    }
}

/// Makes the spans of one figure along one axis. Each adds the border to the cells that it is asked for.
private struct SpanMaker {
    let points: Double
    let axis: Axis
    /// The cells of the outline on each side.
    let border: Int
    let squeeze: Squeeze

    /// The length in cells, if nothing were stretched.
    var scaled: Int { axis.cells(for: points) }
    var share: Double { points / axis.pointsPerCell }
    var isGlyphSized: Bool { scaled <= (axis == .horizontal ? 3 : 2) }

    func fixed(_ cells: Int) -> Span { Span(least: cells + 2 * border, flexibility: Span.rigid) }

    /// Small things keep their size in a crowd; large ones give some of it up.
    func stretchy(_ cells: Int) -> Span {
        let kept = min(scaled, axis == .horizontal ? 8 : 3)
        let isLarge = scaled > kept * 3 / 2
        let usual = Span(
            least: max(cells + 2 * border, kept), natural: scaled, flexibility: isLarge ? share : Span.stiff)
        let squeezed = squeeze.applied(to: usual, ofGap: points)
        return Span(
            least: max(cells + 2 * border, squeezed.least), natural: squeezed.natural, flexibility: usual.flexibility)
    }

    /// A row for each line, with the same headroom above and below.
    func rows(of text: Figure.TextMark) -> Span {
        let usual = axis.gap(text.headroom, empty: text.headroom, border: border, isAtEdge: true, isPadding: true)
        let headroom = squeeze.applied(to: usual, ofGap: text.headroom)
        let rows = text.lines.count + 2 * border
        return Span(
            least: rows + 2 * headroom.least, natural: rows + 2 * headroom.natural,
            flexibility: Span.rigid + 2 * headroom.flexibility)
    }
}

extension Span {
    /// Rounded down to an odd number of cells, so that a glyph can be centred in it.
    fileprivate var withMiddleCell: Span {
        Span(least: (least - 1) | 1, natural: (natural - 1) | 1, flexibility: min(flexibility, Span.stiff))
    }
}
