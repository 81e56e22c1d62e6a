import StoryboxDesign
import StoryboxSupport

/// What a property holds. Each format converts its own spellings to a value of this type.
package enum PropertyType: Hashable, Sendable {
    case text, number, bool, color, font, image, insets, border, pin
    case choice([String])
    /// Any number of these, separated by commas.
    case options([String])
    case colors, numbers, date
    /// The property exists in UIKit but changes nothing that a scene holds.
    case ignored
}

/// A value for a property, with a case for each `PropertyType` that has an effect.
package enum PropertyValue: Hashable, Sendable {
    case text(DisplayText)
    case number(Double)
    case numbers([Double])
    case date(Moment)
    case colors([AdaptiveColor])
    case bool(Bool)
    case color(AdaptiveColor)
    case font(FontSpec)
    case image(ImageSpec)
    case insets(Insets)
    case pin(LengthPin)
    case border(width: Double, color: AdaptiveColor)
    case choice(String)
    case options([String])
}

/// Text for a view to show.
package struct DisplayText: Hashable, Sendable {
    package var string: String
    /// Whether this only names the text that an app would supply.
    package var isPlaceholder: Bool

    package init(_ string: String = "", isPlaceholder: Bool = false) {
        self.string = string
        self.isPlaceholder = isPlaceholder
    }

    package var isEmpty: Bool { string.isEmpty }
}

extension PropertyValue {
    /// The value as the text that an arg would hold.
    package var spelling: String {
        switch self {
        case .text(let text): text.string
        case .bool(let truth): String(truth)
        case .number(let number): Int(exactly: number).map(String.init) ?? String(number)
        default: "\(self)"
        }
    }

    /// A text is in quotes, by which the log finds a secret to mask.
    package var spellingInLog: String { if case .text = self { spelling.debugDescription } else { spelling } }
}
