import StoryboxDesign
import StoryboxLayout
import StoryboxProject
import StoryboxScene
import StoryboxSupport
import StoryboxViewKinds

/// Where a colour comes from. All but a known one are looked up each time that the story is built.
enum ColorSource: Hashable {
    case known(AdaptiveColor, name: String?)
    case token(String)
    case colorSet(String)
    /// The tint of the environment.
    case tint
    /// The foreground style of the environment, or a fainter level of it.
    case level(Int?)
    /// The background style of the environment.
    case background
    /// What takes the place of a colour that is not known.
    case standIn
    indirect case byAppearance(light: Color, dark: Color)
    indirect case mixed(Color, with: Color, by: Double)
}

/// A colour. As a view, it fills the space that it is offered.
public struct Color: ShapeStyle, Hashable, Sendable {
    let source: ColorSource
    private(set) var alpha = 1.0

    package static let standIn: Color = Color(source: .standIn)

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

    /// The spaces that a colour's channels can be in. Display P3 is taken as sRGB, which is a little duller.
    public enum RGBColorSpace: Sendable {
        case sRGB, displayP3
    }

    /// A colour from channels between 0 and 1.
    public init(_ space: RGBColorSpace, red: Double, green: Double, blue: Double, opacity: Double = 1) {
        self.init(red: red, green: green, blue: blue, opacity: opacity)
    }

    /// A grey, from 0 for black to 1 for white.
    public init(_ space: RGBColorSpace, white: Double, opacity: Double = 1) {
        self.init(white: white, opacity: opacity)
    }

    /// A colour from its hue, saturation and brightness, each between 0 and 1.
    public init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {
        func channel(_ offset: Double) -> Double {
            let sector = (offset + 6 * hue.bounded).truncatingRemainder(dividingBy: 6)
            return brightness * (1 - saturation * min(sector, 4 - sector).clamped(from: 0, to: 1))
        }
        self.init(red: channel(5), green: channel(3), blue: channel(1), opacity: opacity)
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
    public init(_ name: String, bundle: ResourceBundle?) {
        self.init(name)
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
    package init?(spelling: String) {
        if let token = spelling.removingPrefix("{")?.removingSuffix("}") {
            source = .token(token)
        } else if let color = RGBA(hex: spelling).map(AdaptiveColor.init) ?? AdaptiveColor.builtIn[spelling] {
            source = .known(color, name: spelling.hasPrefix("#") ? nil : spelling)
        } else {
            return nil
        }
    }

    package var spelling: String {
        switch source {
        case .known(let color, let name): name ?? color.light.hex
        case .token(let name): "{\(name)}"
        case .colorSet(let name): name
        case .tint: SystemColor.systemBlue.rawValue
        case .level(let level): Foreground.labelColor(at: level ?? 0).spelling
        case .standIn: SystemColor.systemGray.rawValue
        case .background: SystemColor.systemBackground.rawValue
        case .byAppearance(let first, _), .mixed(let first, _, _): first.spelling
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

    /// This colour, a little lighter towards the top.
    public var gradient: LinearGradient {
        LinearGradient(colors: [mix(with: .white, by: 0.2), self], startPoint: .top, endPoint: .bottom)
    }

    /// The colour that lies `fraction` of the way from this one to another, in sRGB.
    public func mix(with other: Color, by fraction: Double) -> Color {
        // Mixtures do not nest without end, however often code mixes them.
        let deepestMixture = 8
        guard max(mixtureDepth, other.mixtureDepth) < deepestMixture else { return fraction < 0.5 ? self : other }
        return Color(source: .mixed(self, with: other, by: fraction.bounded))
    }

    /// The colour of a level of the foreground style, such as 1 for `.secondary`.
    init(level: Int) {
        source = .level(level)
    }

    /// A level of the foreground style is a colour of labels where only a colour is asked for.
    var withoutHierarchy: Color {
        guard case .level(let level?) = source else { return self }
        return Foreground.labelColor(at: level).opacity(alpha)
    }

    private var mixtureDepth: Int {
        switch source {
        case .mixed(let first, let second, _), .byAppearance(let first, let second):
            1 + max(first.mixtureDepth, second.mixtureDepth)
        default: 0
        }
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
        case .tint, .level, .background:
            return paintOfEnvironment(in: context).map(\.typicalColor)
        case .standIn:
            // Grey text could not be read on the same grey.
            return ResolvedValue(value: .system(context.environment.isFilling ? .systemGray4 : .systemGray))
        case .mixed(let first, let second, let fraction):
            let other = second.resolved(in: context).value
            return first.resolved(in: context).map {
                AdaptiveColor(
                    light: $0.light.mixed(with: other.light, by: fraction),
                    dark: $0.dark.mixed(with: other.dark, by: fraction))
            }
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
    public var body: some View { AnyShape.plain(named: "Color").fill(self) }
}
