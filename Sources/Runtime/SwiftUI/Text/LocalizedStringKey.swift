import FoundationEssentials
import StoryboxProject
import StoryboxSupport

/// The key of a localised string.
/// What is interpolated becomes a format argument: `"\(count) seats"` looks up `%lld seats`.
public struct LocalizedStringKey: Hashable, Sendable, ExpressibleByStringInterpolation {
    /// Collects the key and its arguments.
    public struct StringInterpolation: StringInterpolationProtocol, Sendable {
        fileprivate var key = ""
        fileprivate var arguments: [FormatArgument] = []
        fileprivate var texts: [Text] = []

        /// Starts an empty key.
        public init(literalCapacity: Int, interpolationCount: Int) {}

        /// Adds text.
        public mutating func appendLiteral(_ literal: String) { key += literal.replacing("%", with: "%%") }

        /// Adds `%@`.
        public mutating func appendInterpolation(_ text: some StringProtocol) {
            // Only the key is Markdown, so an argument with marks in it is set apart.
            let string = String(text)
            if InlineMarkdown.mayHaveMarks(string), !key.hasSuffix("]("), hasRoomForText {
                appendInterpolation(Text(verbatim: string))
            } else {
                append("%@", .text(string))
            }
        }

        /// Adds `%@` for a text, which keeps its own look.
        public mutating func appendInterpolation(_ text: Text) {
            guard hasRoomForText else { return append("%@", .text("…")) }
            append("%@", .text(String(LocalizedStringKey.placeholders[texts.count])))
            texts.append(text)
        }

        /// Adds `%@` for an image.
        @_disfavoredOverload
        public mutating func appendInterpolation(_ image: Image) { appendInterpolation(Text(image)) }

        /// Adds `%@` for a date.
        public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) {
            appendInterpolation(Text(date, style: style))
        }

        private var hasRoomForText: Bool { texts.count < LocalizedStringKey.placeholders.count }

        /// Adds `%lld`, which can choose a plural form.
        public mutating func appendInterpolation(_ count: some BinaryInteger, specifier: String = "%lld") {
            append(specifier, .integer(Int(clamping: count)))
        }

        /// Adds `%lf`, or another specifier.
        public mutating func appendInterpolation(_ number: some BinaryFloatingPoint, specifier: String = "%lf") {
            append(specifier, .number(Double(number)))
        }

        private mutating func append(_ specifier: String, _ argument: FormatArgument) {
            key += specifier
            arguments.append(argument)
        }
    }

    /// The characters that hold the places of texts within a key. Unicode keeps them for such use.
    static let placeholders: [Character] = (0xFDD0...0xFDEF).compactMap(Unicode.Scalar.init).map(Character.init)

    /// Those that were interpolated.
    private(set) var texts: [Text] = []
    private(set) var isVerbatim = false
    private let key: String
    private let arguments: [FormatArgument]

    /// A key with no arguments.
    public init(_ key: String) {
        self.key = key
        arguments = []
    }

    /// A key with no arguments.
    public init(stringLiteral key: String) {
        self.init(key)
    }

    /// A key with arguments.
    public init(stringInterpolation: StringInterpolation) {
        key = stringInterpolation.key
        arguments = stringInterpolation.arguments
        texts = stringInterpolation.texts
    }

    /// Text that is shown as it is.
    package init(verbatim text: some StringProtocol) {
        self.init(String(text))
        isVerbatim = true
    }

    /// A key that no table has stands for itself, as in SwiftUI.
    @MainActor
    func resolved(table: String? = nil, in context: BuildContext) -> ResolvedValue<String> {
        guard !isVerbatim else { return ResolvedValue(value: key) }
        let session = context.session
        let traits = context.environment.traits
        let found = session.story.project.localized(
            key, arguments: arguments, table: table ?? "Localizable", traits: traits, near: session.folder,
            diagnostics: &session.diagnostics)
        guard let found else { return ResolvedValue(value: key.formatted(with: arguments, locale: traits.locale)) }
        if found.isFallback { session.story.build.missingStrings.append(.untranslated(key)) }
        return ResolvedValue(value: found.text, names: ["@" + key])
    }
}
