import StoryboxSupport

/// What a shape or a text can be painted with. A style of your own gives either a colour, or another style.
public protocol ShapeStyle: Sendable {
    associatedtype Resolved: ShapeStyle = Color

    /// The colour to paint with.
    var paint: Color { get }

    /// The style to paint with in an environment.
    func resolve(in environment: EnvironmentValues) -> Resolved
}

extension ShapeStyle {
    /// The foreground style, for a style that does not say.
    public var paint: Color { .foreground }

    /// This style with its opacity multiplied by a number from 0 to 1.
    public func opacity(_ opacity: Double) -> AnyShapeStyle { AnyShapeStyle(ink: ink.opacity(opacity.bounded)) }

    /// Its second level, which is half as opaque.
    public var secondary: AnyShapeStyle { opacity(Foreground.opacity(at: 1)) }
    /// Its third level.
    public var tertiary: AnyShapeStyle { opacity(Foreground.opacity(at: 2)) }
    /// Its fourth level.
    public var quaternary: AnyShapeStyle { opacity(Foreground.opacity(at: 3)) }

    var ink: Ink {
        if let color = self as? Color { return .color(color) }
        if let own = self as? any BuiltInStyle { return own.ownInk }
        return .custom(Unique { resolve(in: $0).ink }, opacity: 1)
    }
}

extension ShapeStyle where Resolved == Color {
    /// Its colour, for a style that does not say.
    public func resolve(in environment: EnvironmentValues) -> Color { paint }
}

/// One of Storybox's own styles.
protocol BuiltInStyle: ShapeStyle {
    var ownInk: Ink { get }
}

/// A style of any type.
public struct AnyShapeStyle: ShapeStyle, BuiltInStyle {
    let ownInk: Ink

    /// Hides the type of `style`.
    public init(_ style: some ShapeStyle) {
        ownInk = style.ink
    }

    /// A style that depends on the environment.
    package init(resolving resolve: @escaping (EnvironmentValues) -> any ShapeStyle) {
        ownInk = .custom(Unique { resolve($0).ink }, opacity: 1)
    }

    init(ink: Ink) {
        ownInk = ink
    }
}

/// A frosted background. Storybox does not blur what is behind it, so it is a veil in about the same colour.
public struct Material: ShapeStyle {
    /// The colour of the veil.
    public let paint: Color

    private init(opacity: Double) {
        paint = Color(light: Color(white: 0.95, opacity: opacity), dark: Color(white: 0.14, opacity: opacity))
    }

    /// The most translucent.
    public static let ultraThin: Material = Material(opacity: 0.45)
    /// A translucent one.
    public static let thin: Material = Material(opacity: 0.65)
    /// The usual one.
    public static let regular: Material = Material(opacity: 0.82)
    /// A nearly opaque one.
    public static let thick: Material = Material(opacity: 0.92)
    /// The most opaque.
    public static let ultraThick: Material = Material(opacity: 0.97)
    /// That of bars.
    public static let bar: Material = Material(opacity: 0.86)
}

/// A level of the foreground style.
public struct HierarchicalShapeStyle: ShapeStyle {
    /// The colour that follows the foreground style.
    public let paint: Color

    /// The style itself.
    public static let primary: Self = Self(paint: Color(level: 0))
    /// Its second level.
    public static let secondary: Self = Self(paint: Color(level: 1))
    /// Its third level.
    public static let tertiary: Self = Self(paint: Color(level: 2))
    /// Its fourth level.
    public static let quaternary: Self = Self(paint: Color(level: 3))
}
