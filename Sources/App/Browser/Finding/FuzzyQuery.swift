import StoryboxSupport

/// Words to find in a story, in any order, whatever their case and accents.
struct FuzzyQuery {
    /// Something to find in one piece.
    struct Term {
        /// Its search key.
        let letters: [UInt32]
        /// The same in UTF-8, in which long texts are searched.
        let bytes: [UInt8]

        init(_ text: some StringProtocol) {
            letters = FuzzyQuery.searchKey(for: text)
            bytes = Array(FuzzyQuery.folded(text).utf8)
        }

        /// Where it first stands in a search key.
        func range(in key: [UInt32]) -> Range<Int>? {
            guard let first = letters.first, key.count >= letters.count else { return nil }
            for start in 0...(key.count - letters.count) where key[start] == first {
                let range = start..<start + letters.count
                if key[range].elementsEqual(letters) { return range }
            }
            return nil
        }

        func occurs(in text: String) -> Bool { range(in: FuzzyQuery.searchKey(for: text)) != nil }
    }

    let words: [Term]
    /// All the words in their order, with a space between each two.
    let phrase: Term

    /// Nil if the text has no words.
    init?(_ text: String) {
        let parts = text.split(whereSeparator: \.isWhitespace)
        guard !parts.isEmpty else { return nil }
        words = parts.map(Term.init)
        phrase = Term(parts.joined(separator: " "))
    }

    /// A text's search key, as text.
    static func folded(_ text: some StringProtocol) -> String {
        String(String.UnicodeScalarView(searchKey(for: text).compactMap(Unicode.Scalar.init)))
    }

    /// One number for each character: its base letter in lower case.
    static func searchKey(for text: some StringProtocol) -> [UInt32] {
        text.isASCII ? text.utf8.map(lowercased) : text.map(baseLetter)
    }

    private static func lowercased(ascii byte: UInt8) -> UInt32 {
        let isCapital = (UInt8(ascii: "A")...UInt8(ascii: "Z")).contains(byte)
        return UInt32(isCapital ? byte - UInt8(ascii: "A") + UInt8(ascii: "a") : byte)
    }

    private static func baseLetter(of character: Character) -> UInt32 {
        let parts = character.lowercased().decomposed.unicodeScalars
        // Only accents fall away. The parts of a Hangul syllable are not accents.
        let hasOnlyAccents = parts.dropFirst().allSatisfy(\.properties.isDiacritic)
        let base = hasOnlyAccents ? parts.first : String(character).composed.unicodeScalars.first
        return base?.value ?? 0
    }

    /// How many other characters lie between those of the words: 0 if each is in one piece, and nil if one is absent.
    func gaps(in key: [UInt32]) -> Int? {
        var total = 0
        for word in words {
            guard let span = Self.tightestSpan(of: word.letters, in: key) else { return nil }
            total += span.count - word.letters.count
        }
        return total
    }

    /// The offsets of the characters that match.
    /// - Parameter scattered: Whether a word counts even if it is not in one piece.
    func positions(in key: [UInt32], scattered: Bool) -> [Int] {
        var positions: [Int] = []
        for word in words.map(\.letters) {
            guard let span = Self.tightestSpan(of: word, in: key), scattered || span.count == word.count else {
                continue
            }
            var unmatched = word[...]
            for offset in span where key[offset] == unmatched.first {
                positions.append(offset)
                unmatched.removeFirst()
            }
        }
        return positions
    }

    /// The shortest stretch of `key` that has the word's letters in order. Of equal ones it is the last.
    private static func tightestSpan(of word: [UInt32], in key: [UInt32]) -> Range<Int>? {
        var best: Range<Int>?
        for start in key.indices where key[start] == word.first {
            var end = start
            var matchedCount = 0
            while end < key.count, matchedCount < word.count {
                if key[end] == word[matchedCount] { matchedCount += 1 }
                end += 1
            }
            guard matchedCount == word.count else { break }
            if end - start <= best?.count ?? .max { best = start..<end }
        }
        return best
    }
}
