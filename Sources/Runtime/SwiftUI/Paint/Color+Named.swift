// A member of `ShapeStyle` for `Color` serves both `.foregroundStyle(.red)` and `Color.red`.
extension ShapeStyle where Self == Color {
    /// The system's red.
    public static var red: Color { Color(.systemRed) }
    /// The system's orange.
    public static var orange: Color { Color(.systemOrange) }
    /// The system's yellow.
    public static var yellow: Color { Color(.systemYellow) }
    /// The system's green.
    public static var green: Color { Color(.systemGreen) }
    /// The system's mint.
    public static var mint: Color { Color(.systemMint) }
    /// The system's teal.
    public static var teal: Color { Color(.systemTeal) }
    /// The system's cyan.
    public static var cyan: Color { Color(.systemCyan) }
    /// The system's blue.
    public static var blue: Color { Color(.systemBlue) }
    /// The system's indigo.
    public static var indigo: Color { Color(.systemIndigo) }
    /// The system's purple.
    public static var purple: Color { Color(.systemPurple) }
    /// The system's pink.
    public static var pink: Color { Color(.systemPink) }
    /// The system's brown.
    public static var brown: Color { Color(.systemBrown) }
    /// The system's grey.
    public static var gray: Color { Color(.systemGray) }
    /// Black in both appearances.
    public static var black: Color { Color(white: 0) }
    /// White in both appearances.
    public static var white: Color { Color(white: 1) }
    /// No colour.
    public static var clear: Color { Color(white: 0, opacity: 0) }
    /// The first level of the foreground style.
    public static var primary: Color { Color(level: 0) }
    /// The second level of the foreground style.
    public static var secondary: Color { Color(level: 1) }
    /// The tint of the views around.
    public static var accentColor: Color { Color(source: .tint) }
    /// The third level of the foreground style.
    public static var tertiary: Color { Color(level: 2) }
    /// The fourth level of the foreground style.
    public static var quaternary: Color { Color(level: 3) }
    /// The fifth level of the foreground style.
    public static var quinary: Color { Color(level: 4) }
    /// The foreground style of the views around.
    public static var foreground: Color { Color(source: .level(nil)) }
    /// The tint of the views around.
    public static var tint: Color { .accentColor }
    /// The background style of the views around, or else the colour behind content.
    public static var background: Color { Color(source: .background) }
    /// The colour of a line between views.
    public static var separator: Color { Color(.separator) }
    /// The colour of a link.
    public static var link: Color { Color(.link) }
    /// The colour of the text in an empty field.
    public static var placeholder: Color { Color(.placeholderText) }
    /// The colour of a small shape on a background.
    public static var fill: Color { Color(.systemFill) }
    /// The most translucent material.
    public static var ultraThinMaterial: Color { Material.ultraThin.paint }
    /// A translucent material.
    public static var thinMaterial: Color { Material.thin.paint }
    /// The usual material.
    public static var regularMaterial: Color { Material.regular.paint }
    /// A nearly opaque material.
    public static var thickMaterial: Color { Material.thick.paint }
    /// The most opaque material.
    public static var ultraThickMaterial: Color { Material.ultraThick.paint }
    /// The material of bars.
    public static var bar: Color { Material.bar.paint }
}

// As colours, these two do not follow the foreground style.
extension Color {
    /// The colour of labels.
    public static var primary: Color { Color(.label) }
    /// The colour of less important labels.
    public static var secondary: Color { Color(.secondaryLabel) }
}

/// The semantic colours of UIKit, for `Color(.systemBackground)`.
public enum UIColor: String, CaseIterable, Sendable {
    case label, secondaryLabel, tertiaryLabel, quaternaryLabel, placeholderText, link, separator, opaqueSeparator
    case systemBackground, secondarySystemBackground, tertiarySystemBackground
    case systemGroupedBackground, secondarySystemGroupedBackground, tertiarySystemGroupedBackground
    case systemFill, secondarySystemFill, tertiarySystemFill, quaternarySystemFill
    case systemRed, systemOrange, systemYellow, systemGreen, systemMint, systemTeal
    case systemCyan, systemBlue, systemIndigo, systemPurple, systemPink, systemBrown
    case systemGray, systemGray2, systemGray3, systemGray4, systemGray5, systemGray6
}
