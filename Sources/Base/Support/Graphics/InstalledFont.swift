/// One of this machine's fonts, as librsvg would choose it.
package struct InstalledFont: Hashable, Sendable {
    /// Text is measured this large, so that rounding to pixels does not show.
    private static let measuredSize = 200.0

    /// Names with commas between them, the most wanted first.
    private let families: String
    /// From 100 to 900, as in CSS.
    private let weight: Int
    private let isItalic: Bool

    package init(families: String, weight: Int, isItalic: Bool) {
        self.families = families
        self.weight = weight
        self.isItalic = isItalic
    }

    package static func hasFamily(_ name: String) -> Bool {
        guard let pango = try? Pango.shared else { return false }
        return pango.fontMapGetFamily(pango.cairoFontMapGetDefault(), name) != nil
    }

    /// How many ems wide librsvg draws a line. Nil if it is not installed.
    package func width(of line: String) -> Double? {
        withLayout(of: line) { pango, layout in
            var width: Int32 = 0
            pango.layoutGetSize(layout, &width, nil)
            return Double(width) / Pango.unitsPerPixel / Self.measuredSize
        }
    }

    /// Whether some character is in none of this machine's fonts, and would be drawn as a box.
    package func lacksGlyphs(for text: String) -> Bool {
        withLayout(of: text) { pango, layout in pango.layoutGetUnknownGlyphsCount(layout) > 0 } ?? false
    }

    /// A line with its emoji in colour, stretched over a bitmap that reaches from `reach.above` ems over its baseline to
    /// `reach.below` ems under it. The channels of the ink are from 0 to 1.
    package func bitmap(of line: String, size: PixelSize, reach: (above: Double, below: Double), ink: SIMD3<Double>)
        -> Bitmap?
    {
        guard let ems = width(of: line), ems > 0 else { return nil }
        let drawn = withLayout(of: line) { pango, layout in
            try? Bitmap(size: size) { cairo, context in
                let baseline = Double(pango.layoutGetBaseline(layout)) / Pango.unitsPerPixel
                cairo.scale(
                    context, 1 / (ems * Self.measuredSize), 1 / ((reach.above + reach.below) * Self.measuredSize))
                cairo.translate(context, 0, reach.above * Self.measuredSize - baseline)
                cairo.setSourceRGB(context, ink.x, ink.y, ink.z)
                pango.cairoShowLayout(context, layout)
            }
        }
        return drawn ?? nil
    }

    private func withLayout<Value>(of line: String, read: (Pango, Pango.Object) -> Value) -> Value? {
        guard let pango = try? Pango.shared, let glib = try? GLib.shared else { return nil }
        let font = pango.fontDescriptionNew()
        defer { pango.fontDescriptionFree(font) }
        pango.fontDescriptionSetFamily(font, families)
        pango.fontDescriptionSetWeight(font, Int32(clamping: weight))
        if isItalic { pango.fontDescriptionSetStyle(font, Pango.styleItalic) }
        pango.fontDescriptionSetAbsoluteSize(font, Self.measuredSize * Pango.unitsPerPixel)

        let context = pango.fontMapCreateContext(pango.cairoFontMapGetDefault())
        defer { glib.objectUnref(context) }
        let layout = pango.layoutNew(context)
        defer { glib.objectUnref(layout) }
        pango.layoutSetFontDescription(layout, font)
        pango.layoutSetText(layout, line, -1)
        return read(pango, layout)
    }
}
