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
    package internal(set) var lineHeightMultiple: Double = 1
    /// The points that are added after every character.
    package var tracking: Double = 0
    package internal(set) var hasEvenDigits: Bool = false
    /// Nil for the system's fonts, and for any whose metrics are not known.
    package internal(set) var typeface: Typeface?

    package var lineHeight: Double {
        length(of: typeface?.lineHeight, or: SystemFontTables.lineHeight) * lineHeightMultiple
    }

    /// The distance from the top of a line to its baseline.
    package var ascender: Double { length(of: typeface?.ascender, or: SystemFontTables.ascender) }

    /// The height of a capital letter.
    package var capHeight: Double { length(of: typeface?.capHeight, or: SystemFontTables.capHeight) }

    /// The distance from one baseline to the next.
    package var linePitch: Double { leading ?? lineHeight + size * (typeface?.lineGap ?? 0) }

    /// Whether the metrics are this font's own, and not another's standing in for them.
    package var isMeasured: Bool {
        if let typeface { return typeface.isExact }
        return !isItalic && (family == FontSpec.systemFamily || family == FontSpec.monospacedFamily)
    }

    /// - Parameter systemUnits: What the system font has, in the units of its tables.
    private func length(of ems: Double?, or systemUnits: Double) -> Double {
        ems.map { size * $0 } ?? size * systemUnits / SystemFontTables.unitsPerEm
    }

    package func scaled(by factor: Double) -> ResolvedFont {
        var font = self
        font.size *= factor
        font.leading = leading.map { $0 * factor }
        font.tracking *= factor
        return font
    }

    /// The shapes of a line in an app's own font, from the start of its baseline. Nil if that font cannot give them.
    package func outline(of line: String) -> BezierPath? {
        // A font of bitmaps has glyphs, but no shapes for them.
        guard let steps = typeface?.face?.outline(of: line, tracking: tracking / size), !steps.isEmpty else {
            return nil
        }
        return BezierPath(steps, pointsPerEm: size)
    }

    /// Finds the file of a font that has come from another process.
    package mutating func reattachTypeface(from source: some TypefaceSource) {
        guard typeface != nil else { return }
        typeface = source.typeface(family: family, weight: weight, isItalic: isItalic) ?? typeface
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
