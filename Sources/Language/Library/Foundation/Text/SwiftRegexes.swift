import StoryboxEvaluator

/// `Regex` and its literals. ICU runs them, so that a search that would never end can be stopped.
enum SwiftRegexes: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct Regex<Output>: RegexComponent", source: regex) {
                [
                    NativeMember("private var isValid: Bool") { .bool(try compiled($0) != nil) },
                    NativeMember("private var groups: [(name: String?, isOptional: Bool)]") { call in
                        let groups = try PatternGroups(of: call.property("pattern")).groups
                        return Value(
                            array: groups.map {
                                Value(tuple: [Value(optional: $0.name.map(Value.string)), .bool($0.isOptional)])
                            })
                    },
                    NativeMember(
                        """
                        private func ranges(in text: some StringProtocol, extent: Int, limit: Int) -> [[Range<
                            String.Index
                        >?]]
                        """,
                        body: ranges),
                    NativeMember("private static func member(named name: String, of output: Any) -> _") { call in
                        try call.converter.property(call.argument(0), of: call.arguments[1])
                    },
                    NativeMember("private static func tuple(of values: [Any], labels: [String?]) -> _") { call in
                        let values = try call.elements(of: call.arguments[0])
                        return try values.count == 1 ? values[0] : Value(tuple: values, labels: call.argument(1))
                    },
                ]
            },
            NativeDeclaration("protocol RegexComponent"),
            NativeDeclaration("struct AnyRegexOutput: RandomAccessCollection", source: untypedOutput),
            NativeDeclaration("extension StringProtocol", source: stringMembers),
        ]
    }

    private static func compiled(_ call: NativeCall) throws -> ICURegex? {
        let pattern: String = try call.property("pattern")
        try call.interpreter.budget.spend(pattern.utf8.count / 8)
        return ICURegex(pattern, flags: UInt32(truncatingIfNeeded: try call.property("flags", as: Int.self)))
    }

    private static func ranges(_ call: NativeCall) throws -> Value {
        guard let regex = try compiled(call) else {
            throw call.unknown(
                .other("Regex", reason: "its pattern has syntax that ICU, which runs it here, does not know"))
        }
        let text = try call.arguments[0].substring ?? call.argument(0, as: String.self)[...]
        let extent = ICURegex.Extent(rawValue: Int32(clamping: try call.argument(1, as: Int.self))) ?? .anywhere
        let matches = try regex.matches(in: text, extent: extent, limit: call.argument(2), for: call)
        return try call.result(matches.map { $0.map { $0.map(text.range(ofUTF16:)) } })
    }

    private static let regex = #"""
        @dynamicMemberLookup struct Match {
            private let parts: AnyRegexOutput
            private let regex: Regex<Output>

            var range: Range<String.Index> { parts[0].range! }
            var output: _ {
                guard regex.isLiteral else { return parts }
                let optionality = [false] + regex.groups.map { $0.isOptional }
                let values: [Any] = zip(parts, optionality).map { $1 ? $0.substring : $0.substring! }
                return Regex.tuple(of: values, labels: parts.map { $0.name })
            }
            var count: Int { parts.count }
            subscript(index: Int) -> AnyRegexOutput.Element { parts[index] }
            subscript(name: String) -> AnyRegexOutput.Element? { parts[name] }
            subscript(dynamicMember name: String) -> _ {
                guard let index = Int(name) ?? parts.firstIndex(where: { $0.name == name }) else {
                    return Regex.member(named: name, of: output)
                }
                return index > 0 && regex.groups[index - 1].isOptional
                    ? parts[index].substring : parts[index].substring!
            }
        }

        private let pattern: String
        /// A set of ICU's flags.
        private var flags = 0
        private var isLiteral = false

        /// In a literal of several lines, white space and comments mean nothing.
        init(literal pattern: String) {
            self.pattern = pattern
            flags = pattern.contains("\n") ? 4 : 0
            isLiteral = true
        }
        init(_ pattern: String) throws {
            self.pattern = pattern
            guard isValid else { throw CocoaError(.formatting) }
        }
        init(_ pattern: String, as type: Any) throws {
            self = try Regex(pattern)
            isLiteral = true
        }

        func ignoresCase(_ isOn: Bool = true) -> Self { setting(2, isOn) }
        func anchorsMatchLineEndings(_ isOn: Bool = true) -> Self { setting(8, isOn) }
        func dotMatchesNewlines(_ isOn: Bool = true) -> Self { setting(32, isOn) }
        func firstMatch(in text: some StringProtocol) throws -> Match? { matches(in: text, limit: 1).first }
        func prefixMatch(in text: some StringProtocol) throws -> Match? { matches(in: text, extent: 1).first }
        func wholeMatch(in text: some StringProtocol) throws -> Match? { matches(in: text, extent: 2).first }
        static func ~= (regex: Self, text: String) -> Bool { text.wholeMatch(of: regex) != nil }

        private func setting(_ flag: Int, _ isOn: Bool) -> Self {
            var regex = self
            regex.flags = isOn ? flags | flag : flags & ~flag
            return regex
        }
        private func matches(in text: some StringProtocol, extent: Int = 0, limit: Int = .max) -> [Match] {
            let names: [String?] = [nil] + groups.map { $0.name }
            return ranges(in: text, extent: extent, limit: limit).map { ranges in
                let parts = zip(names, ranges).map { AnyRegexOutput.Element(name: $0, range: $1, text: text) }
                return Match(parts: AnyRegexOutput(elements: parts), regex: self)
            }
        }
        """#

    private static let untypedOutput = """
        struct Element {
            let name: String?
            let range: Range<String.Index>?
            private let text: any StringProtocol

            var substring: Substring? { range.map { text.part(in: $0) } }
            var value: Any? { substring }
        }

        private let elements: [Element]

        var startIndex: Int { 0 }
        var endIndex: Int { elements.count }
        subscript(position: Int) -> Element { elements[position] }
        subscript(name: String) -> Element? { elements.first { $0.name == name } }
        """

    private static let stringMembers = """
        func firstMatch(of regex: Regex) -> _ { regex.matches(in: self, limit: 1).first }
        func prefixMatch(of regex: Regex) -> _ { regex.matches(in: self, extent: 1).first }
        func wholeMatch(of regex: Regex) -> _ { regex.matches(in: self, extent: 2).first }
        func matches(of regex: Regex) -> _ { regex.matches(in: self) }
        func contains(_ regex: Regex) -> Bool { firstMatch(of: regex) != nil }
        func starts(with regex: Regex) -> Bool { prefixMatch(of: regex) != nil }
        func firstRange(of regex: Regex) -> Range<String.Index>? { firstMatch(of: regex)?.range }
        func ranges(of regex: Regex) -> [Range<String.Index>] { matches(of: regex).map { $0.range } }
        func trimmingPrefix(_ regex: Regex) -> Substring {
            self[(prefixMatch(of: regex)?.range.upperBound ?? startIndex)...]
        }
        mutating func trimPrefix(_ regex: Regex) { self = String(trimmingPrefix(regex)) }

        func split(separator: Regex, maxSplits: Int = .max, omittingEmptySubsequences: Bool = true) -> [Substring] {
            var parts: [Substring] = []
            var start = startIndex
            for range in ranges(of: separator) where parts.count < maxSplits {
                if start < range.lowerBound || !omittingEmptySubsequences {
                    parts.append(part(in: start..<range.lowerBound))
                }
                start = range.upperBound
            }
            return start < endIndex || !omittingEmptySubsequences ? parts + [self[start...]] : parts
        }
        func replacing(_ regex: Regex, maxReplacements: Int = .max, with replacement: (Regex.Match) throws -> _)
            -> String
        {
            var result = ""
            var start = startIndex
            for match in regex.matches(in: self, limit: maxReplacements) {
                result += String(part(in: start..<match.range.lowerBound)) + String(try replacement(match))
                start = match.range.upperBound
            }
            return result + String(self[start...])
        }
        func replacing(_ regex: Regex, with text: String, maxReplacements: Int = .max) -> String {
            replacing(regex, maxReplacements: maxReplacements) { _ in text }
        }
        mutating func replace(_ regex: Regex, with text: String, maxReplacements: Int = .max) {
            self = replacing(regex, with: text, maxReplacements: maxReplacements)
        }
        mutating func replace(_ regex: Regex, maxReplacements: Int = .max, with replacement: (Regex.Match) throws -> _)
        {
            self = replacing(regex, maxReplacements: maxReplacements, with: replacement)
        }
        """
}
