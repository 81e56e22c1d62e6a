import StoryboxBridge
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
                    NativeMember(adaptingInitializer),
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

    /// A colour from an app's own style, which resolves itself for an appearance.
    private static let adaptingInitializer = """
        @_disfavoredOverload init(_ style: any Hashable) {
            func shade(_ scheme: ColorScheme) -> Color {
                var environment = EnvironmentValues()
                environment.colorScheme = scheme
                let parts = style as? Color.Resolved ?? style.resolve(in: environment)
                return Color(
                    red: Double(parts.red), green: Double(parts.green), blue: Double(parts.blue),
                    opacity: Double(parts.opacity))
            }
            self.init(light: shade(.light), dark: shade(.dark), adapting: ())
        }
        """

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
            func withAlphaComponent(_ alpha: Double) -> UIColor {
                // An opaque colour keeps its name this way.
                if self.alpha == 1 { return UIColor(paint.opacity(alpha)) }
                return UIColor { traits in
                    let parts = self.resolved(in: traits)
                    return UIColor(red: parts.red, green: parts.green, blue: parts.blue, alpha: alpha)
                }
            }
            func copy(alpha: Double) -> UIColor? { withAlphaComponent(alpha) }
            var alpha: Double { resolved(in: UITraitCollection(userInterfaceStyle: .light)).opacity }
            var numberOfComponents: Int { 4 }
            func getWhite(_ white: inout Double, alpha: inout Double) -> Bool {
                let parts = resolved(in: .current)
                white = 0.299 * parts.red + 0.587 * parts.green + 0.114 * parts.blue
                alpha = parts.opacity
                return true
            }
            func getHue(_ hue: inout Double, saturation: inout Double, brightness: inout Double, alpha: inout Double)
                -> Bool
            {
                let parts = resolved(in: .current)
                brightness = max(parts.red, parts.green, parts.blue)
                let spread = brightness - min(parts.red, parts.green, parts.blue)
                saturation = brightness == 0 ? 0 : spread / brightness
                alpha = parts.opacity
                var sector = 0.0
                if spread > 0 {
                    sector =
                        brightness == parts.red
                        ? 6 + (parts.green - parts.blue) / spread
                        : brightness == parts.green
                            ? 2 + (parts.blue - parts.red) / spread : 4 + (parts.red - parts.green) / spread
                }
                hue = sector.truncatingRemainder(dividingBy: 6) / 6
                return true
            }
            override func isEqual(_ other: Any?) -> Bool { (other as? UIColor)?.paint == paint }
            override var hash: Int { 0 }
            static func _sampleColor(_ color: Color) -> UIColor { UIColor(color) }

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
            static let darkText = UIColor(white: 0, alpha: 1)
            static let lightText = UIColor(white: 1, alpha: 0.6)
            static var groupTableViewBackground: UIColor { systemGroupedBackground }
            static let tintColor = UIColor(Color.accentColor)
        }

        func colorLiteralMacro(red: Double, green: Double, blue: Double, alpha: Double) -> UIColor {
            UIColor(red: red, green: green, blue: blue, alpha: alpha)
        }

        typealias CGColor = UIColor
        """
}
