/// What VoiceOver is told of a view. No assistive setting is switched on.
enum UIKitAccessibility: SourcePart {
    static var sources: [String] { [source] }

    private static let source = """
        struct UIAccessibilityTraits: OptionSet, Hashable {
            let rawValue: Int
            static let none = Self(rawValue: 0), button = Self(rawValue: 1), link = Self(rawValue: 2),
                image = Self(rawValue: 4)
            static let selected = Self(rawValue: 8), staticText = Self(rawValue: 64),
                summaryElement = Self(rawValue: 128)
            static let notEnabled = Self(rawValue: 256), updatesFrequently = Self(rawValue: 512),
                searchField = Self(rawValue: 1024)
            static let adjustable = Self(rawValue: 4096), allowsDirectInteraction = Self(rawValue: 8192),
                header = Self(rawValue: 65536)
            static let tabBar = Self(rawValue: 1 << 15), toggleButton = Self(rawValue: 1 << 17)
        }

        enum UIAccessibility {
            static let isVoiceOverRunning = false, isReduceMotionEnabled = false, isReduceTransparencyEnabled = false
            static let isBoldTextEnabled = false, isDarkerSystemColorsEnabled = false, isInvertColorsEnabled = false
            static let isSwitchControlRunning = false, buttonShapesEnabled = false,
                shouldDifferentiateWithoutColor = false
            static func post(notification: @autoclosure () -> Any, argument: @autoclosure () -> Any?) {}
        }

        extension NSObject {
            var accessibilityLabel: String?
            var accessibilityValue: String?
            var accessibilityHint: String?
            var accessibilityElementsHidden: Bool = false
            var accessibilityIdentifier: String? { didSet { (self as? UIView)?._setID(accessibilityIdentifier) } }
            var accessibilityTraits: UIAccessibilityTraits = [] { didSet { _describe(isElement: nil) } }
            var isAccessibilityElement: Bool = false { didSet { _describe(isElement: isAccessibilityElement) } }
            private func _describe(isElement: Bool?) {
                let traits = accessibilityTraits
                (self as? UIView)?._setRole(
                    isElement: isElement, isHeader: traits.contains(.header), isButton: traits.contains(.button))
            }

            var accessibilityElements: [Any]?
            var accessibilityCustomActions: Any?
            var accessibilityContainerType: Any?
            var accessibilityUserInputLabels: [String]?
            var accessibilityLanguage: String?
            var accessibilityViewIsModal: Bool = false
            var accessibilityIgnoresInvertColors: Bool = false
            var accessibilityRespondsToUserInteraction: Bool = false
            var shouldGroupAccessibilityChildren: Bool = false
        }
        """
}
