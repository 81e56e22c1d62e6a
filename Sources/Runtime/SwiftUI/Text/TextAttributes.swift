import StoryboxDesign
import StoryboxSupport

/// The look that a text sets for itself, or that views set for the texts within them. Nil leaves it to those around.
struct TextAttributes: Hashable, Sendable {
    var font: Font?
    var weight: Font.Weight?
    var design: Font.Design?
    var isItalic: Bool?
    var hasEvenDigits: Bool?
    var tracking: Double?
    var ink: Ink?
    var background: Color?
    var isUnderlined: Bool?
    var isStruck: Bool?
    var lineColor: Color?
    var baselineOffset: Double?

    mutating func inherit(from outer: TextAttributes) {
        font = font ?? outer.font
        weight = weight ?? outer.weight
        design = design ?? outer.design
        isItalic = isItalic ?? outer.isItalic
        hasEvenDigits = hasEvenDigits ?? outer.hasEvenDigits
        tracking = tracking ?? outer.tracking
        ink = ink ?? outer.ink
        background = background ?? outer.background
        isUnderlined = isUnderlined ?? outer.isUnderlined
        isStruck = isStruck ?? outer.isStruck
        lineColor = lineColor ?? outer.lineColor
        baselineOffset = baselineOffset ?? outer.baselineOffset
    }

    /// Whether it needs more than a label's own font and colour to show.
    var isDecorated: Bool {
        isUnderlined == true || isStruck == true || background != nil || (baselineOffset ?? 0) != 0
    }

    @MainActor
    func resolvedFont(in context: BuildContext) -> ResolvedValue<FontSpec> {
        var chosen = (font ?? .body).weight(weight)
        if isItalic == true { chosen = chosen.italic() }
        if hasEvenDigits == true { chosen = chosen.monospacedDigit() }
        var resolved = chosen.inDesign(design).resolved(in: context)
        if let tracking { resolved.value.tracking = tracking.bounded }
        return resolved
    }
}
