import StoryboxDesign
import StoryboxScene
import StoryboxSupport

extension SVGWriter {
    /// San Francisco where there is one, then the fonts that are nearest to it in width.
    static let systemFonts = "-apple-system, BlinkMacSystemFont, Inter, Roboto, Helvetica, Arial, sans-serif"
    private static let monospacedFonts = "ui-monospace, Menlo, Consolas, monospace"

    mutating func draw(_ text: TextContent, in frame: Rect) {
        let setting = text.setting
        let paint = text.gradient.map { define($0, in: frame) } ?? text.ink.svg
        let top = frame.centering(setting.size).y
        guard setting.runLines.isEmpty else {
            for line in setting.runLines { draw(line, of: text, from: top, in: frame, paint: paint) }
            return
        }
        let isRightToLeft = text.direction == .rightToLeft
        let x = frame.x + text.alignment.offset(of: 0, in: frame.width)
        for (index, line) in setting.lines.enumerated() where !line.isEmpty {
            write(
                line, at: Point(x: x, y: top + setting.baseline(ofLine: index)), side: text.alignment,
                font: setting.font,
                paint: paint, isRightToLeft: isRightToLeft)
        }
    }

    private mutating func draw(_ line: RunLine, of text: TextContent, from top: Double, in frame: Rect, paint: String) {
        let isRightToLeft = text.direction == .rightToLeft
        var x = frame.x + text.alignment.offset(of: line.width, in: frame.width)
        for piece in isRightToLeft ? line.pieces.reversed() : line.pieces {
            defer { x += piece.width }
            let (font, look) = text.style(of: piece)
            let baseline = top + line.baseline - look.baselineOffset
            let area = Rect(x: x, y: baseline - font.ascender, width: piece.width, height: font.lineHeight)
            if let background = look.background { box(area, radius: 2, ["fill": background.svg]) }
            if let symbol = look.symbol {
                draw(SymbolContent(name: symbol, color: look.color ?? text.ink), in: area)
            } else {
                write(
                    piece.text, at: Point(x: x, y: baseline), side: .left, font: font, paint: look.color?.svg ?? paint,
                    isRightToLeft: isRightToLeft)
            }
            let heights = [look.isUnderlined ? -font.size / 8 : nil, look.isStruck ? font.capHeight * 0.4 : nil]
            for case let height? in heights {
                let rule = Rect(x: x, y: baseline - height, width: piece.width, height: font.size / 17)
                box(rule, ["fill": (look.lineColor ?? look.color)?.svg ?? paint])
            }
        }
    }

    /// - Parameter side: The side of the line that lies at `point`.
    private mutating func write(
        _ line: String, at point: Point, side: HorizontalPosition, font: ResolvedFont, paint: String,
        isRightToLeft: Bool
    ) {
        if !isRightToLeft, !line.containsRightToLeft, let outline = font.outline(of: line) {
            return write(line, as: outline, at: point, side: side, font: font, paint: paint)
        }
        if writeEmoji(line, at: point, side: side, font: font, paint: paint) { return }
        // A line keeps the width that it was laid out for, in whatever font the reader has.
        let length = line.count < 2 ? nil : layoutWidth(of: line, in: font)
        var point = point
        var side = side
        // librsvg finds the other end of a line from widths that it has rounded, which can be points out.
        if case .librsvg = reader, let length {
            point.x += side.offset(of: length, in: 0)
            side = .left
        }
        element(
            "text",
            [
                "x": point.x.compact, "y": point.y.compact, "fill": paint, "font-family": Self.fonts(for: font.family),
                "font-size": font.size.compact, "font-weight": String(font.weight.number),
                "font-style": font.isItalic ? "italic" : nil,
                "letter-spacing": font.tracking == 0 ? nil : font.tracking.compact,
                "direction": isRightToLeft ? "rtl" : nil,
                "text-anchor": Self.textAnchor(for: isRightToLeft ? side.mirrored : side),
                "textLength": length?.compact, "lengthAdjust": length == nil ? nil : "spacingAndGlyphs",
                "transform": length.flatMap { stretch(line, in: font, to: $0, around: point) }, "xml:space": "preserve",
            ], text: line)
    }

    /// The width that a line was laid out for, which the reader's font may not give it.
    func layoutWidth(of line: String, in font: ResolvedFont) -> Double {
        Typesetter(font: font, scale: scale).set(line).size.width
    }

    /// No reader has an app's own font, so its letters are drawn as shapes.
    private mutating func write(
        _ line: String, as outline: BezierPath, at point: Point, side: HorizontalPosition, font: ResolvedFont,
        paint: String
    ) {
        let width = layoutWidth(of: line, in: font)
        let start = Point(x: point.x + side.offset(of: width, in: 0), y: point.y)
        element("path", ["d": outline.applying(AffineMatrix(offset: start)).svg, "fill": paint, "aria-label": line])
    }

    /// Nil for SVG's default, which is the start of the line.
    private static func textAnchor(for side: HorizontalPosition) -> String? {
        switch side {
        case .left: nil
        case .center: "middle"
        case .right: "end"
        }
    }

    /// Nil for the system font, which the document sets.
    static func fonts(for family: String) -> String? {
        switch family {
        case FontSpec.systemFamily: nil
        case FontSpec.monospacedFamily: monospacedFonts
        case FontSpec.roundedFamily: "ui-rounded, " + systemFonts
        case FontSpec.serifFamily: "ui-serif, Georgia, serif"
        default: "'\(family.filter { $0.isLetter || $0.isNumber || " -_".contains($0) })', \(systemFonts)"
        }
    }
}

extension String {
    /// Whether some of it must be put in order, which the shapes of a font are not.
    fileprivate var containsRightToLeft: Bool { !isASCII && contains { String($0).startsRightToLeft == true } }
}
