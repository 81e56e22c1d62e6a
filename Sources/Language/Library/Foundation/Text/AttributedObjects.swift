import StoryboxEvaluator

/// `NSAttributedString`, which keeps only its characters.
enum AttributedObjects: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("class NSAttributedString: NSObject", source: object),
            NativeDeclaration("class NSMutableAttributedString: NSAttributedString", source: mutableObject),
        ]
    }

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
