package struct CellColor: Hashable, Sendable {
    package var red: UInt8
    package var green: UInt8
    package var blue: UInt8

    package init(red: UInt8, green: UInt8, blue: UInt8) {
        self.red = red
        self.green = green
        self.blue = blue
    }

    /// - Parameter hex: `0xRRGGBB`.
    package init(_ hex: UInt32) {
        self.init(
            red: UInt8(truncatingIfNeeded: hex >> 16), green: UInt8(truncatingIfNeeded: hex >> 8),
            blue: UInt8(truncatingIfNeeded: hex))
    }

    /// `0xRRGGBB`.
    package var rgb: UInt32 { UInt32(red) << 16 | UInt32(green) << 8 | UInt32(blue) }
}

package struct CellStyle: Hashable, Sendable {
    package struct Attributes: OptionSet, Hashable, Sendable {
        package let rawValue: UInt8

        package init(rawValue: UInt8) { self.rawValue = rawValue }

        package static let bold: Attributes = Attributes(rawValue: 1)
        package static let dim: Attributes = Attributes(rawValue: 2)
        package static let italic: Attributes = Attributes(rawValue: 4)
        package static let underline: Attributes = Attributes(rawValue: 8)
        package static let reverse: Attributes = Attributes(rawValue: 16)
    }

    /// Nil is the terminal's own colour.
    package var foreground: CellColor?
    /// Nil is the terminal's own colour; when drawing, it keeps the background that is already there.
    package var background: CellColor?
    package var attributes: Attributes

    package init(foreground: CellColor? = nil, background: CellColor? = nil, attributes: Attributes = []) {
        self.foreground = foreground
        self.background = background
        self.attributes = attributes
    }

    /// The same look with the colours exchanged outright, so that `background` is the one that is seen behind the glyph.
    package var resolvingReverse: CellStyle {
        guard attributes.contains(.reverse), foreground != nil, background != nil else { return self }
        return CellStyle(foreground: background, background: foreground, attributes: attributes.subtracting(.reverse))
    }
}

package struct Cell: Hashable, Sendable {
    package var glyph: Glyph
    package var style: CellStyle

    package init(_ glyph: Glyph = .space, style: CellStyle = CellStyle()) {
        self.glyph = glyph
        self.style = style
    }
}
