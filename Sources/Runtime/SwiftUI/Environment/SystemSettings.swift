/// What the system says of the user and the app. A story has the usual answers, unless a view sets others.
struct SystemSettings {
    var scenePhase: ScenePhase = .active
    var colorSchemeContrast: ColorSchemeContrast = .standard
    var accessibilityReduceMotion = false
    var accessibilityReduceTransparency = false
    var accessibilityDifferentiateWithoutColor = false
    var accessibilityShowButtonShapes = false
    var accessibilityVoiceOverEnabled = false
    var accessibilityEnabled = false
    var isSearching = false
    var isFocused = false
    var widgetFamily: WidgetFamily = .systemMedium
    var widgetRenderingMode: WidgetRenderingMode = .fullColor
}

extension EnvironmentValues {
    /// Whether the app is in front. A story always is.
    public var scenePhase: ScenePhase {
        get { screen.system.scenePhase }
        set { screen.system.scenePhase = newValue }
    }

    /// Whether the user has asked for more contrast.
    public var colorSchemeContrast: ColorSchemeContrast {
        get { screen.system.colorSchemeContrast }
        set { screen.system.colorSchemeContrast = newValue }
    }

    /// Whether the user has asked for less motion.
    public var accessibilityReduceMotion: Bool {
        get { screen.system.accessibilityReduceMotion }
        set { screen.system.accessibilityReduceMotion = newValue }
    }

    /// Whether the user has asked for opaque backgrounds.
    public var accessibilityReduceTransparency: Bool {
        get { screen.system.accessibilityReduceTransparency }
        set { screen.system.accessibilityReduceTransparency = newValue }
    }

    /// Whether the user has asked for more than colour to tell things apart.
    public var accessibilityDifferentiateWithoutColor: Bool {
        get { screen.system.accessibilityDifferentiateWithoutColor }
        set { screen.system.accessibilityDifferentiateWithoutColor = newValue }
    }

    /// Whether the user has asked for buttons to have shapes.
    public var accessibilityShowButtonShapes: Bool {
        get { screen.system.accessibilityShowButtonShapes }
        set { screen.system.accessibilityShowButtonShapes = newValue }
    }

    /// Whether VoiceOver is on.
    public var accessibilityVoiceOverEnabled: Bool {
        get { screen.system.accessibilityVoiceOverEnabled }
        set { screen.system.accessibilityVoiceOverEnabled = newValue }
    }

    /// Whether any assistive technology is on.
    public var accessibilityEnabled: Bool {
        get { screen.system.accessibilityEnabled }
        set { screen.system.accessibilityEnabled = newValue }
    }

    /// Whether the search field of the screen holds text.
    public var isSearching: Bool {
        get { screen.system.isSearching }
        set { screen.system.isSearching = newValue }
    }

    /// Whether the view has the focus, which no view has in a story.
    public var isFocused: Bool {
        get { screen.system.isFocused }
        set { screen.system.isFocused = newValue }
    }

    /// The size of the widget that the view is in.
    public var widgetFamily: WidgetFamily {
        get { screen.system.widgetFamily }
        set { screen.system.widgetFamily = newValue }
    }

    /// How the widget that the view is in is coloured.
    public var widgetRenderingMode: WidgetRenderingMode {
        get { screen.system.widgetRenderingMode }
        set { screen.system.widgetRenderingMode = newValue }
    }
}

/// Whether the app is in front.
public enum ScenePhase: Comparable, Sendable {
    case background, inactive, active
}

/// How much contrast the user has asked for.
public enum ColorSchemeContrast: CaseIterable, Sendable {
    case standard, increased
}

/// The size of a widget.
public enum WidgetFamily: Sendable {
    case systemSmall, systemMedium, systemLarge, systemExtraLarge
    case accessoryCircular, accessoryRectangular, accessoryInline
}

/// How a widget is coloured.
public enum WidgetRenderingMode: Sendable {
    case fullColor, accented, vibrant
}
