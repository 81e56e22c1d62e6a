import StoryboxSupport

/// The metrics of a font other than the system's. Lengths are in ems.
package struct Typeface: Hashable, Codable, Sendable {
    /// Whether it measures as the font that was asked for does. The nearest face of a family does not.
    package let isExact: Bool
    let ascender: Double
    let lineHeight: Double
    let lineGap: Double
    let capHeight: Double?
    /// It stays behind when a scene is sent to another process, which opens the file itself.
    var face: FontFace? = nil
    /// For a font with no file: the widths of printable ASCII, in the units of the system font's tables.
    var advances: [Double]? = nil

    private enum CodingKeys: CodingKey {
        case isExact, ascender, lineHeight, lineGap, capHeight, advances
    }

    package init(_ face: FontFace, isExact: Bool) {
        self.face = face
        self.isExact = isExact
        ascender = face.ascender
        lineHeight = face.ascender + face.descender
        lineGap = face.lineGap
        capHeight = face.capHeight
    }

    init(advances: [Double], ascender: Double, descender: Double, lineGap: Double) {
        self.advances = advances
        self.ascender = ascender
        self.lineGap = lineGap
        isExact = false
        lineHeight = ascender + descender
        capHeight = nil
    }

    /// A hash of its file. Nil for a font that has none here.
    package var digest: UInt64? { face?.digest }

    /// Whether iOS has it, so that no project needs to.
    package var isBuiltIn: Bool { advances != nil }

    package static func == (first: Typeface, second: Typeface) -> Bool {
        first.face === second.face && first.lineHeight == second.lineHeight && first.isExact == second.isExact
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(lineHeight) }
}

/// Where an app's own fonts are found.
package protocol TypefaceSource: Sendable {
    /// Nil if there is no font of that name.
    func typeface(family: String, weight: FontWeight, isItalic: Bool) -> Typeface?
}
