import StoryboxDesign
import StoryboxScene
import StoryboxSupport

/// What librsvg 2.54 cannot do with text, and a browser can.
extension SVGWriter {
    /// How many ems the tallest emoji and the deepest letter reach from the baseline.
    private static let reachOfLine = (above: 1.1, below: 0.35)

    /// A transform that does what `textLength` asks for. Nil for any other reader.
    func stretch(_ line: String, in font: ResolvedFont, to length: Double, around point: Point) -> String? {
        guard case .librsvg = reader, let ems = InstalledFont(font).width(of: line.printable) else { return nil }
        let drawnLength = ems * font.size + font.tracking * Double(line.count)
        return drawnLength > 0 ? AffineMatrix(scaleX: length / drawnLength, y: 1).around(point).svg : nil
    }

    /// librsvg fills the edges of glyphs, which blots an emoji, so a line with one is given to it as an image.
    /// Returns false, having written nothing, for any other line or reader.
    mutating func writeEmoji(
        _ line: String, at point: Point, side: HorizontalPosition, font: ResolvedFont, paint: String
    ) -> Bool {
        guard case .librsvg(let density) = reader, line.hasEmoji else { return false }
        let width = layoutWidth(of: line, in: font)
        let reach = Self.reachOfLine
        let frame = Rect(
            x: point.x + side.offset(of: width, in: 0), y: point.y - reach.above * font.size, width: width,
            height: (reach.above + reach.below) * font.size)
        let size = PixelSize(width: frame.width * density, height: frame.height * density).limited(
            to: ImageFile.longestSide)
        guard let ink = RGBA(hex: paint),
            let bitmap = InstalledFont(font).bitmap(
                of: line.printable, size: size, reach: reach, ink: [ink.red, ink.green, ink.blue]),
            let png = try? bitmap.png()
        else { return false }
        image(at: ImageAddress(bytes: png, mediaType: "image/png"), in: frame, ["opacity": ink.alpha.compact])
        return true
    }
}

extension InstalledFont {
    fileprivate init(_ font: ResolvedFont) {
        let families = (SVGWriter.fonts(for: font.family) ?? SVGWriter.systemFonts).filter { $0 != "'" }
        self.init(families: families, weight: font.weight.number, isItalic: font.isItalic)
    }
}

extension String {
    /// The selector U+FE0F asks for the emoji of a character that is otherwise text.
    fileprivate var hasEmoji: Bool {
        !isASCII && unicodeScalars.contains { $0.properties.isEmojiPresentation || $0 == "\u{FE0F}" }
    }
}
