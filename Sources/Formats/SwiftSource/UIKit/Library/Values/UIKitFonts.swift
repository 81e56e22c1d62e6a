import StoryboxBridge
import StoryboxDesign
import StoryboxEvaluator
@_spi(Portable) import StoryboxUI

/// `UIFont`, and what describes and scales one. A font with a text style follows the story's text size.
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
                    NativeMember("static func _pointSize(of style: String, atStep step: Int) -> Double") { call in
                        let style = TextStyle(rawValue: try call.argument(0)) ?? .body
                        return .double(style.pointSize(at: TextSize.xs.advanced(by: try call.argument(1))))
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
                self == .title1
                    ? .title : self == .caption1 ? .caption : Font.TextStyle.allCases.first { "\\($0)" == rawValue }!
            }
        }

        struct Weight: Hashable, RawRepresentable {
            let rawValue: Double
            init(rawValue: Double) { self.rawValue = rawValue }
            init(_ rawValue: Double) { self.rawValue = rawValue }
            static let ultraLight = Self(-0.8), thin = Self(-0.6), light = Self(-0.4), regular = Self(0)
            static let medium = Self(0.23), semibold = Self(0.3), bold = Self(0.4), heavy = Self(0.56),
                black = Self(0.62)
            static let _all: [Weight] = [
                .ultraLight, .thin, .light, .regular, .medium, .semibold, .bold, .heavy, .black,
            ]
            var _weight: Font.Weight {
                rawValue == 0
                    ? .regular : Font.Weight.allCases[Self._all.dropFirst().filter { $0.rawValue <= rawValue }.count]
            }
        }

        let fontDescriptor: UIFontDescriptor
        var pointSize: Double { fontDescriptor.pointSize }
        var descender: Double { ascender - lineHeight }
        var leading: Double { 0 }
        var fontName: String { fontDescriptor._name ?? ".AppleSystemUIFont" }
        var familyName: String { String(fontName.prefix { $0 != "-" }) }
        var xHeight: Double { capHeight * 0.75 }
        static var buttonFontSize: Double { 18 }
        static var labelFontSize: Double { 17 }
        static var systemFontSize: Double { 14 }
        static var smallSystemFontSize: Double { 12 }

        init(descriptor: UIFontDescriptor, size: Double) {
            fontDescriptor = size == 0 ? descriptor : descriptor.withSize(size)
        }
        init?(name: String, size: Double) { fontDescriptor = UIFontDescriptor(name: name, size: size) }
        init(_family family: String?, size: Double?, style: String, weight: Int, isItalic: Bool) {
            fontDescriptor = UIFontDescriptor(
                _size: size, _style: TextStyle(rawValue: style), _name: family, _weight: Weight._all[weight],
                _isItalic: isItalic)
        }
        static func _sample(named name: String) -> UIFont { preferredFont(forTextStyle: .body) }
        func withSize(_ size: Double) -> UIFont { UIFont(descriptor: fontDescriptor, size: size) }
        override func isEqual(_ other: Any?) -> Bool { (other as? UIFont)?.fontDescriptor == fontDescriptor }

        static func systemFont(ofSize size: Double, weight: Weight = .regular) -> UIFont {
            UIFont(descriptor: UIFontDescriptor(_size: size, _weight: weight), size: 0)
        }
        static func boldSystemFont(ofSize size: Double) -> UIFont { systemFont(ofSize: size, weight: .bold) }
        static func italicSystemFont(ofSize size: Double) -> UIFont {
            UIFont(descriptor: UIFontDescriptor(_size: size, _isItalic: true), size: 0)
        }
        static func monospacedSystemFont(ofSize size: Double, weight: Weight) -> UIFont {
            UIFont(descriptor: UIFontDescriptor(_size: size, _weight: weight, _design: .monospaced), size: 0)
        }
        static func monospacedDigitSystemFont(ofSize size: Double, weight: Weight) -> UIFont {
            UIFont(descriptor: UIFontDescriptor(_size: size, _weight: weight, _hasEvenDigits: true), size: 0)
        }
        static func preferredFont(forTextStyle style: TextStyle, compatibleWith traits: UITraitCollection? = nil)
            -> UIFont
        {
            UIFont(descriptor: .preferredFontDescriptor(withTextStyle: style, compatibleWith: traits), size: 0)
        }
        """

    private static let metrics = """
        static let `default` = UIFontMetrics(forTextStyle: .body)
        private let style: UIFont.TextStyle

        init(forTextStyle style: UIFont.TextStyle) { self.style = style }
        func scaledValue(for value: Double, compatibleWith traits: UITraitCollection? = nil) -> Double {
            DynamicTypeSize.allCases[(traits ?? .current).preferredContentSizeCategory._step].scaled(
                value, relativeTo: style._style)
        }
        func scaledFont(
            for font: UIFont, maximumPointSize: Double = .infinity, compatibleWith traits: UITraitCollection? = nil
        ) -> UIFont {
            var face = font.fontDescriptor
            face._size = face.pointSize
            face._style = style
            face = face._fixed(for: traits)
            let isTooLarge = maximumPointSize.isFinite && maximumPointSize > 0 && face.pointSize > maximumPointSize
            return UIFont(descriptor: face, size: isTooLarge ? maximumPointSize : 0)
        }
        """

    private static let descriptor = """
        struct UIFontDescriptor: Equatable {
            typealias SystemDesign = Font.Design
            enum AttributeName { case name, family, size, traits, textStyle, featureSettings, face }
            enum TraitKey { case weight, symbolic, width, slant }
            struct SymbolicTraits: OptionSet {
                let rawValue: Int
                static let traitItalic = Self(rawValue: 1), traitBold = Self(rawValue: 2),
                    traitMonoSpace = Self(rawValue: 1024)
                static let traitTightLeading = Self(rawValue: 1 << 15), traitLooseLeading = Self(rawValue: 1 << 16)
            }

            // With a style and no size it has the style's. With both, the size scales as the style does.
            var _size: Double?
            var _style: UIFont.TextStyle?
            var _name: String?
            var _weight = UIFont.Weight.regular
            var _design = Font.Design.default
            var _isItalic = false
            var _hasEvenDigits = false

            var symbolicTraits: SymbolicTraits {
                SymbolicTraits(
                    rawValue: (_isItalic ? 1 : 0) + (_weight.rawValue >= UIFont.Weight.semibold.rawValue ? 2 : 0))
            }
            var pointSize: Double { _pointSize(in: .current) }
            var fontAttributes: [AttributeName: Any] { [.size: pointSize, .traits: [TraitKey.weight: _weight]] }

            static func preferredFontDescriptor(
                withTextStyle style: UIFont.TextStyle, compatibleWith traits: UITraitCollection? = nil
            ) -> Self {
                Self(_style: style, _weight: style == .headline ? .semibold : .regular)._fixed(for: traits)
            }
            private func _pointSize(in traits: UITraitCollection) -> Double {
                guard let style = _style?.rawValue else { return _size ?? 17 }
                let size = UIFontMetrics._pointSize(of: style, atStep: traits.preferredContentSizeCategory._step)
                let standard = UIFontMetrics._pointSize(of: style, atStep: UIContentSizeCategory.large._step)
                return _size.map { size == standard ? $0 : ($0 * size / standard).rounded() } ?? size
            }
            // Traits that name a text size of their own take the place of the story's.
            func _fixed(for traits: UITraitCollection?) -> Self {
                guard let traits, traits._category != nil else { return self }
                return withSize(_pointSize(in: traits))
            }
            func withSize(_ size: Double) -> UIFontDescriptor {
                changed {
                    $0._size = size
                    $0._style = nil
                }
            }
            func withFamily(_ family: String) -> Self { changed { $0._name = family } }
            func object(forKey key: AttributeName) -> Any? { fontAttributes[key] }
            func addingAttributes(_ attributes: [AttributeName: Any]) -> Self {
                var face = (attributes[.size] as? Double).map(withSize) ?? self
                if let name = (attributes[.name] ?? attributes[.family]) as? String, !name.hasPrefix(".") {
                    face._name = name
                }
                for (_, value) in attributes[.traits] as? [AnyHashable: Any] ?? [:] {
                    if let weight = value as? UIFont.Weight ?? (value as? Double).map({ UIFont.Weight($0) }) {
                        face._weight = weight
                    }
                }
                return face
            }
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

        extension UIFontDescriptor {
            init(name: String, size: Double) { self.init(_size: size, _name: name.hasPrefix(".") ? nil : name) }
            init(fontAttributes: [AttributeName: Any]) { self = Self().addingAttributes(fontAttributes) }
        }

        typealias CTFont = UIFont

        extension Font {
            init(_ font: UIFont) {
                let face = font.fontDescriptor
                self =
                    face._name.map { .custom($0, fixedSize: face.pointSize) }
                    ?? .system(size: face.pointSize, design: face._design)
                if face._weight != .regular { self = weight(face._weight._weight) }
                if face._isItalic { self = italic() }
                if face._hasEvenDigits { self = monospacedDigit() }
            }
        }
        """
}
