import StoryboxSystem

/// Words to find in a story's id, in any order, whatever their case and accents.
struct FuzzyQuery {
    struct Match {
        /// Offsets of the matching characters.
        var positions: [Int] = []
        /// How many characters lie between those of a word; 0 where every word is there in one piece.
        var gaps: Int = 0
    }

    private let words: [[UInt32]]

    init?(_ text: String) {
        words = text.split(whereSeparator: \.isWhitespace).map(Self.key)
        if words.isEmpty { return nil }
    }

    /// One number for each character: its base letter in lower case.
    static func key(for text: some StringProtocol) -> [UInt32] {
        guard !text.isASCII else { return text.utf8.map { UInt32((65...90).contains($0) ? $0 + 32 : $0) } }
        return text.map { character in
            let parts = character.lowercased().decomposed.unicodeScalars
            // Only accents fall away. The parts of a Hangul syllable are not accents.
            let isAccented = parts.dropFirst().allSatisfy(\.properties.isDiacritic)
            return (isAccented ? parts.first : String(character).composed.unicodeScalars.first)?.value ?? 0
        }
    }

    func match(_ key: [UInt32]) -> Match? {
        var whole = Match()
        for word in words {
            guard let match = Self.tightestMatch(of: word, in: key) else { return nil }
            whole.positions += match.positions
            whole.gaps += match.gaps
        }
        return whole
    }

    private static func tightestMatch(of word: [UInt32], in key: [UInt32]) -> Match? {
        var best: Match?
        for start in key.indices where key[start] == word.first {
            var positions: [Int] = []
            var next = start
            while next < key.count, positions.count < word.count {
                if key[next] == word[positions.count] { positions.append(next) }
                next += 1
            }
            guard positions.count == word.count else { break }
            let gaps = next - start - word.count
            if gaps <= best?.gaps ?? .max { best = Match(positions: positions, gaps: gaps) }
        }
        return best
    }
}
