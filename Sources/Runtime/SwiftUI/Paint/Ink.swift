import StoryboxLayout
import StoryboxSupport

/// Any style, in the form that the environment keeps and a text compares.
enum Ink: Hashable, Sendable {
    case color(Color)
    indirect case gradient(Gradient, AdaptivePaint.Spread)
    /// An app's own style, which gives another in an environment.
    case custom(Unique<(EnvironmentValues) -> Ink>, opacity: Double)

    /// A style that gives itself would never end.
    private static let deepestStyle = 8

    func opacity(_ factor: Double) -> Ink {
        switch self {
        case .color(let color): .color(color.opacity(factor))
        case .gradient(let gradient, let spread):
            .gradient(
                Gradient(stops: gradient.stops.map { .init(color: $0.color.opacity(factor), location: $0.location) }),
                spread)
        case .custom(let resolve, let opacity): .custom(resolve, opacity: opacity * factor)
        }
    }

    @MainActor
    func resolved(in context: BuildContext) -> ResolvedValue<AdaptivePaint> {
        var ink = self
        for _ in 0..<Self.deepestStyle {
            guard case .custom(let resolve, let opacity) = ink else { break }
            ink = resolve.value(context.environment).opacity(opacity)
        }
        switch ink {
        case .color(let color):
            return color.resolvedPaint(in: context)
        case .gradient(let gradient, let spread):
            let stops = gradient.stops.map {
                AdaptivePaint.Stop(color: $0.color.resolved(in: context).value, location: $0.location.bounded)
            }
            return ResolvedValue(value: .gradient(spread, stops.sorted { $0.location < $1.location }))
        case .custom:
            return ResolvedValue(value: .color(.clear))
        }
    }
}

/// The foreground style of some views.
struct Foreground {
    /// Those for the first level, and perhaps for the next. With none, the levels are the colours of labels.
    private var inks: [Ink]
    /// The level that text takes unless it names one.
    private var level = 0
    private var opacity = 1.0

    init(_ inks: Ink...) {
        self.inks = inks
    }

    /// What a view makes of the foreground around it by setting a style. A level keeps the styles that it is a level of.
    static func setting(_ ink: Ink, within outer: Foreground?) -> Foreground {
        guard case .color(let color) = ink, case .level(let level) = color.source else { return Foreground(ink) }
        var foreground = outer ?? Foreground()
        foreground.level = level ?? foreground.level
        foreground.opacity = color.alpha
        return foreground
    }

    static func labelColor(at level: Int) -> Color {
        let colors: [UIColor] = [.label, .secondaryLabel, .tertiaryLabel, .quaternaryLabel, .quaternarySystemFill]
        return Color(colors[level.clamped(from: 0, to: colors.count - 1)])
    }

    static func opacity(at level: Int) -> Double { [1, 0.5, 0.25, 0.18, 0.08][level.clamped(from: 0, to: 4)] }

    fileprivate func ink(at chosen: Int?) -> Ink {
        let level = chosen ?? level
        let own =
            inks.indices.contains(level) ? inks[level] : inks.last?.opacity(Self.opacity(at: level - inks.count + 1))
        return (own ?? .color(Self.labelColor(at: level))).opacity(chosen == nil ? opacity : 1)
    }
}

@MainActor
extension Color {
    /// A colour that stands for a style of the environment may turn out to be a gradient.
    fileprivate func resolvedPaint(in context: BuildContext) -> ResolvedValue<AdaptivePaint> {
        switch source {
        case .tint, .level, .background: paintOfEnvironment(in: context).map { $0.opacity(alpha) }
        default: resolved(in: context).map(AdaptivePaint.color)
        }
    }

    /// Each style is resolved without itself, or else `.tint(.accentColor)` would never end.
    func paintOfEnvironment(in context: BuildContext) -> ResolvedValue<AdaptivePaint> {
        let environment = context.environment
        switch source {
        case .level(let level):
            return (environment.foreground ?? Foreground()).ink(at: level).resolved(
                in: context.changing { $0.foreground = nil })
        case .background:
            let ink = environment.controls.backgroundStyle ?? .color(Color(.systemBackground))
            return ink.resolved(in: context.changing { $0.controls.backgroundStyle = nil })
        default:
            if let tint = environment.controls.tint {
                return tint.resolved(in: context.changing { $0.controls.tint = nil })
            }
            guard let accent = try? context.session.story.accentColor else {
                return Color.blue.resolvedPaint(in: context)
            }
            return ResolvedValue(value: .color(accent), names: ["accentColor"])
        }
    }
}

extension View {
    /// Sets the style of text, symbols and shapes.
    public func foregroundStyle(_ style: some ShapeStyle) -> some View {
        changingSettings { $0.foreground = .setting(style.ink, within: $0.foreground) }
    }

    /// Sets the styles of the first two levels. A symbol has the first in all its layers.
    public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle) -> some View {
        changingSettings { $0.foreground = Foreground(primary.ink, secondary.ink) }
    }

    /// Sets the styles of the first three levels.
    public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle, _ tertiary: some ShapeStyle)
        -> some View
    {
        changingSettings { $0.foreground = Foreground(primary.ink, secondary.ink, tertiary.ink) }
    }

    /// Sets the colour of text, symbols and shapes.
    public func foregroundColor(_ color: Color?) -> some View {
        changingSettings { $0.foreground = color.map { Foreground(.color($0.withoutHierarchy)) } }
    }

    /// Sets what `.background` stands for.
    public func backgroundStyle(_ style: some ShapeStyle) -> some View {
        changingSettings { $0.controls.backgroundStyle = style.ink }
    }

    /// Sets the colour of controls.
    public func tint(_ color: Color?) -> some View { changingSettings { $0.controls.tint = color.map(Ink.color) } }

    /// Sets the style of controls.
    @_disfavoredOverload
    public func tint(_ style: some ShapeStyle) -> some View { changingSettings { $0.controls.tint = style.ink } }

    /// The older name of `tint`.
    public func accentColor(_ color: Color?) -> some View { tint(color) }
}
