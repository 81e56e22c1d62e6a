import StoryboxSupport

/// A font at one size: what a `FontSpec` becomes once the text size is known.
package struct ResolvedFont: Hashable, Codable, Sendable, CustomStringConvertible {
    package var family: String
    package var size: Double
    package var weight: FontWeight
    package var isItalic: Bool
    /// The style whose size this font follows; nil if it ignores the text size.
    package var style: TextStyle?
    /// The distance between baselines, where a text style or a paragraph style sets one.
    var leading: Double?
    var lineHeightMultiple: Double = 1
    /// The points that are added after every character.
    package var tracking: Double = 0
    var hasEvenDigits: Bool = false

    package var lineHeight: Double {
        size * SystemFontTables.lineHeight / SystemFontTables.unitsPerEm * lineHeightMultiple
    }

    /// The distance from the top of a line to its baseline.
    package var ascender: Double { size * SystemFontTables.ascender / SystemFontTables.unitsPerEm }

    /// The height of a capital letter.
    package var capHeight: Double { size * SystemFontTables.capHeight / SystemFontTables.unitsPerEm }

    /// The distance from one baseline to the next.
    package var linePitch: Double { leading ?? lineHeight }

    /// Whether the metrics are this font's own, and not the system font's standing in for them.
    package var isMeasured: Bool {
        !isItalic && (family == FontSpec.systemFamily || family == FontSpec.monospacedFamily)
    }

    package func scaled(by factor: Double) -> ResolvedFont {
        var font = self
        font.size *= factor
        font.leading = leading.map { $0 * factor }
        font.tracking *= factor
        return font
    }

    /// This font with more room between its lines.
    package func spreadingLines(by points: Double) -> ResolvedFont {
        var font = self
        if points != 0 { font.leading = max(1, linePitch + points) }
        return font
    }

    /// `System 17 semibold (headline)`.
    package var description: String {
        let slant = isItalic ? " italic" : ""
        let styleName = style.map { " (\($0.rawValue))" } ?? ""
        return "\(family) \(size.compact) \(weight.rawValue)\(slant)\(styleName)"
    }
}
