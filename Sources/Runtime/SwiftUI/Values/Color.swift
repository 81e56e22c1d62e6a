import StoryboxDesign
import StoryboxLayout
import StoryboxProject
import StoryboxScene
import StoryboxSupport
import StoryboxViewKinds

/// What a shape or text can be painted with. Storybox paints with colours only.
public protocol ShapeStyle: Sendable {
    /// The colour to paint with.
    var paint: Color { get }
}

/// Where a colour comes from. All but a known one are looked up each time that the story is built.
enum ColorSource: Hashable {
    case known(AdaptiveColor, name: String?)
    case token(String)
    case colorSet(String)
    /// The tint of the environment.
    case tint
    indirect case byAppearance(light: Color, dark: Color)
}

/// A colour. As a view, it fills the space that it is offered.
public struct Color: ShapeStyle, Hashable, Sendable {
    private let source: ColorSource
    private var alpha = 1.0

    init(source: ColorSource) {
        self.source = source
    }

    package init(light: Color, dark: Color) {
        source = .byAppearance(light: light.keepingOnly(.light), dark: dark.keepingOnly(.dark))
    }

    /// A colour in sRGB, from channels between 0 and 1.
    public init(red: Double, green: Double, blue: Double, opacity: Double = 1) {
        source = .known(AdaptiveColor(RGBA(red: red, green: green, blue: blue, alpha: opacity)), name: nil)
    }

    /// A grey, from 0 for black to 1 for white.
    public init(white: Double, opacity: Double = 1) {
        self.init(red: white, green: white, blue: white, opacity: opacity)
    }

    /// One of UIKit's semantic colours.
    public init(_ color: UIColor) {
        source = .known(AdaptiveColor.builtIn[color.rawValue] ?? .clear, name: color.rawValue)
    }

    /// One of UIKit's semantic colours.
    public init(uiColor: UIColor) {
        self.init(uiColor)
    }

    /// A colour set from an asset catalog. One that is missing gives a warning, and is clear.
    public init(_ name: String) {
        source = .colorSet(name)
    }

    /// A design token of the current theme. The generated members, such as `Color.textPrimary`, call this.
    public init(token: String) {
        source = .token(token)
    }

    /// Reads a colour as an arg spells it: `{token}`, `#RRGGBB` or `systemBlue`.
    init?(spelling: String) {
        if let token = spelling.removingPrefix("{")?.removingSuffix("}") {
            source = .token(token)
        } else if let color = RGBA(hex: spelling).map(AdaptiveColor.init) ?? AdaptiveColor.builtIn[spelling] {
            source = .known(color, name: spelling.hasPrefix("#") ? nil : spelling)
        } else {
            return nil
        }
    }

    var spelling: String {
        switch source {
        case .known(let color, let name): name ?? color.light.hex
        case .token(let name): "{\(name)}"
        case .colorSet(let name): name
        case .tint: SystemColor.systemBlue.rawValue
        case .byAppearance(let light, _): light.spelling
        }
    }

    /// Pairs of colours never nest, however often code combines them.
    private func keepingOnly(_ appearance: Appearance) -> Color {
        guard case .byAppearance(let light, let dark) = source else { return self }
        return (appearance == .light ? light : dark).opacity(alpha)
    }

    /// The colour itself.
    public var paint: Color { self }

    /// This colour with its opacity multiplied by a number from 0 to 1.
    public func opacity(_ opacity: Double) -> Color {
        var color = self
        color.alpha *= opacity
        return color
    }

    @MainActor
    func resolved(in context: BuildContext) -> ResolvedValue<AdaptiveColor> {
        resolvedSource(in: context).map { $0.opacity(alpha) }
    }

    @MainActor
    private func resolvedSource(in context: BuildContext) -> ResolvedValue<AdaptiveColor> {
        let session = context.session
        switch source {
        case .known(let color, let name):
            return ResolvedValue(value: color, names: name.map { [$0] } ?? [])
        case .tint:
            guard let tint = context.environment.tint else {
                guard let accent = try? session.story.accentColor else { return Color.blue.resolved(in: context) }
                return ResolvedValue(value: accent, names: ["accentColor"])
            }
            // The tint is resolved without itself, or else `.tint(.accentColor)` would never end.
            return tint.resolved(in: context.changing { $0.tint = nil })
        case .byAppearance(let light, let dark):
            let darkValue = dark.resolved(in: context).value.dark
            return light.resolved(in: context).map { AdaptiveColor(light: $0.light, dark: darkValue) }
        case .colorSet(let name):
            var color: AdaptiveColor?
            do {
                color = try session.story.project.colorSet(
                    named: name, near: session.folder, traits: session.story.traits)
                if color == nil { session.warn(BuildProblem.unknownColor(name)) }
            } catch {
                session.report(error.asWarning)
            }
            return ResolvedValue(value: color ?? .clear, names: [name])
        case .token(let name):
            let token = context.token(name, type: "colour") { if case .color(let color) = $0 { color } else { nil } }
            guard let token else { return ResolvedValue(value: .system(.systemGray), names: [name]) }
            return token.map { AdaptiveColor($0) }
        }
    }
}

extension Color: View {
    /// A rectangle of this colour that fills what it is offered.
    public var body: some View { Rectangle().painted(fill: self, name: "Color") }
}
