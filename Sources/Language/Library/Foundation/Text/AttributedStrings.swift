import StoryboxEvaluator

/// Text with attributes. An attribute may have any name and any value, which is kept and given no meaning here.
enum AttributedStrings: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("@dynamicMemberLookup struct AttributeContainer: Hashable", source: container),
            NativeDeclaration(
                "@dynamicMemberLookup struct AttributedString: Hashable, ExpressibleByStringInterpolation",
                source: string + markdown),
            NativeDeclaration("class NSAttributedString: NSObject", source: object),
            NativeDeclaration("class NSMutableAttributedString: NSAttributedString", source: mutableObject),
        ]
    }

    static var globals: [NativeMember] { [NativeMember("typealias AttributedSubstring = AttributedString")] }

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

            subscript(dynamicMember name: String) -> Any? { attributes[dynamicMember: name] }
        }

        private(set) var characters: [Character]
        /// One for each character.
        private var containers: [AttributeContainer]

        init(_ text: some StringProtocol = "", attributes: AttributeContainer = AttributeContainer()) {
            characters = Array(text)
            containers = Array(repeating: attributes, count: characters.count)
        }
        init(_ other: AttributedString) { self = other }
        init(_ object: NSAttributedString) { self.init(object.string) }
        init(stringLiteral text: String) { self.init(text) }
        init(
            localized value: String.LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
            comment: String? = nil
        ) {
            self.init(markdown: String(localized: value, table: table))
        }

        var startIndex: Int { 0 }
        var endIndex: Int { characters.count }
        var description: String { String(characters) }
        var runs: [Run] {
            var runs: [Run] = []
            for (index, attributes) in containers.enumerated() {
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
        subscript(bounds: some RangeExpression) -> AttributedString {
            get {
                var part = AttributedString()
                (part.characters, part.containers) = (Array(characters[bounds]), Array(containers[bounds]))
                return part
            }
            set { replaceSubrange(bounds, with: newValue) }
        }

        func range(of target: String, options: String.CompareOptions = [], locale: Locale? = nil) -> Range<Int>? {
            let text = String(characters)
            guard let range = text.range(of: target, options: options, range: nil) else { return nil }
            return text[..<range.lowerBound].count..<text[..<range.upperBound].count
        }
        func index(_ index: Int, offsetByCharacters distance: Int) -> Int { index + distance }
        mutating func replaceSubrange(_ bounds: some RangeExpression, with other: AttributedString) {
            characters.replaceSubrange(bounds, with: other.characters)
            containers.replaceSubrange(bounds, with: other.containers)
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

        """

    private static let markdown = ##"""
        struct MarkdownParsingOptions {
            enum InterpretedSyntax { case full, inlineOnly, inlineOnlyPreservingWhitespace }

            var allowsExtendedAttributes = false
            var interpretedSyntax: InterpretedSyntax = .full
        }

        /// It takes out the marks of links, code and emphasis, and keeps their words.
        init(markdown: String, options: MarkdownParsingOptions? = nil, baseURL: URL? = nil) throws {
            let marks = [
                #"!?\[([^\]]*)\]\([^)]*\)"#, "`([^`]+)`", #"\*\*(?=\S)(.+?)\*\*"#, #"\b__(?=\S)(.+?)__\b"#, "~~(.+?)~~",
                #"\*(?=\S)(.+?)\*"#, #"\b_(?=\S)(.+?)_\b"#,
            ]
            self.init(
                marks.reduce(markdown) { $0.replacingOccurrences(of: $1, with: "$1", options: .regularExpression) })
        }
        """##

    private static let object = """
        struct Key: Hashable {
            let rawValue: String
            init(_ rawValue: String) { self.rawValue = rawValue }
            init(rawValue: String) { self.rawValue = rawValue }
        }

        var string: String
        var mutableString: NSString { NSString(string: string) }
        var length: Int { string.utf16.count }

        init(string: String = "", attributes: @autoclosure () -> Any? = nil) { self.string = string }
        init(attributedString other: NSAttributedString) { string = other.string }
        init(_ text: AttributedString) { string = String(text.characters) }
        func mutableCopy() -> Any { NSMutableAttributedString(string: string) }
        func attributedSubstring(from range: NSRange) -> NSAttributedString {
            .init(string: mutableString.substring(with: range))
        }
        """

    private static let mutableObject = """
        func append(_ other: NSAttributedString) { string += other.string }
        func insert(_ other: NSAttributedString, at offset: Int) {
            replaceCharacters(in: NSRange(location: offset), with: other)
        }
        func deleteCharacters(in range: NSRange) { replaceCharacters(in: range, with: "") }
        func replaceCharacters(in range: NSRange, with text: String) {
            string = mutableString.replacingCharacters(in: range, with: text)
        }
        func replaceCharacters(in range: NSRange, with other: NSAttributedString) {
            replaceCharacters(in: range, with: other.string)
        }
        """
}
