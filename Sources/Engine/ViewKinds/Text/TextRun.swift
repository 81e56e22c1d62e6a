import StoryboxDesign
import StoryboxScene

/// A stretch of a label's text that has a font or a look of its own.
package struct TextRun: Sendable {
    /// The character that stands for an image within a text.
    package static let imageCharacter: String = "\u{FFFC}"

    /// The length of its text in UTF-8.
    package var length: Int
    package var font: FontSpec
    package var look: RunLook<AdaptiveColor>
    /// The width of the image that it stands for, unless that is a symbol, which follows the font.
    package var imageWidth: Double?

    package init(length: Int, font: FontSpec, look: RunLook<AdaptiveColor>) {
        self.length = length
        self.font = font
        self.look = look
    }

    func fontRun(in font: ResolvedFont) -> FontRun {
        let width = imageWidth ?? look.symbol.map { SymbolMetrics($0, pointSize: font.size).size.width }
        return FontRun(length: length, font: font, imageWidth: width)
    }
}
