import StoryboxEvaluator

/// `Scanner`, which apps mostly use to read a colour's hexadecimal digits.
enum Scanners: LibraryPart {
    static var declarations: [NativeDeclaration] { [NativeDeclaration("class Scanner", source: source)] }

    private static let source = #"""
        enum NumberRepresentation { case decimal, hexadecimal }

        let string: String
        var currentIndex: String.Index
        var charactersToBeSkipped: CharacterSet? = .whitespacesAndNewlines
        var caseSensitive = false
        var locale: Any?

        init(string: String) {
            self.string = string
            currentIndex = string.startIndex
        }

        var isAtEnd: Bool { rest.isEmpty }
        var scanLocation: Int {
            get { string.distance(from: string.startIndex, to: currentIndex) }
            set { currentIndex = string.index(string.startIndex, offsetBy: newValue) }
        }

        func scanCharacter() -> Character? { take(rest.prefix(1))?.first }
        func scanString(_ text: String) -> String? { take(rest.range(of: text, options: options.union(.anchored))) }
        func scanUpToString(_ text: String) -> String? {
            take(rest[..<(rest.range(of: text, options: options)?.lowerBound ?? string.endIndex)])
        }
        func scanCharacters(from set: CharacterSet) -> String? { scanUpToCharacters(from: set.inverted) }
        func scanUpToCharacters(from set: CharacterSet) -> String? {
            take(rest[..<(rest.rangeOfCharacter(from: set)?.lowerBound ?? string.endIndex)])
        }

        func scanDouble() -> Double? {
            take(matching: #"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?"#).flatMap { Double($0) }
        }
        func scanFloat() -> Float? { scanDouble().map { Float($0) } }
        func scanDecimal() -> Decimal? { take(matching: #"[-+]?(\d+\.?\d*|\.\d+)"#).flatMap { Decimal(string: $0) } }
        func scanInt(representation: NumberRepresentation = .decimal) -> Int? {
            guard representation == .decimal else {
                return scanUInt64(representation: representation).map { Int(clamping: $0) }
            }
            return take(matching: "[-+]?[0-9]+").map { Int($0) ?? ($0.hasPrefix("-") ? Int.min : Int.max) }
        }
        func scanUInt64(representation: NumberRepresentation = .decimal) -> UInt64? {
            guard representation == .hexadecimal else {
                return take(matching: "[0-9]+").map { UInt64($0) ?? UInt64.max }
            }
            guard let digits = take(matching: "(0[xX])?[0-9a-fA-F]+")?.lowercased() else { return nil }
            return UInt64(digits.replacing("0x", with: ""), radix: 16) ?? UInt64.max
        }

        func scanInt(_ result: inout Int) -> Bool { store(scanInt(), in: &result) }
        func scanDouble(_ result: inout Double) -> Bool { store(scanDouble(), in: &result) }
        func scanHexInt64(_ result: inout UInt64) -> Bool {
            store(scanUInt64(representation: .hexadecimal), in: &result)
        }
        func scanHexInt32(_ result: inout UInt32) -> Bool {
            store(scanUInt64(representation: .hexadecimal).map { UInt32(clamping: $0) }, in: &result)
        }

        private var options: String.CompareOptions { caseSensitive ? [] : .caseInsensitive }
        private var rest: Substring {
            let text = string[currentIndex...]
            guard let skipped = charactersToBeSkipped else { return text }
            return text[(text.rangeOfCharacter(from: skipped.inverted)?.lowerBound ?? string.endIndex)...]
        }
        private func take(_ text: Substring) -> String? {
            guard !text.isEmpty else { return nil }
            currentIndex = text.endIndex
            return String(text)
        }
        private func take(_ range: Range<String.Index>?) -> String? { range.flatMap { take(string[$0]) } }
        private func take(matching pattern: String) -> String? {
            take(rest.range(of: pattern, options: [.regularExpression, .anchored]))
        }
        private func store<T>(_ value: T?, in result: inout T) -> Bool {
            if let value { result = value }
            return value != nil
        }
        """#
}
