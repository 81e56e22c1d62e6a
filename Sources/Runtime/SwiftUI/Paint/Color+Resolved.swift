import StoryboxDesign
import StoryboxStory

extension Color {
    /// A colour's components in sRGB, each from 0 to 1.
    public struct Resolved: ShapeStyle, Hashable {
        /// How red it is.
        public var red: Double
        /// How green it is.
        public var green: Double
        /// How blue it is.
        public var blue: Double
        /// How much it covers what is behind it.
        public var opacity: Double

        /// The same as a `Color`.
        public var paint: Color { Color(red: red, green: green, blue: blue, opacity: opacity) }
    }

    /// Creates a colour from its components.
    @_disfavoredOverload
    public init(_ resolved: Color.Resolved) {
        self = resolved.paint
    }

    /// The components that the colour has in an environment. Outside a story, a colour of the project's is clear.
    public func resolve(in environment: EnvironmentValues) -> Color.Resolved {
        // A story runs on the main actor alone.
        nonisolated(unsafe) let environment = environment
        var color = AdaptiveColor.clear
        if StoryContext.current != nil {
            color = MainActor.assumeIsolated {
                BuildContext.current.map { resolved(in: $0.changing { $0 = environment }).value } ?? .clear
            }
        } else if case .known(let known, _) = source {
            color = known.opacity(alpha)
        }
        let parts = color[environment.traits.appearance]
        return Resolved(red: parts.red, green: parts.green, blue: parts.blue, opacity: parts.alpha)
    }
}
