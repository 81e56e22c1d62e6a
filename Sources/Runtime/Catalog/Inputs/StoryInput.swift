import StoryboxSupport

/// A piece of a file that stories can be made from, such as a Swift type or a whole document.
///
/// One piece can use another only by naming it. So words alone, with nothing run, tell what an edit cannot reach.
package struct StoryInput: Sendable {
    /// A hash of its text, and of anything else in its file that decides what it means.
    let digest: UInt64
    /// The hashes of the names by which others use it. Nil if they can do so without naming it, as with an operator.
    let names: [UInt64]?
    /// The hashes of its words.
    let mentions: Set<UInt64>
    /// Whether it can read any file of the project.
    package var readsFiles: Bool = false

    /// - Parameters:
    ///   - setting: What else decides its meaning, such as its file's imports.
    ///   - names: Nil if it can be used without being named.
    package init(text: String, setting: String = "", names: [String]?) {
        digest = text.utf8.stableHash ^ setting.utf8.stableHash
        self.names = names?.flatMap(\.wordHashes)
        mentions = Set(text.wordHashes)
    }

    package func mentions(anyOf words: [String]) -> Bool { words.contains { mentions.contains($0.utf8.stableHash) } }
}

extension String {
    /// Without the underscores that they start with, since `_count` is the storage of `count`.
    fileprivate var wordHashes: [UInt64] {
        Array(utf8).split { !$0.isPartOfWord }.map { word in word.drop { $0 == UInt8(ascii: "_") }.stableHash }
    }
}

extension UInt8 {
    fileprivate var isPartOfWord: Bool {
        switch self {
        case UInt8(ascii: "a")...UInt8(ascii: "z"), UInt8(ascii: "A")...UInt8(ascii: "Z"): true
        case UInt8(ascii: "0")...UInt8(ascii: "9"), UInt8(ascii: "_"), 0x80...: true
        default: false
        }
    }
}
