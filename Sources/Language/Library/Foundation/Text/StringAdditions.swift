import StoryboxEvaluator
import StoryboxSupport

/// What Foundation adds to strings.
enum StringAdditions: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("extension StringProtocol", source: source) { searching + comparing + changing },
            NativeDeclaration("extension String") { [SearchOptions.declaration] },
        ]
    }

    private static var searching: [NativeMember] {
        let options = "options: String.CompareOptions = [], range: Range<String.Index>? = nil"
        return [
            NativeMember("func range(of target: String, \(options), locale: Locale? = nil) -> Range<String.Index>?") {
                call in
                let options: SearchOptions = try call.argument(1)
                let ranges = try options.ranges(of: call.argument(0), in: call.text(within: 2), for: call)
                return try call.result(options.contains(.backwards) ? ranges.last : ranges.first)
            },
            NativeMember(
                "func replacingOccurrences(of target: String, with new: String, \(options)) -> String", body: replace),
            NativeMember("func components(separatedBy separator: String) -> [String]") { call in
                let text = try call.text()
                let ranges = try SearchOptions().ranges(of: call.argument(0), in: text, for: call)
                let parts = zip(
                    [text.startIndex] + ranges.map(\.upperBound), ranges.map(\.lowerBound) + [text.endIndex])
                return try call.result(parts.map { String(text[$0..<$1]) })
            },
        ]
    }

    private static func replace(_ call: NativeCall) throws -> Value {
        let target: String = try call.argument(0)
        let replacement: String = try call.argument(1)
        let options: SearchOptions = try call.argument(2)
        let whole = try call.text()
        let part = try call.text(within: 3)
        let replaced: String
        if options.contains(.regularExpression) {
            let matches = try options.matches(of: target, in: part, for: call)
            replaced = try ICURegex.replacing(matches, in: part, with: replacement, for: call)
        } else {
            let ranges = try options.ranges(of: target, in: part, for: call)
            replaced = try part.replacing(ranges.map { ($0, replacement) }, for: call)
        }
        return .string(try whole.replacing([(part.startIndex..<part.endIndex, replaced)], for: call))
    }

    private static var comparing: [NativeMember] {
        let collations: [(String, LocaleData.Strength, isNumeric: Bool)] = [
            ("localizedCompare", .accentsAndCase, false), ("localizedCaseInsensitiveCompare", .accents, false),
            ("localizedStandardCompare", .accentsAndCase, true),
        ]
        let plain = NativeMember(
            "func compare(_ other: String, options: String.CompareOptions = [], range: Range<String.Index>? = nil, "
                + "locale: Locale? = nil) -> ComparisonResult"
        ) { call in
            let options: SearchOptions = try call.argument(1)
            let text = String(try call.text(within: 2))
            let other: String = try call.argument(0)
            guard let locale: LocaleData = try call.argument(3) else {
                return try call.order(options.compare(text, other))
            }
            return try call.order(
                locale.compare(
                    options.folding(text), options.folding(other), strength: .accentsAndCase,
                    isNumeric: options.contains(.numeric)))
        }
        return [plain]
            + collations.map { name, strength, isNumeric in
                NativeMember("func \(name)(_ other: String) -> ComparisonResult") { call in
                    try call.order(
                        call.currentLocale.compare(
                            call.receiver(), call.argument(0), strength: strength, isNumeric: isNumeric))
                }
            }
    }

    private static var changing: [NativeMember] {
        let cases: [(String, LocaleData.LetterCase)] = [
            ("lowercased", .lower), ("uppercased", .upper), ("capitalized", .title),
        ]
        return cases.map { name, letterCase in
            .method("func \(name)(with locale: Locale?) -> String") { (text: String, locale: LocaleData?) in
                (locale ?? LocaleData("en")).changing(text, to: letterCase)
            }
        } + [
            .property("var capitalized: String", capitalizingWords),
            .property("var precomposedStringWithCanonicalMapping: String", \String.composed),
            .property("var decomposedStringWithCanonicalMapping: String", \String.decomposed),
            .method("func folding(options: String.CompareOptions = [], locale: Locale?) -> String") {
                (text: String, options: SearchOptions) in options.folding(text)
            },
        ]
    }

    /// Unlike ICU, Foundation starts a word after anything but a letter or an apostrophe: `3rd` gives `3Rd`.
    private static func capitalizingWords(of text: String) -> String {
        var result = ""
        var isInWord = false
        for character in text {
            result += isInWord ? character.lowercased() : character.uppercased()
            if character.unicodeScalars.first?.properties.isCaseIgnorable != true { isInWord = character.isCased }
        }
        return result
    }

    private static let source = """
        var localizedLowercase: String { lowercased(with: .current) }
        var localizedUppercase: String { uppercased(with: .current) }
        var localizedCapitalized: String { capitalized(with: .current) }

        func appending(_ other: some StringProtocol) -> String { String(self) + String(other) }
        func caseInsensitiveCompare(_ other: String) -> ComparisonResult { compare(other, options: .caseInsensitive) }
        func localizedCaseInsensitiveContains(_ other: String) -> Bool {
            range(of: other, options: .caseInsensitive) != nil
        }
        func localizedStandardContains(_ other: String) -> Bool { localizedStandardRange(of: other) != nil }
        func localizedStandardRange(of other: String) -> Range<String.Index>? {
            range(of: other, options: [.caseInsensitive, .diacriticInsensitive])
        }
        func replacingCharacters(in range: some RangeExpression, with new: String) -> String {
            var text = String(self)
            text.replaceSubrange(range, with: new)
            return text
        }
        func padding(toLength length: Int, withPad pad: String, startingAt start: Int) -> String {
            guard length > count else { return String(prefix(length)) }
            return String(self)
                + String(String(repeating: pad, count: length + 1).dropFirst(start).prefix(length - count))
        }
        func commonPrefix(with other: String, options: String.CompareOptions = []) -> String {
            let matches = zip(self, other).map { String($0).compare(String($1), options: options) == .orderedSame }
            return String(prefix(matches.firstIndex(of: false) ?? matches.count))
        }
        func enumerateLines(invoking body: (String, inout Bool) -> Void) {
            var lines = split(omittingEmptySubsequences: false) { $0.isNewline }
            if lines.last?.isEmpty == true { lines.removeLast() }
            var isDone = false
            for line in lines where !isDone { body(String(line), &isDone) }
        }
        func substring(from index: String.Index) -> String { String(self[index...]) }
        func substring(to index: String.Index) -> String { String(self[..<index]) }
        func substring(with range: Range<String.Index>) -> String { String(self[range]) }
        """
}

extension NativeCall {
    /// The part of the receiver that an argument names, or all of it if that is nil.
    fileprivate func text(within index: Int) throws -> Substring {
        let text = try text()
        guard let range: Range<String.Index> = try argument(index) else { return text }
        return try text[text.checked(range.lowerBound)..<text.checked(range.upperBound)]
    }

    /// The `ComparisonResult` for -1, 0 or 1.
    fileprivate func order(_ sign: Int) throws -> Value {
        try converter.make("ComparisonResult", [("rawValue", .int(sign))])
    }
}
