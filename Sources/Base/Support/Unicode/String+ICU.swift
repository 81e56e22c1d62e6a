internal import StoryboxText

extension String {
    /// Normalisation form C. macOS stores file names decomposed.
    package var composed: String { isASCII ? self : transformed { sb_normalize($0, $1, true, $2, $3) } }

    /// Normalisation form D, in which an accented letter starts with its base letter.
    package var decomposed: String { isASCII ? self : transformed { sb_normalize($0, $1, false, $2, $3) } }

    /// The UTF-16 offsets at which a line may end, by ICU's rules. The last is the end of the text.
    package var lineBreakOffsets: [Int] {
        let units = Array(utf16)
        var offsets = [Int32](repeating: 0, count: units.count)
        let count = sb_line_breaks(units, Int32(clamping: units.count), &offsets)
        return count < 0 ? [units.count] : offsets.prefix(Int(count)).map(Int.init)
    }

    /// The direction of the first letter that has one; nil for text with none, such as a number.
    package var startsRightToLeft: Bool? {
        guard !isASCII else { return contains(where: \.isLetter) ? false : nil }
        let units = Array(utf16)
        let direction = sb_base_direction(units, Int32(clamping: units.count))
        return direction == 0 ? nil : direction < 0
    }

    /// This line as it must be written, left to right, to a terminal that neither reorders nor joins letters.
    package func inVisualOrder(rightToLeft: Bool) -> String {
        guard rightToLeft || unicodeScalars.contains(where: \.mayRunRightToLeft) else { return self }
        // ICU's shaper turns vowel marks into spacing characters, which would tear a word apart in a grid of cells.
        let letters = String(UnicodeScalarView(unicodeScalars.filter { !$0.isArabicVowelMark }))
        let joined = letters.transformed(by: sb_shape_arabic)
        return joined.transformed { sb_reorder($0, $1, rightToLeft, $2, $3) }
    }

    /// Whether the locale that this tag names is written from right to left.
    package var namesRightToLeftLocale: Bool { sb_locale_is_right_to_left(self) }

    /// Decodes bytes in any encoding that ICU knows. Fails for any other, and for invalid bytes unless it may be lossy.
    init?(bytes: [UInt8], encodingName: String, isLossy: Bool) {
        self.init(capacity: bytes.count) { buffer, capacity in
            sb_decode(encodingName, bytes, Int32(clamping: bytes.count), isLossy, buffer, capacity)
        }
    }

    /// Runs an ICU function that fills a buffer, again with more room if it asks for it.
    package init?(capacity: Int, filledBy fill: (UnsafeMutablePointer<UInt16>?, Int32) -> Int32) {
        var units = [UInt16](repeating: 0, count: capacity + 1)
        var length = Int(fill(&units, Int32(clamping: units.count)))
        if length > units.count {
            units = [UInt16](repeating: 0, count: length + 1)
            length = Int(fill(&units, Int32(clamping: units.count)))
        }
        guard length >= 0 else { return nil }
        self.init(decoding: units.prefix(length), as: UTF16.self)
    }

    /// Runs an ICU function that takes text and its length, and then a buffer and its capacity.
    private func transformed(
        by transform: (UnsafePointer<UInt16>?, Int32, UnsafeMutablePointer<UInt16>?, Int32) -> Int32
    ) -> String {
        let units = Array(utf16)
        return String(capacity: units.count) { transform(units, Int32(clamping: units.count), $0, $1) } ?? self
    }
}

extension Unicode.Scalar {
    /// Whether this is East Asian wide or full-width, as emoji are too. The process's locale plays no part.
    /// Nothing before U+1100, the first Hangul letter, is wide.
    package var isWide: Bool { value >= 0x1100 && sb_is_wide(Int32(value)) }

    fileprivate var isArabicVowelMark: Bool { (0x64B...0x652).contains(value) }

    /// False for the scripts before Hebrew, and for the punctuation, arrows and shapes that screens are drawn with.
    fileprivate var mayRunRightToLeft: Bool { value >= 0x590 && !isSimpleSymbol }

    /// Whether it is a visible sign that neither joins nor reorders its neighbours: dashes and quotes, or anything
    /// from the arrows to the dingbats.
    package var isSimpleSymbol: Bool { (0x2010...0x2027).contains(value) || (0x2190...0x27BF).contains(value) }
}
