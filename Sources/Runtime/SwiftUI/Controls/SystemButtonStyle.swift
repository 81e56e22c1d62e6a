import StoryboxStory

/// One of the looks that iOS has for buttons.
public struct SystemButtonStyle: ButtonStyle {
    fileprivate enum Look {
        case borderless, plain, bordered, prominent, glass, prominentGlass

        var isProminent: Bool { self == .prominent || self == .prominentGlass }
        var isGlass: Bool { self == .glass || self == .prominentGlass }
    }

    /// How much of a tint that a view has set shows in the fill of a bordered button.
    private static let tintedFillOpacity = 0.18
    /// How much of its opacity a disabled label keeps, if it has colours of its own.
    static let disabledOpacity = 0.5

    fileprivate let look: Look

    /// The button as it looks in this style.
    public func makeBody(configuration: Configuration) -> some View {
        Primitive { $0.nodes(of: body(of: configuration, in: $0.environment)) }
            .opacity(configuration.isPressed ? StoryState.pressedOpacity : 1)
    }

    @ViewBuilder
    private func body(of configuration: Configuration, in environment: EnvironmentValues) -> some View {
        let tint: Color = configuration.role == .destructive ? .red : .accentColor
        let label = configuration.label.changingSettings { inner in
            if let color = labelColor(tint: tint, in: environment) { inner.foreground = Foreground(.color(color)) }
            if look != .plain, environment.controls.host != .list { inner.multilineTextAlignment = .center }
        }
        if look == .plain || look == .borderless {
            label
        } else {
            let size = environment.controlSize
            let radius = environment.controls.buttonBorderShape.radius ?? (look.isGlass ? .infinity : size.cornerRadius)
            label.font(environment.font ?? size.font).padding(size.insets)
                .background(fill(tint: tint, in: environment), in: .rect(cornerRadius: radius))
        }
    }

    /// Nil where the label keeps the foreground style.
    private func labelColor(tint: Color, in environment: EnvironmentValues) -> Color? {
        guard environment.isEnabled else { return Color(.tertiaryLabel) }
        guard environment.foreground == nil, look != .plain, look != .glass else { return nil }
        return look.isProminent ? .white : tint
    }

    private func fill(tint: Color, in environment: EnvironmentValues) -> Color {
        guard environment.isEnabled else { return Color(.secondarySystemFill) }
        if look.isProminent { return tint }
        if look.isGlass { return .regularMaterial }
        return environment.controls.tint == nil ? Color(.secondarySystemFill) : tint.opacity(Self.tintedFillOpacity)
    }
}

// The shape of a bordered button at each size.
extension ControlSize {
    fileprivate var font: Font? { self == .mini || self == .small ? .subheadline : nil }

    fileprivate var insets: EdgeInsets {
        switch self {
        case .mini, .small: EdgeInsets(horizontal: 10, vertical: 5)
        case .regular: EdgeInsets(horizontal: 12, vertical: 7)
        case .large, .extraLarge: EdgeInsets(horizontal: 20, vertical: 15)
        }
    }

    fileprivate var cornerRadius: Double {
        switch self {
        case .mini, .small: 14
        case .regular: 7
        case .large, .extraLarge: 12
        }
    }
}

/// The outline of a bordered button.
public struct ButtonBorderShape: Sendable {
    /// Nil for that of the button's size.
    fileprivate let radius: Double?

    /// That of the button's size.
    public static let automatic: Self = Self(radius: nil)
    /// A rectangle with the usual corners.
    public static let roundedRectangle: Self = Self(radius: nil)
    /// A capsule.
    public static let capsule: Self = Self(radius: .infinity)
    /// A capsule, which is a circle around a square label.
    public static let circle: Self = Self(radius: .infinity)

    /// A rectangle with corners of some radius.
    public static func roundedRectangle(radius: Double) -> Self { Self(radius: radius) }
}

extension ButtonStyle where Self == SystemButtonStyle {
    /// A tinted label.
    public static var automatic: Self { Self(look: .borderless) }
    /// A tinted label.
    public static var borderless: Self { Self(look: .borderless) }
    /// The label as it is.
    public static var plain: Self { Self(look: .plain) }
    /// A tinted label on a grey fill.
    public static var bordered: Self { Self(look: .bordered) }
    /// A white label on the tint.
    public static var borderedProminent: Self { Self(look: .prominent) }
    /// The label on a capsule of glass.
    public static var glass: Self { Self(look: .glass) }
    /// A white label on a capsule of the tint.
    public static var glassProminent: Self { Self(look: .prominentGlass) }
}
