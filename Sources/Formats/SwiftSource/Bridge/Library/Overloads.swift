import StoryboxDesign
import StoryboxEvaluator
import StoryboxSupport
import StoryboxUI

/// SwiftUI's other spellings of what the compiled API has.
enum Overloads: BridgePart {
    static var globals: [NativeMember] { [resources, text, sizeCategory, environment].map { NativeMember($0) } }

    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("extension Text") {
                [
                    member("init(unstyled text: String)") { call in
                        let reason = "Storybox draws its characters without their attributes"
                        call.converter.rest(on: [
                            UnknownUse(name: "AttributedString", at: call.site.location, reason: reason)
                        ])
                        return try call.result(Text(verbatim: call.argument(0)))
                    },
                    NativeMember(
                        "@_disfavoredOverload init(_ text: AttributedString) { self.init(unstyled: String(text.characters)) }"
                    ),
                ]
            },
            NativeDeclaration("extension EnvironmentValues") {
                [
                    member("func scaledValue(_ value: Double, relativeTo style: Font.TextStyle) -> Double") { call in
                        let environment: EnvironmentValues = try call.receiver()
                        return try .double(environment.scaledValue(call.argument(0), relativeTo: call.argument(1)))
                    },
                    member("var localeIdentifier: String") { call in
                        try .string(call.receiver(as: EnvironmentValues.self).localeIdentifier)
                    } set: { call in
                        var environment: EnvironmentValues = try call.receiver()
                        environment.localeIdentifier = try call.argument(0)
                        call.receiver = try call.result(environment)
                    },
                ]
            },
        ]
    }

    /// A resource is found by being nearest to the code that names it, so its bundle does not matter.
    private static let resources = """
        extension Color {
            enum RGBColorSpace { case sRGB }
            init(_ name: String, bundle: @autoclosure () -> Any?) { self.init(name) }
            init(_ space: RGBColorSpace, red: Double, green: Double, blue: Double, opacity: Double = 1) {
                self.init(red: red, green: green, blue: blue, opacity: opacity)
            }
            init(_ space: RGBColorSpace, white: Double, opacity: Double = 1) { self.init(white: white, opacity: opacity) }
            init(_ color: Color) { self = color }
            init(_ resource: ColorResource) { self = resource.name == "AccentColor" ? .accentColor : Color(resource.name) }
        }

        extension Image {
            init(_ name: String, bundle: @autoclosure () -> Any?) { self.init(name) }
            init(decorative name: String, bundle: @autoclosure () -> Any? = nil) { self.init(name) }
            init(_ resource: ImageResource) { self.init(resource.name) }
        }

        struct ColorResource: Hashable {
            let name: String
            init(name: String, bundle: @autoclosure () -> Any? = nil) { self.name = name }
        }

        struct ImageResource: Hashable {
            let name: String
            init(name: String, bundle: @autoclosure () -> Any? = nil) { self.name = name }
        }
        """

    private static let text = """
        extension Text {
            init(
                _ key: LocalizedStringKey, tableName: String? = nil, bundle: @autoclosure () -> Any?,
                comment: String? = nil
            ) {
                self.init(key, tableName: tableName)
            }
            @_disfavoredOverload init(_ resource: LocalizedStringResource) { self.init(verbatim: String(localized: resource)) }
            init<Style: FormatStyle>(_ value: Style.FormatInput, format: Style) { self.init(verbatim: format.format(value)) }
        }

        extension LocalizedStringKey.StringInterpolation {
            @_disfavoredOverload mutating func appendInterpolation(_ resource: LocalizedStringResource) {
                appendInterpolation(String(localized: resource))
            }
            mutating func appendInterpolation<Style: FormatStyle>(_ value: Style.FormatInput, format: Style) {
                appendInterpolation(format.format(value))
            }
            mutating func appendInterpolation<Element>(_ elements: [Element]) {
                appendInterpolation(String(describing: elements))
            }
            @_disfavoredOverload mutating func appendInterpolation(_ value: some CustomStringConvertible) {
                appendInterpolation(value.description)
            }
        }
        """

    nonisolated static let sizeCategory: String = """
        enum ContentSizeCategory: CaseIterable, Comparable {
            case extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge
            case accessibilityMedium, accessibilityLarge, accessibilityExtraLarge, accessibilityExtraExtraLarge
            case accessibilityExtraExtraExtraLarge
            var isAccessibilityCategory: Bool { self >= .accessibilityMedium }
        }
        """

    private static let environment = """
        extension EnvironmentValues {
            var locale: Locale {
                get { Locale(identifier: localeIdentifier) }
                set { localeIdentifier = newValue.identifier }
            }
            var sizeCategory: ContentSizeCategory {
                get { ContentSizeCategory.allCases[DynamicTypeSize.allCases.firstIndex(of: dynamicTypeSize)!] }
                set { dynamicTypeSize = DynamicTypeSize.allCases[ContentSizeCategory.allCases.firstIndex(of: newValue)!] }
            }
        }

        extension View {
            func colorScheme(_ scheme: ColorScheme) -> some View { environment(\\.colorScheme, scheme) }
            func dynamicTypeSize(_ size: DynamicTypeSize) -> some View { environment(\\.dynamicTypeSize, size) }
            func accentColor(_ color: Color?) -> some View { tint(color) }
        }
        """
}
