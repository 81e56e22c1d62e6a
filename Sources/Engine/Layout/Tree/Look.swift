import StoryboxDesign
import StoryboxScene

/// What any view can paint, whatever its kind.
package struct Look: Sendable {
    package var background: AdaptiveColor?
    package var borderWidth: Double = 0
    package var borderColor: AdaptiveColor = AdaptiveColor(.black)
    package var cornerRadius: Double = 0
    package var opacity: Double = 1
    /// Inherited by the views within.
    package var tint: AdaptiveColor?
    package var overflow: Overflow = .visible
    /// Innermost first. They apply to all the rest.
    package var effects: [Effect] = []
}

/// UIKit's `semanticContentAttribute`. As there, it governs one view and the order of its children, and is not
/// inherited.
package enum SemanticContent: String, PropertyChoice {
    case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft

    func direction(in inherited: Direction) -> Direction {
        switch self {
        case .unspecified: inherited
        case .playback, .spatial, .forceLeftToRight: .leftToRight
        case .forceRightToLeft: .rightToLeft
        }
    }
}
