import StoryboxCanvas
import StoryboxDesign
import StoryboxScene
import StoryboxSupport

extension SVGWriter {
    mutating func draw(_ content: Content, in frame: Rect, radius: Double) {
        switch content {
        case .text(let text): draw(text, in: frame)
        case .symbol(let symbol): draw(symbol, in: frame)
        case .picture(let picture): draw(picture, in: frame, radius: radius)
        case .gauge(let gauge): draw(gauge, in: frame)
        case .gradient(let gradient): box(frame, radius: radius, ["fill": define(gradient, in: frame)])
        case .shape(let shape): draw(shape, in: frame)
        }
    }

    mutating func draw(_ symbol: SymbolContent, in frame: Rect) {
        if let lookalike = Lookalike(of: symbol, in: frame) {
            for shape in lookalike.shapes { draw(shape, in: .zero) }
            return
        }
        // The selector asks for a glyph that takes the symbol's colour, and not for an emoji.
        let glyph = Symbols.glyph(for: symbol).text + "\u{FE0E}"
        label(glyph, size: min(frame.height, frame.width * 1.5), color: symbol.color, in: frame)
    }

    mutating func label(_ text: String, size: Double, color: RGBA, in frame: Rect) {
        // Capitals are about 0.7 of the font's size high, and this centres them.
        let baseline = frame.middle(.vertical) + size * 0.35
        element(
            "text",
            [
                "x": frame.middle(.horizontal).compact, "y": baseline.compact,
                "fill": color.svg, "font-size": size.compact, "text-anchor": "middle",
            ], text: text)
    }

    private mutating func draw(_ gauge: GaugeContent, in frame: Rect) {
        /// A piece of the gauge, centred vertically, at a distance from the leading edge.
        func piece(at offset: Double, width: Double, height: Double) -> Rect {
            let x = gauge.direction == .leftToRight ? frame.x + offset : frame.maxX - offset - width
            return Rect(x: x, y: frame.middle(.vertical) - height / 2, width: width, height: height)
        }
        // A switch's knob is 27 points across, and 2 inside its track.
        let knob = gauge.style == .bar ? 0 : max(0, min(27, frame.height - 4))
        let margin = gauge.style == .bar ? 0.0 : 2
        let travel = margin + (frame.width - knob - 2 * margin) * gauge.value
        let thickness = gauge.style == .slider ? 4 : frame.height
        let filled = gauge.style == .toggle ? frame.width * gauge.value.rounded() : travel + knob / 2
        for (width, color) in [(frame.width, gauge.trackColor), (filled, gauge.fillColor)] {
            box(piece(at: 0, width: width, height: thickness), radius: .infinity, ["fill": color.svg])
        }
        box(
            piece(at: travel, width: knob, height: knob), radius: .infinity,
            ["fill": RGBA.white.svg, "stroke": RGBA.black.opacity(0.12).svg])
    }
}
