import StoryboxEvaluator

/// `NSRange`, a range of UTF-16 offsets, and the way between it and a string's own indices.
enum OffsetRanges: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct NSRange: Hashable, CustomStringConvertible", source: range),
            NativeDeclaration("extension Range", source: rangeConversions),
            NativeDeclaration("extension StringProtocol") { offsets },
        ]
    }

    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                var NSNotFound: Int { Int.max }
                func NSMakeRange(_ location: Int, _ length: Int) -> NSRange {
                    NSRange(location: location, length: length)
                }
                func NSMaxRange(_ range: NSRange) -> Int { range.upperBound }
                func NSLocationInRange(_ location: Int, _ range: NSRange) -> Bool { range.contains(location) }
                """)
        ]
    }

    private static var offsets: [NativeMember] {
        [
            NativeMember("private func part(in range: Range<String.Index>) -> Substring") { call in
                let text = try call.text()
                let range: Range<String.Index> = try call.argument(0)
                return try text[text.checked(range.lowerBound)..<text.checked(range.upperBound)].nativeValue
            },
            NativeMember("private func offsets(of part: Substring) -> Range<Int>") { call in
                let text = try call.text()
                let part: Substring = try call.argument(0)
                let start = text.utf16.distance(from: text.startIndex, to: try text.checked(part.startIndex))
                return try call.result(start..<start + part.utf16.count)
            },
            NativeMember("private func indices(at offsets: Range<Int>) -> Range<String.Index>?") { call in
                let text = try call.text()
                let offsets: Range<Int> = try call.argument(0)
                let isWithin = offsets.lowerBound >= 0 && offsets.upperBound <= text.utf16.count
                return try call.result(isWithin ? text.range(ofUTF16: offsets) : nil)
            },
        ]
    }

    private static let range = #"""
        var location: Int
        var length: Int

        init(location: Int = 0, length: Int = 0) {
            self.location = location
            self.length = length
        }
        init(_ range: some RangeExpression) {
            let offsets = (0..<Int.max).covered(by: range)
            self.init(location: offsets.lowerBound, length: offsets.count)
        }
        init(_ range: some RangeExpression, in text: some StringProtocol) { self.init(text.offsets(of: text[range])) }

        var lowerBound: Int { location }
        var upperBound: Int { location + length }
        var description: String { "{\(location), \(length)}" }
        func contains(_ offset: Int) -> Bool { location <= offset && offset < upperBound }
        """#

    private static let rangeConversions = """
        init?(_ range: NSRange) {
            guard range.location != NSNotFound else { return nil }
            self = range.location..<range.upperBound
        }
        init?(_ range: NSRange, in text: some StringProtocol) {
            guard range.location != NSNotFound, let indices = text.indices(at: range.location..<range.upperBound) else {
                return nil
            }
            self = indices
        }
        """
}
