import FoundationEssentials
import StoryboxDesign

/// The values that pass from a view to all the views within it.
public struct EnvironmentValues {
    var traits: Traits
    var foreground: Color?
    var tint: Color?
    var fontWeight: Font.Weight?
    var isItalic = false
    var isPressed = false
    var buttonStyle: (any ButtonStyle)?
    var textFieldStyle = TextFieldStyle.automatic
    var listStyle = ListStyle.automatic
    var hidesLabels = false
    /// What the return key does in a field.
    var submit: (@MainActor () -> Void)?
    /// The axis of the nearest stack, which spacers and dividers follow.
    var stackAxis: StoryboxDesign.Axis?
    /// What views have set in place of the device's own.
    private var sizeClasses: [StoryboxDesign.Axis: UserInterfaceSizeClass?] = [:]
    private var chosenScale: Double?
    /// The values for an app's own keys.
    package var custom: [AnyHashable: Any] = [:]

    /// The font of text that sets none.
    public var font: Font?
    /// Whether controls respond.
    public var isEnabled: Bool = true
    /// The most lines that text may take.
    public var lineLimit: Int?
    /// How the lines of wrapped text line up.
    public var multilineTextAlignment: TextAlignment = .leading
    /// Which part of text is lost when it does not fit.
    public var truncationMode: Text.TruncationMode = .tail
    /// How far text may shrink to fit, as a share of its size. At 1 it does not shrink.
    public var minimumScaleFactor: Double = 1
    /// The case that text is changed to.
    public var textCase: Text.Case?

    /// The default values.
    public init() {
        self.init(traits: Traits())
    }

    init(traits: Traits) {
        self.traits = traits
    }

    /// The value for a key of your own.
    public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
        get { custom[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
        set { custom[ObjectIdentifier(key)] = .some(newValue) }
    }

    /// Light or dark.
    public var colorScheme: ColorScheme {
        get { traits.appearance == .dark ? .dark : .light }
        set { traits.appearance = newValue == .dark ? .dark : .light }
    }

    /// The direction in which rows run.
    public var layoutDirection: LayoutDirection {
        get { traits.direction == .rightToLeft ? .rightToLeft : .leftToRight }
        set { traits.direction = newValue == .rightToLeft ? .rightToLeft : .leftToRight }
    }

    /// The text size.
    public var dynamicTypeSize: DynamicTypeSize {
        get { DynamicTypeSize.allCases[traits.textSize.step] }
        set {
            let step = DynamicTypeSize.allCases.firstIndex(of: newValue) ?? 0
            traits.textSize = TextSize.xs.advanced(by: step)
        }
    }

    /// The locale in which strings are looked up.
    public var locale: Locale {
        get { Locale(identifier: traits.locale) }
        set { traits.locale = newValue.identifier }
    }

    /// Compact on a narrow screen, such as an upright phone's, and otherwise regular.
    public var horizontalSizeClass: UserInterfaceSizeClass? {
        get { sizeClass(.horizontal) }
        set { sizeClasses[.horizontal] = .some(newValue) }
    }

    /// Compact on a low screen, such as that of a phone on its side, and otherwise regular.
    public var verticalSizeClass: UserInterfaceSizeClass? {
        get { sizeClass(.vertical) }
        set { sizeClasses[.vertical] = .some(newValue) }
    }

    /// Pixels per point.
    public var displayScale: Double {
        get { chosenScale ?? traits.device.scale }
        set { chosenScale = newValue }
    }

    /// A `Locale` forgets its identifier in a program that does not link ICU's data, as `storybox` does not.
    package var localeIdentifier: String {
        get { traits.locale }
        set { traits.locale = newValue }
    }

    private func sizeClass(_ axis: StoryboxDesign.Axis) -> UserInterfaceSizeClass? {
        sizeClasses[axis] ?? (traits.isCompact(axis) ? .compact : .regular)
    }
}

/// Light or dark.
public enum ColorScheme: CaseIterable, Sendable {
    case light, dark
}

/// The direction in which rows run.
public enum LayoutDirection: CaseIterable, Sendable {
    case leftToRight, rightToLeft
}

/// How much room the screen has along one axis.
public enum UserInterfaceSizeClass: Sendable {
    case compact, regular
}

/// The user's text size.
public enum DynamicTypeSize: CaseIterable, Comparable, Sendable {
    case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge
    case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5

    /// Whether this is one of the five largest.
    public var isAccessibilitySize: Bool { self >= .accessibility1 }
}
