import StoryboxEvaluator
import StoryboxSupport

/// Text with attributes. An attribute may have any name and any value, which is kept and given no meaning here.
enum AttributedStrings: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("@dynamicMemberLookup struct AttributeContainer: Hashable", source: container),
            NativeDeclaration(
                "@dynamicMemberLookup struct AttributedString: Hashable, ExpressibleByStringInterpolation",
                source: string + markdown),
        ]
    }

    static var globals: [NativeMember] {
        [
            NativeMember("typealias AttributedSubstring = AttributedString\nprotocol AttributedStringKey {}"),
            NativeMember(intent),
            NativeMember("func _markdownSpans(_ text: String) -> [(String, Int, String?)]") { call in
                let spans = try InlineMarkdown.spans(of: call.argument(0)).map { span in
                    let marks = [(span.isItalic, 1), (span.isBold, 2), (span.isCode, 4), (span.isStruck, 32)]
                    let bits = marks.filter(\.0).map(\.1).reduce(0, +)
                    return Value(tuple: [.string(span.text), .int(bits), try call.result(span.link)])
                }
                return Value(array: spans)
            },
        ]
    }

    private static let intent = """
        struct InlinePresentationIntent: OptionSet, Hashable {
            let rawValue: Int
            static let emphasized = Self(rawValue: 1)
            static let stronglyEmphasized = Self(rawValue: 2)
            static let code = Self(rawValue: 4)
            static let strikethrough = Self(rawValue: 32)
        }
        """

    private static let container = """
        private var values: [String: Any] = [:]

        subscript(dynamicMember name: String) -> Any? {
            get { values[name] }
            set { values[name] = newValue }
        }
        func merging(_ other: AttributeContainer) -> AttributeContainer {
            Self(values: values.merging(other.values) { $1 })
        }
        mutating func merge(_ other: AttributeContainer) { self = merging(other) }
        """

    private static let string = """
        typealias Index = Int

        @dynamicMemberLookup struct Run {
            var range: Range<Int>
            let attributes: AttributeContainer

            subscript(dynamicMember name: String) -> Any? { attributes.values[name] }
            subscript<Key: AttributedStringKey>(key: Key.Type) -> Any? { attributes.values[Key.name] }
        }

        /// A part of a text keeps the indices of the whole.
        private(set) var startIndex = 0
        private var letters: [Character]
        /// One for each character.
        private var containers: [AttributeContainer]

        init(_ text: some StringProtocol = "", attributes: AttributeContainer = AttributeContainer()) {
            letters = Array(text)
            containers = Array(repeating: attributes, count: letters.count)
        }
        init(_ other: AttributedString) {
            self = other
            startIndex = 0
        }
        init(_ object: NSAttributedString) {
            self.init()
            for run in object._runs { append(AttributedString(run.text, attributes: run.container)) }
        }
        init(stringLiteral text: String) { self.init(text) }
        init(
            localized value: String.LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
            comment: String? = nil
        ) {
            self.init(markdown: String(localized: value, table: table))
        }

        var endIndex: Int { startIndex + letters.count }
        /// Characters that are added at the end have the attributes of the last.
        var characters: [Character] {
            get { letters }
            set {
                let more = Array(repeating: containers.last ?? AttributeContainer(), count: newValue.count)
                containers = Array((containers + more).prefix(newValue.count))
                letters = newValue
            }
        }
        var description: String { String(characters) }
        var runs: [Run] {
            var runs: [Run] = []
            for (index, attributes) in zip(startIndex..<endIndex, containers) {
                let start = runs.last?.attributes == attributes ? runs.removeLast().range.lowerBound : index
                runs.append(Run(range: start..<index + 1, attributes: attributes))
            }
            return runs
        }

        subscript(dynamicMember name: String) -> Any? {
            get {
                containers.allSatisfy { $0.values[name] == containers[0].values[name] }
                    ? containers.first?.values[name] : nil
            }
            set { for index in containers.indices { containers[index].values[name] = newValue } }
        }
        subscript<Key: AttributedStringKey>(key: Key.Type) -> Any? {
            get { self[dynamicMember: Key.name] }
            set { self[dynamicMember: Key.name] = newValue }
        }
        subscript(bounds: some RangeExpression) -> AttributedString {
            get {
                let offsets = offsets(of: bounds)
                var part = AttributedString()
                part.startIndex = startIndex + offsets.lowerBound
                part.letters = Array(letters[offsets])
                part.containers = Array(containers[offsets])
                return part
            }
            set { replaceSubrange(bounds, with: newValue) }
        }

        func range(of target: String, options: String.CompareOptions = [], locale: Locale? = nil) -> Range<Int>? {
            let text = String(characters)
            guard let range = text.range(of: target, options: options, range: nil) else { return nil }
            let start = startIndex + text[..<range.lowerBound].count
            return start..<start + text[range].count
        }
        func index(_ index: Int, offsetByCharacters distance: Int) -> Int { index + distance }
        mutating func replaceSubrange(_ bounds: some RangeExpression, with other: AttributedString) {
            let offsets = offsets(of: bounds)
            letters.replaceSubrange(offsets, with: other.letters)
            containers.replaceSubrange(offsets, with: other.containers)
        }
        mutating func removeSubrange(_ bounds: some RangeExpression) {
            replaceSubrange(bounds, with: AttributedString())
        }
        mutating func insert(_ other: AttributedString, at index: Int) { replaceSubrange(index..<index, with: other) }
        mutating func append(_ other: AttributedString) { insert(other, at: endIndex) }
        mutating func setAttributes(_ attributes: AttributeContainer) {
            containers = containers.map { _ in attributes }
        }
        mutating func mergeAttributes(_ attributes: AttributeContainer) {
            containers = containers.map { $0.merging(attributes) }
        }
        static func + (first: AttributedString, second: AttributedString) -> AttributedString {
            var joined = first
            joined.append(second)
            return joined
        }

        private func offsets(of bounds: some RangeExpression) -> Range<Int> {
            let indices = (startIndex..<endIndex).covered(by: bounds)
            return indices.lowerBound - startIndex..<indices.upperBound - startIndex
        }

        """

    private static let markdown = ##"""
        struct MarkdownParsingOptions {
            enum InterpretedSyntax { case full, inlineOnly, inlineOnlyPreservingWhitespace }

            var allowsExtendedAttributes = false
            var interpretedSyntax: InterpretedSyntax = .full
        }

        /// It takes out the marks of links, code and emphasis, and keeps their words.
        init(markdown: String, options: MarkdownParsingOptions? = nil, baseURL: URL? = nil) throws {
            self.init()
            for (text, marks, link) in _markdownSpans(markdown) {
                var attributes = AttributeContainer()
                if marks != 0 { attributes.inlinePresentationIntent = InlinePresentationIntent(rawValue: marks) }
                if let link { attributes.link = URL(string: link) }
                append(AttributedString(text, attributes: attributes))
            }
        }
        """##

}
