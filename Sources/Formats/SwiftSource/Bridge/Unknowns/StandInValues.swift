import StoryboxEvaluator
import StoryboxUI

// What the picture shows in place of an unknown of each type.

extension Color {
    package static func standIn(for unknown: UnknownValue, using converter: ValueConverter) -> Color? {
        let isBackground = ["background", "surface", "canvas"].contains(where: unknown.text.lowercased().contains)
        return isBackground ? Color(.systemGray6) : .standIn
    }
}

extension Font {
    package static func standIn(for unknown: UnknownValue, using converter: ValueConverter) -> Font? { .body }
}

extension Image {
    package static func standIn(for unknown: UnknownValue, using converter: ValueConverter) -> Image? {
        Image(unknown.text)
    }
}

extension LocalizedStringKey {
    package static func standIn(for unknown: UnknownValue, using converter: ValueConverter) -> LocalizedStringKey? {
        LocalizedStringKey(verbatim: converter.text(for: unknown))
    }
}

extension Text {
    package static func standIn(for unknown: UnknownValue, using converter: ValueConverter) -> Text? {
        Text(verbatim: converter.text(for: unknown))
    }
}

extension Alignment {
    package static func standIn(for unknown: UnknownValue, using converter: ValueConverter) -> Alignment? { .center }
}

extension HorizontalAlignment {
    package static func standIn(for unknown: UnknownValue, using converter: ValueConverter) -> Self? { .center }
}

extension VerticalAlignment {
    package static func standIn(for unknown: UnknownValue, using converter: ValueConverter) -> Self? { .center }
}

extension Edge.Set {
    package static func standIn(for unknown: UnknownValue, using converter: ValueConverter) -> Self? { .all }
}

extension Axis.Set {
    package static func standIn(for unknown: UnknownValue, using converter: ValueConverter) -> Self? { .vertical }
}

extension EdgeInsets {
    package static func standIn(for unknown: UnknownValue, using converter: ValueConverter) -> Self? { EdgeInsets() }
}

extension AccessibilityTraits {
    package static func standIn(for unknown: UnknownValue, using converter: ValueConverter) -> Self? { [] }
}
