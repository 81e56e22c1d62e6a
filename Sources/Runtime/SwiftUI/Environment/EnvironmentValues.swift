import FoundationEssentials
import StoryboxDesign

/// The values that pass from a view to all the views within it.
public struct EnvironmentValues {
    @Shared var traits: Traits
    @Shared var text = TextSettings()
    @Shared var controls = ControlSettings()
    @Shared var lists = ListSettings()
    @Shared var screen = ScreenSettings()
    /// Nil until a view sets a style. Text is then in the colour of labels, and a button in the tint.
    @Shared var foreground: Foreground? = nil
    /// The axis of the nearest stack, which spacers and dividers follow.
    var stackAxis: StoryboxDesign.Axis?
    /// Whether the nearest container gives the headers and footers of sections a look of their own.
    var arrangesSections = false
    /// Whether some container around wants the id of each element of a `ForEach`.
    var wantsTags = false
    /// Whether a colour is being resolved for the inside of a shape.
    var isFilling = false
    /// The values for an app's own keys.
    package var custom: [AnyHashable: Any] = [:]

    /// Whether controls respond.
    public var isEnabled: Bool = true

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

    /// The text size, by its older names.
    public var sizeCategory: ContentSizeCategory {
        get { ContentSizeCategory(dynamicTypeSize) }
        set { dynamicTypeSize = DynamicTypeSize.allCases[ContentSizeCategory.allCases.firstIndex(of: newValue) ?? 0] }
    }

    /// The locale in which strings are looked up.
    public var locale: Locale {
        get { Locale(identifier: traits.locale) }
        set { traits.locale = newValue.identifier }
    }

    /// Compact on a narrow screen, such as an upright phone's, and otherwise regular.
    public var horizontalSizeClass: UserInterfaceSizeClass? {
        get { sizeClass(.horizontal) }
        set { screen.sizeClasses[.horizontal] = .some(newValue) }
    }

    /// Compact on a low screen, such as that of a phone on its side, and otherwise regular.
    public var verticalSizeClass: UserInterfaceSizeClass? {
        get { sizeClass(.vertical) }
        set { screen.sizeClasses[.vertical] = .some(newValue) }
    }

    /// Pixels per point.
    public var displayScale: Double {
        get { screen.displayScale ?? traits.device.scale }
        set { screen.displayScale = newValue }
    }

    /// One pixel, in points.
    public var pixelLength: Double { 1 / displayScale }

    /// A `Locale` forgets its identifier in a program that does not link ICU's data, as `storybox` does not.
    @_spi(Portable) public var localeIdentifier: String {
        get { traits.locale }
        set { traits.locale = newValue }
    }

    private func sizeClass(_ axis: StoryboxDesign.Axis) -> UserInterfaceSizeClass? {
        screen.sizeClasses[axis] ?? (traits.isCompact(axis) ? .compact : .regular)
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

    /// A length that grows with the lines of a text style, as `UIFontMetrics` makes it.
    @_spi(Portable)
    public func scaled(_ value: Double, relativeTo style: Font.TextStyle) -> Double {
        let size = TextSize.xs.advanced(by: Self.allCases.firstIndex(of: self) ?? 0)
        guard size != .l else { return value }
        let thirds = 3.0
        return (thirds * value * style.style.leading(at: size) / style.style.leading(at: .l)).rounded() / thirds
    }
}

/// The user's text size, by its older names.
public enum ContentSizeCategory: CaseIterable, Comparable, Sendable {
    case extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge
    case accessibilityMedium, accessibilityLarge, accessibilityExtraLarge, accessibilityExtraExtraLarge
    case accessibilityExtraExtraExtraLarge

    fileprivate init(_ size: DynamicTypeSize) {
        self = Self.allCases[DynamicTypeSize.allCases.firstIndex(of: size) ?? 0]
    }

    /// Whether this is one of the five largest.
    public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }
}

/// Whether something is shown.
public enum Visibility: CaseIterable, Sendable {
    case automatic, visible, hidden
}
