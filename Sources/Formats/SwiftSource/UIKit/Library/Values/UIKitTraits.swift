/// `UITraitCollection`. It asks the story for a trait only when code does, since a change of that trait then ends the run.
enum UIKitTraits: SourcePart {
    static var sources: [String] { [source] }

    private static let source = #"""
        enum UIUserInterfaceStyle: Int { case unspecified, light, dark }
        enum UIAccessibilityContrast: Int { case unspecified = -1, normal, high }
        enum UIUserInterfaceSizeClass: Int { case unspecified, compact, regular }
        enum UIUserInterfaceLevel: Int { case unspecified = -1, base, elevated }
        enum UIUserInterfaceLayoutDirection: Int { case leftToRight, rightToLeft }
        enum UITraitEnvironmentLayoutDirection: Int { case unspecified = -1, leftToRight, rightToLeft }
        enum UILegibilityWeight: Int { case unspecified = -1, regular, bold }
        enum UIDisplayGamut: Int { case unspecified = -1, SRGB, P3 }

        enum UIContentSizeCategory: String, CaseIterable, Comparable {
            case extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge
            case accessibilityMedium, accessibilityLarge, accessibilityExtraLarge, accessibilityExtraExtraLarge
            case accessibilityExtraExtraExtraLarge, unspecified

            static let didChangeNotification = Notification.Name("UIContentSizeCategoryDidChangeNotification")
            var _step: Int { Self.allCases.firstIndex(of: self == .unspecified ? .large : self) ?? 0 }
            var isAccessibilityCategory: Bool { self >= .accessibilityMedium }
            static func < (first: Self, second: Self) -> Bool { first._step < second._step }
        }

        struct UITraitCollection: Equatable {
            var _style: UIUserInterfaceStyle?
            var _category: UIContentSizeCategory?
            var _direction: UITraitEnvironmentLayoutDirection?
            var _horizontal: UIUserInterfaceSizeClass?
            var accessibilityContrast: UIAccessibilityContrast = .normal
            var userInterfaceLevel: UIUserInterfaceLevel = .base

            static var current: UITraitCollection { Self() }
            var userInterfaceStyle: UIUserInterfaceStyle {
                get { _style ?? (UIScreen.main.isDark ? .dark : .light) }
                set { _style = newValue == .unspecified ? nil : newValue }
            }
            var preferredContentSizeCategory: UIContentSizeCategory {
                _category ?? UIContentSizeCategory.allCases[UIScreen.main.textSizeStep]
            }
            var layoutDirection: UITraitEnvironmentLayoutDirection {
                _direction ?? (UIScreen.main.isRightToLeft ? .rightToLeft : .leftToRight)
            }
            var horizontalSizeClass: UIUserInterfaceSizeClass {
                _horizontal ?? (UIScreen.main.isNarrow ? .compact : .regular)
            }
            var verticalSizeClass: UIUserInterfaceSizeClass { UIScreen.main.isLow ? .compact : .regular }
            var userInterfaceIdiom: UIUserInterfaceIdiom { UIDevice.current.userInterfaceIdiom }
            var displayScale: Double { UIScreen.main.scale }
            var displayGamut: UIDisplayGamut { .SRGB }
            var legibilityWeight: UILegibilityWeight { .regular }

            func hasDifferentColorAppearance(comparedTo other: UITraitCollection?) -> Bool {
                userInterfaceStyle != other?.userInterfaceStyle
            }
            func performAsCurrent(_ actions: () -> Void) { actions() }
        }

        extension UITraitCollection {
            init(userInterfaceStyle style: UIUserInterfaceStyle) {
                self.init(_style: style == .unspecified ? nil : style)
            }
            init(preferredContentSizeCategory category: UIContentSizeCategory) { self.init(_category: category) }
            init(layoutDirection direction: UITraitEnvironmentLayoutDirection) { self.init(_direction: direction) }
            init(horizontalSizeClass sizeClass: UIUserInterfaceSizeClass) { self.init(_horizontal: sizeClass) }
            init(mutations: (inout UITraitCollection) -> Void) {
                self.init()
                mutations(&self)
            }
            init(traitsFrom all: [UITraitCollection]) {
                self.init(
                    _style: all.compactMap(\._style).last, _category: all.compactMap(\._category).last,
                    _direction: all.compactMap(\._direction).last, _horizontal: all.compactMap(\._horizontal).last)
            }
        }

        // New traits start a story afresh, so nothing need be told of a change.
        protocol UITraitEnvironment {}

        extension UITraitEnvironment {
            func traitCollectionDidChange(_ previous: UITraitCollection?) {}
            func registerForTraitChanges(_ traits: @autoclosure () -> Any, handler: Any) {}
            func registerForTraitChanges(_ traits: @autoclosure () -> Any, target: Any? = nil, action: Selector) {}
        }
        """#
}
