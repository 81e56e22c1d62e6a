import StoryboxPlatform
import StoryboxStory

/// Why the filter found a story whose name lacks some of its words.
struct MatchReason {
    /// Where a word can be found, the most telling first.
    enum Place: Int, CaseIterable {
        case id, tag, origin, text, className
    }

    let place: Place
    /// What was found there.
    let term: FuzzyQuery.Term
    /// Lower is closer. Several words that a text has in a row come before all else.
    let rank: Int
    private let story: SearchedStory

    /// Nil unless each of the missing words is somewhere in the story.
    init?(for query: FuzzyQuery, missing: [FuzzyQuery.Term], in story: SearchedStory) {
        if query.words.count > 1, story.has(query.phrase, in: .text) {
            place = .text
            term = query.phrase
            rank = -1
        } else {
            var found: [(place: Place, word: FuzzyQuery.Term)] = []
            for word in missing {
                guard let place = Place.allCases.first(where: { story.has(word, in: $0) }) else { return nil }
                found.append((place, word))
            }
            // The word that was hardest to find is the one to explain.
            guard let furthest = found.max(by: { $0.place.rawValue < $1.place.rawValue }) else { return nil }
            place = furthest.place
            term = furthest.word
            rank = place.rawValue
        }
        self.story = story
    }

    /// The shortest text, tag or name that has the term, and the term's place in it. Of a long text it is a part.
    var evidence: (text: String, range: Range<Int>) {
        let matches = zip(story.texts(in: place), story.keys(in: place)).filter { $1.contains(text: term.bytes) }
        guard let (text, key) = matches.min(by: { $0.1.count < $1.1.count }) else { return ("", 0..<0) }
        let letters = String(decoding: key, as: UTF8.self).unicodeScalars.map(\.value)
        let range = term.range(in: letters) ?? 0..<0
        let start = max(0, range.lowerBound - Line.longestExcerpt / 2)
        let part = text.dropFirst(start).prefix(Line.longestExcerpt)
        return (String(part), range.lowerBound - start..<range.upperBound - start)
    }
}

/// All of a story that the filter searches, apart from its name.
struct SearchedStory {
    /// The name of each origin, and any later word in that.
    private static let originKeys: [StoryOrigin: [[UInt8]]] = Dictionary(
        uniqueKeysWithValues: StoryOrigin.allCases.map { origin in
            let words = origin.rawValue.split(separator: "-").dropFirst().map { Array($0.utf8) }
            return (origin, [Array(origin.rawValue.utf8)] + words)
        })

    let id: String
    let tags: [String]
    let origin: StoryOrigin
    let idKey: [UInt32]
    /// Nil until the story has been read.
    let entry: StoryIndex.Entry?

    func has(_ term: FuzzyQuery.Term, in place: MatchReason.Place) -> Bool {
        switch place {
        case .id: term.range(in: idKey) != nil
        case .tag: tags.contains(where: term.occurs)
        case .origin: originStarts(with: term)
        case .text: entry?.textKey.contains(text: term.bytes) ?? false
        case .className: entry?.classKey.contains(text: term.bytes) ?? false
        }
    }

    func texts(in place: MatchReason.Place) -> [String] {
        switch place {
        case .id: [id]
        case .tag: tags
        case .origin: [origin.rawValue]
        case .text: entry?.contents.texts ?? []
        case .className: entry?.contents.classes ?? []
        }
    }

    /// The search key of each of those texts, in UTF-8.
    func keys(in place: MatchReason.Place) -> [[UInt8]] {
        guard place == .text || place == .className else {
            return texts(in: place).map { Array(FuzzyQuery.folded($0).utf8) }
        }
        let lines = place == .text ? entry?.textKey : entry?.classKey
        return (lines ?? []).split(separator: UInt8(ascii: "\n")).map(Array.init)
    }

    /// Only the start of a word counts, or `view` would find every preview.
    private func originStarts(with term: FuzzyQuery.Term) -> Bool {
        Self.originKeys[origin]?.contains { $0.starts(with: term.bytes) } ?? false
    }
}
