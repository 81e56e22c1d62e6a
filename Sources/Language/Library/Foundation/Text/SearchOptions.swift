import StoryboxEvaluator
import StoryboxSupport

/// The compiled side of `String.CompareOptions`, which finds and compares text as it asks.
struct SearchOptions: OptionSet {
    static let caseInsensitive = SearchOptions(rawValue: 1)
    static let backwards = SearchOptions(rawValue: 4)
    static let anchored = SearchOptions(rawValue: 8)
    static let numeric = SearchOptions(rawValue: 64)
    static let diacriticInsensitive = SearchOptions(rawValue: 128)
    static let regularExpression = SearchOptions(rawValue: 1024)

    static var declaration: NativeMember {
        .optionSet(
            "CompareOptions",
            [
                "caseInsensitive": caseInsensitive.rawValue, "literal": 2, "backwards": backwards.rawValue,
                "anchored": anchored.rawValue, "numeric": numeric.rawValue,
                "diacriticInsensitive": diacriticInsensitive.rawValue, "widthInsensitive": 256, "forcedOrdering": 512,
                "regularExpression": regularExpression.rawValue,
            ])
    }

    let rawValue: Int

    /// The text without the differences that these options ignore.
    func folding(_ text: String) -> String {
        var folded = contains(.caseInsensitive) ? text.lowercased() : text
        if contains(.diacriticInsensitive), !folded.isASCII {
            let unmarked = folded.decomposed.unicodeScalars.filter { !(0x300...0x36F).contains($0.value) }
            folded = String(unmarked).composed
        }
        return folded
    }

    /// -1, 0 or 1.
    func compare(_ first: String, _ second: String) -> Int {
        let first = folding(first)
        let second = folding(second)
        guard first != second else { return 0 }
        return (contains(.numeric) ? first.precedesNaturally(second) : first < second) ? -1 : 1
    }

    /// Each place where `target` occurs, from first to last. None overlaps another.
    func ranges(of target: String, in text: Substring, for call: NativeCall) throws -> [Range<String.Index>] {
        if contains(.regularExpression) {
            return try matches(of: target, in: text, for: call).compactMap { $0[0].map(text.range(ofUTF16:)) }
        }
        try call.interpreter.budget.reserve(text.utf8.count)
        let wanted = target.map { folding(String($0)) }
        let characters = text.map { folding(String($0)) }
        guard !wanted.isEmpty, wanted.count <= characters.count else { return [] }
        let indices = Array(text.indices) + [text.endIndex]
        let starts = 0...characters.count - wanted.count
        let candidates = contains(.backwards) ? Array(starts.reversed()) : Array(starts)
        var found: [Range<Int>] = []
        for start in candidates.prefix(contains(.anchored) ? 1 : .max) where characters[start] == wanted[0] {
            let range = start..<start + wanted.count
            try call.interpreter.budget.spend(wanted.count / 8)
            if found.last?.overlaps(range) != true, characters[range].elementsEqual(wanted) { found.append(range) }
        }
        if contains(.backwards) { found.reverse() }
        return found.map { indices[$0.lowerBound]..<indices[$0.upperBound] }
    }

    /// There are none if the pattern is not valid.
    func matches(of pattern: String, in text: Substring, for call: NativeCall) throws -> [ICURegex.Match] {
        let regex = ICURegex(pattern, flags: contains(.caseInsensitive) ? ICURegex.caseInsensitive : 0)
        return try regex?.matches(in: text, extent: contains(.anchored) ? .atStart : .anywhere, for: call) ?? []
    }
}

extension SearchOptions: ValueConvertible {
    init(_ value: Value, using converter: ValueConverter) throws {
        rawValue = try converter.property("rawValue", of: value)
    }

    func value(using converter: ValueConverter) throws -> Value {
        try converter.make("String.CompareOptions", [("rawValue", .int(rawValue))])
    }
}
