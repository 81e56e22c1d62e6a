import StoryboxDesign
import StoryboxSupport

/// Reads the families, weights and typography of token files.
enum FontReader {
    private static let systemFamilies: Set<String> = [
        "system", "systemui", "applesystem", "blinkmacsystemfont", "uisansserif", "sansserif", "sanfrancisco", "sfpro",
        "sfprotext", "sfprodisplay", "sfui", "sfuitext", "sfuidisplay",
    ]
    private static let monospacedFamilies: Set<String> = [
        "systemmono", "sfmono", "sfmonoregular", "uimonospace", "monospace",
    ]

    /// The names are CSS's, in which thin is lighter than ultra-light. UIKit has those two the other way round.
    private static let weights: [String: Double] = [
        "thin": 100, "hairline": 100, "extralight": 200, "ultralight": 200, "light": 300, "": 400, "normal": 400,
        "regular": 400, "book": 400, "roman": 400, "medium": 500, "semibold": 600, "demibold": 600, "bold": 700,
        "extrabold": 800, "ultrabold": 800, "black": 900, "heavy": 900, "extrablack": 950, "ultrablack": 950,
        // The other names that Tokens Studio knows.
        "extraleicht": 200, "leicht": 300, "buch": 400, "kraeftig": 500, "kräftig": 500, "halbfett": 600,
        "dreiviertelfett": 700, "fett": 800, "extrafett": 900, "super": 900, "ultra": 950,
    ]
    private static let slants = ["italic", "oblique", "kursiv"]
    /// Longest first, so that the `semi` of `Semi Condensed Bold` is not taken for a part of the weight.
    private static let widths: [String] = ["semi", "extra", "ultra", ""].flatMap { degree in
        ["condensed", "compressed", "narrow", "expanded", "extended", "wide"].map { degree + $0 }
    }

    /// The range of weights in CSS.
    private static let validWeights: ClosedRange<Double> = 1...1000
    private static let validSizes: ClosedRange<Double> = 1...1000

    /// The first of a list of fallbacks, which may be an array or a text with commas.
    static func family(_ data: DataValue) -> String? {
        guard let first = (data.array?.first ?? data).string?.listItems.first else { return nil }
        let name = first.filter { !"\"'".contains($0) }
        let key = name.nameWords.joined()
        if systemFamilies.contains(key) { return FontSpec.systemFamily }
        if monospacedFamilies.contains(key) { return FontSpec.monospacedFamily }
        return name
    }

    /// The nearest weight to a number, or to the name of a face such as `Condensed Semi Bold Italic`.
    static func weight(_ data: DataValue) -> FontWeight? {
        guard let text = data.scalarText else { return nil }
        let face = (slants + widths).reduce(text.nameWords.joined()) { $0.replacing($1, with: "") }
        // In `Bold Normal`, the second word is the slant.
        let name = face.removingSuffix("normal") ?? face
        guard let number = Double(text) ?? weights[name] ?? Double(name), validWeights.contains(number) else {
            return nil
        }
        return FontWeight.allCases.min { abs(Double($0.number) - number) < abs(Double($1.number) - number) }
    }

    /// The font follows the text size in step with the text style that is nearest to it in size.
    static func font(_ data: DataValue) -> FontSpec? {
        guard data.object != nil,
            let family = family(data["fontFamily"] ?? .string(FontSpec.systemFamily)),
            let weight = weight(data["fontWeight"] ?? .number(400)),
            let size = Quantity(data["fontSize"] ?? .number(TextStyle.body.pointSize(at: .l)))?.points,
            validSizes.contains(size)
        else { return nil }
        // The headline has the same size as the body, which is the more usual of the two.
        let style = TextStyle.allCases.filter { $0 != .headline }.min {
            abs($0.pointSize(at: .l) - size) < abs($1.pointSize(at: .l) - size)
        }
        let face = ["fontWeight", "fontStyle"].compactMap { data[$0]?.string?.lowercased() }.joined()
        var font = FontSpec(
            family: family, sizing: .scaled(size, relativeTo: style ?? .body), weight: weight,
            isItalic: slants.contains { face.contains($0) })
        font.relativeLeading = data["lineHeight"].flatMap { relativeLeading($0, size: size) }
        font.tracking = data["letterSpacing"].flatMap { points($0, size: size) }?.clamped(from: -size, to: size) ?? 0
        return font
    }

    /// A bare number is a multiple of the size, as in DTCG, unless it is so large that it must be in points, as Figma
    /// writes it. Nil for `auto`.
    private static func relativeLeading(_ data: DataValue, size: Double) -> Double? {
        let multiples: ClosedRange<Double> = 0.5...4
        if let quantity = Quantity(data), quantity.unit == .none, multiples.contains(quantity.amount) {
            return quantity.amount
        }
        return points(data, size: size).flatMap { multiples.contains($0 / size) ? $0 / size : nil }
    }

    /// Within typography, `%` and `em` are shares of its own size.
    private static func points(_ data: DataValue, size: Double) -> Double? {
        guard let quantity = Quantity(data) else { return nil }
        let unit = data["unit"]?.string ?? data.string ?? ""
        let isInEms = unit.hasSuffix("em") && !unit.hasSuffix("rem")
        if isInEms, let points = quantity.points, let em = Quantity("1em") { return points / em.amount * size }
        return quantity.unit == .percent ? quantity.fraction * size : quantity.points
    }
}
