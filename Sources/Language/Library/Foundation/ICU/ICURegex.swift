import StoryboxEvaluator
internal import StoryboxLocales

/// A regular expression that ICU runs. Unlike Swift's own, a search can be made to give up.
final class ICURegex {
    /// Where a match must lie.
    enum Extent: Int32 {
        case anywhere, atStart, whole
    }

    /// Where a match is, in UTF-16 offsets, and then where each group is. Nil for a group that took no part.
    typealias Match = [Range<Int>?]

    /// One of ICU's `URegexpFlag`s.
    static let caseInsensitive: UInt32 = 2

    private static let longestPattern = 10_000
    /// In ICU's steps, each of which is 10,000 attempts. That is some tenths of a second.
    private static let longestSearch: Int32 = 1000

    private let handle: UnsafeMutableRawPointer

    /// Nil if the pattern is not valid.
    /// - Parameter flags: A set of ICU's `URegexpFlag`s.
    init?(_ pattern: String, flags: UInt32 = 0) {
        guard pattern.utf8.count <= Self.longestPattern else { return nil }
        let units = Array(PatternGroups(of: pattern).icuPattern.utf16)
        guard let handle = sb_regex_open(units, Int32(clamping: units.count), flags, Self.longestSearch)
        else { return nil }
        self.handle = handle
    }

    deinit { sb_regex_close(handle) }

    var groupCount: Int { Int(sb_regex_group_count(handle)) }

    /// - Parameter region: The UTF-16 offsets to search within. By default, all of the text.
    func matches(
        in text: Substring, region: Range<Int>? = nil, extent: Extent = .anywhere, limit: Int = .max,
        for call: NativeCall
    ) throws -> [Match] {
        // The zero keeps the buffer of an empty text from being null.
        let units = Array(text.utf16) + [0]
        let whole = 0..<units.count - 1
        let region = region ?? whole
        guard region.clamped(to: whole) == region else { throw Interruption.fatal("Range out of bounds") }
        try call.checkTime()
        return try units.withUnsafeBufferPointer { buffer in
            sb_regex_set_text(
                handle, buffer.baseAddress, Int32(clamping: whole.count), Int32(clamping: region.lowerBound),
                Int32(clamping: region.upperBound))
            var matches: [Match] = []
            while matches.count < (extent == .anywhere ? limit : 1), let match = try nextMatch(extent) {
                try call.interpreter.budget.spend(match.count)
                matches.append(match)
            }
            return matches
        }
    }

    private func nextMatch(_ extent: Extent) throws -> Match? {
        var bounds = [Int32](repeating: -1, count: 2 * (groupCount + 1))
        let outcome = sb_regex_match(handle, extent.rawValue, &bounds)
        guard outcome >= 0 else { throw Interruption.trap(.tooManySteps) }
        guard outcome > 0 else { return nil }
        return (0...groupCount).map { group in
            let start = Int(bounds[2 * group])
            let end = Int(bounds[2 * group + 1])
            return start >= 0 && start <= end ? start..<end : nil
        }
    }

    /// Replaces each match with a template, in which `$1` stands for a group and a backslash escapes.
    static func replacing(_ matches: [Match], in text: Substring, with template: String, for call: NativeCall) throws
        -> String
    {
        let replacements = try matches.compactMap { match -> (Range<String.Index>, String)? in
            guard let whole = match.first, let whole else { return nil }
            return (text.range(ofUTF16: whole), try expand(template, with: match, in: text, for: call))
        }
        return try text.replacing(replacements, for: call)
    }

    private static func expand(_ template: String, with match: Match, in text: Substring, for call: NativeCall) throws
        -> String
    {
        var expanded = ""
        var rest = template[...]
        while let character = rest.popFirst() {
            try call.interpreter.budget.spend()
            if character == "\\", let escaped = rest.popFirst() {
                expanded.append(escaped)
            } else if character == "$", var group = rest.first?.wholeNumberValue {
                rest.removeFirst()
                if let digit = rest.first?.wholeNumberValue, group < 10, digit < 10, group * 10 + digit < match.count {
                    group = group * 10 + digit
                    rest.removeFirst()
                }
                if match.indices.contains(group), let range = match[group] {
                    expanded += text[text.range(ofUTF16: range)]
                }
                try call.interpreter.budget.reserve(expanded.utf8.count, bytesEach: 1)
            } else {
                expanded.append(character)
            }
        }
        return expanded
    }
}

extension Substring {
    /// - Parameter offsets: They must lie within this text.
    func range(ofUTF16 offsets: Range<Int>) -> Range<Index> {
        let start = utf16.index(startIndex, offsetBy: offsets.lowerBound)
        return start..<utf16.index(start, offsetBy: offsets.count)
    }

    /// - Parameter replacements: In the order of the text.
    func replacing(_ replacements: [(range: Range<Index>, text: String)], for call: NativeCall) throws -> String {
        try call.interpreter.budget.reserve(replacements.reduce(utf8.count) { $0 + $1.text.utf8.count }, bytesEach: 1)
        var result = ""
        var position = startIndex
        for (range, text) in replacements where range.lowerBound >= position {
            result += self[position..<range.lowerBound]
            result += text
            position = range.upperBound
        }
        return result + self[position...]
    }
}
