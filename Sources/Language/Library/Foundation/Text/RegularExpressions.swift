import StoryboxEvaluator

/// `NSRegularExpression`, and the one kind of `NSPredicate` that is a regular expression.
enum RegularExpressions: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("class NSRegularExpression: NSObject", source: expression) { options + searches },
            NativeDeclaration("class NSTextCheckingResult: NSObject", source: result),
            NativeDeclaration("class NSPredicate: NSObject", source: predicate) {
                [NativeMember("func evaluate(with object: Any?) -> Bool", body: evaluatePredicate)]
            },
        ]
    }

    /// The values of the first set are ICU's flags.
    private static var options: [NativeMember] {
        [
            .optionSet(
                "Options",
                [
                    "useUnixLineSeparators": 1, "caseInsensitive": 2, "allowCommentsAndWhitespace": 4,
                    "anchorsMatchLines": 8,
                    "ignoreMetacharacters": 16, "dotMatchesLineSeparators": 32, "useUnicodeWordBoundaries": 256,
                ]),
            .optionSet("MatchingOptions", ["reportProgress": 1, "reportCompletion": 2, "anchored": 4]),
        ]
    }

    private static var searches: [NativeMember] {
        [
            NativeMember("private var groupNames: [String?]?") { call in
                try call.result(
                    compiled(call) == nil ? nil : PatternGroups(of: call.property("pattern")).groups.map(\.name))
            },
            NativeMember(
                """
                private func ranges(in text: String, within: Range<Int>, isAnchored: Bool, limit: Int) -> [[Range<
                    Int
                >?]]
                """
            ) { call in
                let matches = try compiled(call)?.matches(
                    in: call.argument(0, as: String.self)[...], region: call.argument(1),
                    extent: call.argument(2) ? .atStart : .anywhere, limit: call.argument(3), for: call)
                return try call.result(matches ?? [])
            },
            NativeMember("private func replacing(in text: String, within: Range<Int>, template: String) -> String") {
                call in
                let text = try call.argument(0, as: String.self)[...]
                let matches = try compiled(call)?.matches(in: text, region: call.argument(1), for: call) ?? []
                return .string(try ICURegex.replacing(matches, in: text, with: call.argument(2), for: call))
            },
        ]
    }

    private static func compiled(_ call: NativeCall) throws -> ICURegex? {
        let flags: Int = try call.converter.property("rawValue", of: call.property("options"))
        return ICURegex(try call.property("pattern"), flags: UInt32(truncatingIfNeeded: flags))
    }

    /// Only the form that tests a string against a pattern, as apps do to validate a field.
    private static func evaluatePredicate(_ call: NativeCall) throws -> Value {
        let format = try call.property("predicateFormat", as: String.self).uppercased().filter { !$0.isWhitespace }
        guard let flags = ["SELFMATCHES%@": 0, "SELFMATCHES[C]%@": ICURegex.caseInsensitive][format],
            let pattern = try call.property("arguments", as: [String].self).first,
            let regex = ICURegex(pattern, flags: flags)
        else { throw call.unknown(.other("NSPredicate", reason: "Storybox knows only the form 'SELF MATCHES %@'")) }
        guard let text: String = try call.argument(0, as: String?.self) else { return .bool(false) }
        return .bool(try !regex.matches(in: text[...], extent: .whole, for: call).isEmpty)
    }

    private static let predicate = """
        let predicateFormat: String
        private let arguments: [Any]

        init(format: String, _ arguments: Any...) {
            predicateFormat = format
            self.arguments = arguments
        }
        """

    private static let expression = ##"""
        let pattern: String
        let options: Options

        init(pattern: String, options: Options = []) throws {
            self.pattern = pattern
            self.options = options
            guard groupNames != nil else { throw CocoaError(.formatting) }
        }

        static func escapedPattern(for text: String) -> String { escaping(#"\^$.|?*+()[{}/"#, in: text) }
        static func escapedTemplate(for text: String) -> String { escaping(#"\$"#, in: text) }
        var numberOfCaptureGroups: Int { groupNames?.count ?? 0 }

        func matches(in text: String, options: MatchingOptions = [], range: NSRange) -> [NSTextCheckingResult] {
            results(in: text, options: options, range: range, limit: .max)
        }
        func firstMatch(in text: String, options: MatchingOptions = [], range: NSRange) -> NSTextCheckingResult? {
            results(in: text, options: options, range: range, limit: 1).first
        }
        func numberOfMatches(in text: String, options: MatchingOptions = [], range: NSRange) -> Int {
            matches(in: text, options: options, range: range).count
        }
        func rangeOfFirstMatch(in text: String, options: MatchingOptions = [], range: NSRange) -> NSRange {
            firstMatch(in: text, options: options, range: range)?.range ?? NSRange(location: NSNotFound)
        }
        func enumerateMatches(
            in text: String, options: MatchingOptions = [], range: NSRange,
            using body: (NSTextCheckingResult?, Int, _) -> Void
        ) {
            let stop = StopFlag()
            for match in matches(in: text, options: options, range: range) where !stop.pointee { body(match, 0, stop) }
        }
        func stringByReplacingMatches(
            in text: String, options: MatchingOptions = [], range: NSRange, withTemplate template: String
        ) -> String {
            replacing(in: text, within: range.location..<range.upperBound, template: template)
        }

        private final class StopFlag { var pointee = false }

        private static func escaping(_ signs: String, in text: String) -> String {
            text.map { signs.contains($0) ? "\\" + String($0) : String($0) }.joined()
        }
        private func results(in text: String, options: MatchingOptions, range: NSRange, limit: Int)
            -> [NSTextCheckingResult]
        {
            let names = groupNames ?? []
            let found = ranges(
                in: text, within: range.location..<range.upperBound, isAnchored: options.contains(.anchored),
                limit: limit)
            return found.map { NSTextCheckingResult(offsets: $0, groupNames: names) }
        }
        """##

    private static let result = """
        private let offsets: [Range<Int>?]
        private let groupNames: [String?]

        private init(offsets: [Range<Int>?], groupNames: [String?]) {
            self.offsets = offsets
            self.groupNames = groupNames
        }

        var range: NSRange { range(at: 0) }
        var numberOfRanges: Int { offsets.count }
        func range(at index: Int) -> NSRange { offsets[index].map { NSRange($0) } ?? NSRange(location: NSNotFound) }
        func range(withName name: String) -> NSRange {
            groupNames.firstIndex { $0 == name }.map { range(at: $0 + 1) } ?? NSRange(location: NSNotFound)
        }
        """
}
