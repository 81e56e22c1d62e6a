import StoryboxEvaluator
import StoryboxUI

/// `UIColor`, which holds a `Color`.
enum UIKitColors: BridgePart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("extension Color") {
                [
                    member("init(light: Color, dark: Color, adapting: Void)") { call in
                        try call.result(Color(light: call.argument(0), dark: call.argument(1)))
                    },
                    member("init(systemColorNamed name: String)") { call in
                        try call.result(Color(UIColor(rawValue: call.argument(0)) ?? .label))
                    },
                    NativeMember("init(_ color: UIColor) { self = color.paint }"),
                    NativeMember("init(uiColor: UIColor) { self = uiColor.paint }"),
                    NativeMember("init(cgColor: UIColor) { self = cgColor.paint }"),
                ]
            },
            NativeDeclaration("extension UIColor") {
                UIColor.allCases.map { color in
                    NativeMember("static let \(color) = UIColor(Color(systemColorNamed: \"\(color)\"))")
                }
            },
        ]
    }

    static var globals: [NativeMember] { [NativeMember(colors)] }

    private static let colors = """
        class UIColor: NSObject {
            let paint: Color
            var cgColor: UIColor { self }

            override init() { paint = .clear }
            init(_ color: Color) { paint = color }
            init(cgColor: UIColor) { paint = cgColor.paint }
            init(resource: ColorResource) { paint = Color(resource) }
            init(white: Double, alpha: Double) { paint = Color(white: white, opacity: alpha) }
            init(red: Double, green: Double, blue: Double, alpha: Double) {
                paint = Color(red: red, green: green, blue: blue, opacity: alpha)
            }
            init?(named name: String, in bundle: @autoclosure () -> Any? = nil, compatibleWith traits: Any? = nil) {
                paint = Color(name)
            }
            init(dynamicProvider: (UITraitCollection) -> UIColor) {
                let light = dynamicProvider(UITraitCollection(userInterfaceStyle: .light)).paint
                let dark = dynamicProvider(UITraitCollection(userInterfaceStyle: .dark)).paint
                paint = Color(light: light, dark: dark, adapting: ())
            }
            init(hue: Double, saturation: Double, brightness: Double, alpha: Double) {
                paint = Color(hue: hue, saturation: saturation, brightness: brightness, opacity: alpha)
            }
            init(displayP3Red red: Double, green: Double, blue: Double, alpha: Double) {
                paint = Color(.displayP3, red: red, green: green, blue: blue, opacity: alpha)
            }

            var components: [Double]? {
                let parts = resolved(in: .current)
                return [parts.red, parts.green, parts.blue, parts.opacity]
            }
            func getRed(
                _ red: inout Double, green: inout Double, blue: inout Double, alpha: inout Double
            ) -> Bool {
                let parts = resolved(in: .current)
                red = parts.red
                green = parts.green
                blue = parts.blue
                alpha = parts.opacity
                return true
            }
            func resolvedColor(with traits: UITraitCollection) -> UIColor { UIColor(Color(resolved(in: traits))) }
            private func resolved(in traits: UITraitCollection) -> Color.Resolved {
                var environment = EnvironmentValues()
                environment.colorScheme = traits.userInterfaceStyle == .dark ? .dark : .light
                return paint.resolve(in: environment)
            }
            func withAlphaComponent(_ alpha: Double) -> UIColor { UIColor(paint.opacity(alpha)) }

            static let clear = UIColor(white: 0, alpha: 0)
            static let black = UIColor(white: 0, alpha: 1)
            static let darkGray = UIColor(white: 1 / 3, alpha: 1)
            static let gray = UIColor(white: 0.5, alpha: 1)
            static let lightGray = UIColor(white: 2 / 3, alpha: 1)
            static let white = UIColor(white: 1, alpha: 1)
            static let red = UIColor(red: 1, green: 0, blue: 0, alpha: 1)
            static let green = UIColor(red: 0, green: 1, blue: 0, alpha: 1)
            static let blue = UIColor(red: 0, green: 0, blue: 1, alpha: 1)
            static let cyan = UIColor(red: 0, green: 1, blue: 1, alpha: 1)
            static let yellow = UIColor(red: 1, green: 1, blue: 0, alpha: 1)
            static let magenta = UIColor(red: 1, green: 0, blue: 1, alpha: 1)
            static let orange = UIColor(red: 1, green: 0.5, blue: 0, alpha: 1)
            static let purple = UIColor(red: 0.5, green: 0, blue: 0.5, alpha: 1)
            static let brown = UIColor(red: 0.6, green: 0.4, blue: 0.2, alpha: 1)
            static let tintColor = UIColor(Color.accentColor)
        }

        func colorLiteralMacro(red: Double, green: Double, blue: Double, alpha: Double) -> UIColor {
            UIColor(red: red, green: green, blue: blue, alpha: alpha)
        }

        enum UIUserInterfaceStyle: Int { case unspecified, light, dark }
        enum UIAccessibilityContrast: Int { case unspecified = -1, normal, high }

        struct UITraitCollection {
            let userInterfaceStyle: UIUserInterfaceStyle
            let accessibilityContrast = UIAccessibilityContrast.normal
            var userInterfaceIdiom: UIUserInterfaceIdiom { UIDevice.current.userInterfaceIdiom }
            static var current: UITraitCollection { Self(userInterfaceStyle: UIScreen.main.isDark ? .dark : .light) }
        }
        """
}
