import StoryboxEvaluator

/// `NSAttributedString`, as a list of runs.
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

        struct _Run {
            let text: String
            var attributes: [Key: Any]
            var container: AttributeContainer {
                AttributeContainer(values: Dictionary(uniqueKeysWithValues: attributes.map { ($0.rawValue, $1) }))
            }
        }

        var _runs: [_Run]
        var string: String { _runs.map(\\.text).joined() }
        var mutableString: NSString { NSString(string: string) }
        var length: Int { string.utf16.count }

        init(string: String = "", attributes: [Key: Any]? = nil) {
            _runs = [_Run(text: string, attributes: attributes ?? [:])]
        }
        init(runs: [_Run]) { _runs = runs }
        init(attributedString other: NSAttributedString) { _runs = other._runs }
        init(_ text: AttributedString) {
            _runs = text.runs.map { run in
                let attributes = Dictionary(uniqueKeysWithValues: run.attributes.values.map { (Key($0), $1) })
                return _Run(text: String(text[run.range].characters), attributes: attributes)
            }
        }
        func copy() -> Any { NSAttributedString(runs: _runs) }
        func mutableCopy() -> Any { NSMutableAttributedString(runs: _runs) }
        func attributedSubstring(from range: NSRange) -> NSAttributedString {
            NSAttributedString(runs: runs(from: range.location, to: range.upperBound))
        }
        func attributes(at offset: Int, effectiveRange: Any?) -> [Key: Any] {
            runs(from: offset, to: offset + 1).first?.attributes ?? [:]
        }
        func attribute(_ key: Key, at offset: Int, effectiveRange: Any?) -> Any? {
            attributes(at: offset, effectiveRange: nil)[key]
        }

        private func runs(from start: Int, to end: Int = .max) -> [_Run] {
            var offset = 0
            return _runs.compactMap { run in
                let length = run.text.utf16.count
                let lower = max(start - offset, 0)
                let upper = min(end - offset, length)
                offset += length
                guard lower < upper else { return nil }
                let text = NSString(string: run.text).substring(with: NSRange(location: lower, length: upper - lower))
                return _Run(text: text, attributes: run.attributes)
            }
        }
        """

    private static let mutableObject = """
        func append(_ other: NSAttributedString) { _runs += other._runs }
        func setAttributedString(_ other: NSAttributedString) { _runs = other._runs }
        func insert(_ other: NSAttributedString, at offset: Int) {
            replaceCharacters(in: NSRange(location: offset), with: other)
        }
        func deleteCharacters(in range: NSRange) { replaceCharacters(in: range, with: "") }
        func replaceCharacters(in range: NSRange, with text: String) {
            let attributes = attributes(at: range.location, effectiveRange: nil)
            replaceCharacters(in: range, with: NSAttributedString(string: text, attributes: attributes))
        }
        func replaceCharacters(in range: NSRange, with other: NSAttributedString) {
            guard range.location != NSNotFound else { return }
            _runs = runs(from: 0, to: range.location) + other._runs + runs(from: range.upperBound)
        }
        func addAttribute(_ key: Key, value: Any, range: NSRange) { addAttributes([key: value], range: range) }
        func addAttributes(_ added: [Key: Any], range: NSRange) { change(range) { $0.merging(added) { $1 } } }
        func setAttributes(_ attributes: [Key: Any]?, range: NSRange) { change(range) { _ in attributes ?? [:] } }
        func removeAttribute(_ key: Key, range: NSRange) { change(range) { $0.filter { $0.key != key } } }

        private func change(_ range: NSRange, _ transform: ([Key: Any]) -> [Key: Any]) {
            let changed = attributedSubstring(from: range)._runs.map {
                _Run(text: $0.text, attributes: transform($0.attributes))
            }
            replaceCharacters(in: range, with: NSAttributedString(runs: changed))
        }
        """
}
