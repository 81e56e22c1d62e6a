import StoryboxDesign
import StoryboxEvaluator
@_spi(Portable) import StoryboxUI

/// `UIFont`, which holds a `Font` of a fixed size, and what describes and scales one.
enum UIKitFonts: BridgePart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("class UIFont: NSObject") {
                [
                    NativeMember(font), metric("lineHeight", \.lineHeight), metric("ascender", \.ascender),
                    metric("capHeight", \.capHeight),
                ]
            },
            NativeDeclaration("class UIFontMetrics: NSObject") {
                [
                    NativeMember(metrics),
                    member("static func _pointSize(of style: Font.TextStyle, isStandard: Bool) -> Double") { call in
                        let style = TextStyle(rawValue: try call.argument(0, as: Font.TextStyle.self).rawValue) ?? .body
                        let size = try call.argument(1) ? .l : call.interpreter.service(DeviceScreen.self).textSize()
                        return .double(style.pointSize(at: size))
                    },
                    member("static var _textSize: DynamicTypeSize") { call in
                        try call.result(
                            DynamicTypeSize.allCases[call.interpreter.service(DeviceScreen.self).textSize().step])
                    },
                ]
            },
        ]
    }

    static var globals: [NativeMember] { [NativeMember(descriptor)] }

    private static func metric(_ name: String, _ read: @escaping (ResolvedFont) -> Double) -> NativeMember {
        let unit = FontSpec.system(1).resolved(at: .l)
        return NativeMember("var \(name): Double { pointSize * \(read(unit)) }")
    }

    private static let font = """
        enum TextStyle: String {
            case largeTitle, title1, title2, title3, headline, subheadline, body, callout, footnote, caption1, caption2
            var _style: Font.TextStyle {
                self == .title1 ? .title : self == .caption1 ? .caption : Font.TextStyle.allCases.first { "\\($0)" == rawValue }!
            }
        }

        struct Weight: Hashable, RawRepresentable {
            let rawValue: Double
            init(rawValue: Double) { self.rawValue = rawValue }
            init(_ rawValue: Double) { self.rawValue = rawValue }
            static let ultraLight = Self(-0.8), thin = Self(-0.6), light = Self(-0.4), regular = Self(0)
            static let medium = Self(0.23), semibold = Self(0.3), bold = Self(0.4), heavy = Self(0.56), black = Self(0.62)
            var _weight: Font.Weight {
                let steps: [Weight] = [.thin, .light, .regular, .medium, .semibold, .bold, .heavy, .black]
                return Font.Weight.allCases[steps.filter { $0.rawValue <= rawValue }.count]
            }
        }

        let fontDescriptor: UIFontDescriptor
        var pointSize: Double { fontDescriptor.pointSize }
        var descender: Double { ascender - lineHeight }
        var leading: Double { 0 }
        var fontName: String { fontDescriptor._name ?? ".AppleSystemUIFont" }
        var familyName: String { String(fontName.prefix { $0 != "-" }) }
        static var labelFontSize: Double { 17 }
        static var systemFontSize: Double { 14 }
        static var smallSystemFontSize: Double { 12 }

        init(descriptor: UIFontDescriptor, size: Double) { fontDescriptor = size == 0 ? descriptor : descriptor.withSize(size) }
        init?(name: String, size: Double) { fontDescriptor = UIFontDescriptor(pointSize: size, _name: name) }
        func withSize(_ size: Double) -> UIFont { UIFont(descriptor: fontDescriptor, size: size) }
        override func isEqual(_ other: Any?) -> Bool { (other as? UIFont)?.fontDescriptor == fontDescriptor }

        static func systemFont(ofSize size: Double, weight: Weight = .regular) -> UIFont {
            UIFont(descriptor: UIFontDescriptor(pointSize: size, _weight: weight), size: 0)
        }
        static func boldSystemFont(ofSize size: Double) -> UIFont { systemFont(ofSize: size, weight: .bold) }
        static func italicSystemFont(ofSize size: Double) -> UIFont {
            UIFont(descriptor: UIFontDescriptor(pointSize: size, _isItalic: true), size: 0)
        }
        static func monospacedSystemFont(ofSize size: Double, weight: Weight) -> UIFont {
            UIFont(descriptor: UIFontDescriptor(pointSize: size, _weight: weight, _design: .monospaced), size: 0)
        }
        static func monospacedDigitSystemFont(ofSize size: Double, weight: Weight) -> UIFont {
            UIFont(descriptor: UIFontDescriptor(pointSize: size, _weight: weight, _hasEvenDigits: true), size: 0)
        }
        static func preferredFont(forTextStyle style: TextStyle) -> UIFont {
            UIFont(descriptor: .preferredFontDescriptor(withTextStyle: style), size: 0)
        }
        """

    private static let metrics = """
        static let `default` = UIFontMetrics(forTextStyle: .body)
        private let style: Font.TextStyle

        init(forTextStyle style: UIFont.TextStyle) { self.style = style._style }
        func scaledValue(for value: Double) -> Double { Self._textSize.scaled(value, relativeTo: style) }
        func scaledFont(for font: UIFont, maximumPointSize: Double = .infinity) -> UIFont {
            let factor = Self._pointSize(of: style, isStandard: false) / Self._pointSize(of: style, isStandard: true)
            return font.withSize(min(factor == 1 ? font.pointSize : (font.pointSize * factor).rounded(), maximumPointSize))
        }
        """

    private static let descriptor = """
        struct UIFontDescriptor: Equatable {
            typealias SystemDesign = Font.Design
            struct SymbolicTraits: OptionSet {
                let rawValue: Int
                static let traitItalic = Self(rawValue: 1), traitBold = Self(rawValue: 2)
            }

            var pointSize: Double
            var _name: String?
            var _weight = UIFont.Weight.regular
            var _design = Font.Design.default
            var _isItalic = false
            var _hasEvenDigits = false

            var symbolicTraits: SymbolicTraits {
                SymbolicTraits(rawValue: (_isItalic ? 1 : 0) + (_weight.rawValue >= UIFont.Weight.semibold.rawValue ? 2 : 0))
            }
            static func preferredFontDescriptor(withTextStyle style: UIFont.TextStyle) -> UIFontDescriptor {
                let size = UIFontMetrics._pointSize(of: style._style, isStandard: false)
                return UIFontDescriptor(pointSize: size, _weight: style == .headline ? .semibold : .regular)
            }
            func withSize(_ size: Double) -> UIFontDescriptor { changed { $0.pointSize = size } }
            func withDesign(_ design: SystemDesign) -> UIFontDescriptor? { changed { $0._design = design } }
            func withSymbolicTraits(_ traits: SymbolicTraits) -> UIFontDescriptor? {
                changed {
                    $0._isItalic = traits.contains(.traitItalic)
                    $0._weight = traits.contains(.traitBold) ? .semibold : .regular
                }
            }
            private func changed(_ change: (inout UIFontDescriptor) -> Void) -> UIFontDescriptor {
                var descriptor = self
                change(&descriptor)
                return descriptor
            }
        }

        typealias CTFont = UIFont

        extension Font {
            init(_ font: UIFont) {
                let face = font.fontDescriptor
                self = face._name.map { .custom($0, fixedSize: face.pointSize) } ?? .system(size: face.pointSize, design: face._design)
                if face._weight != .regular { self = weight(face._weight._weight) }
                if face._isItalic { self = italic() }
                if face._hasEvenDigits { self = monospacedDigit() }
            }
        }
        """
}
