/// How many of the stories have been read.
package struct IndexProgress: Equatable, Sendable {
    package var done: Int
    package var total: Int

    package init(done: Int, total: Int) {
        self.done = done
        self.total = total
    }

    var isUnderWay: Bool { done < total }
}

/// What has been read since the last update.
package struct IndexUpdate: Equatable, Sendable {
    /// By story id.
    package var contents: [String: StoryContents]
    package var progress: IndexProgress

    package init(contents: [String: StoryContents] = [:], progress: IndexProgress) {
        self.contents = contents
        self.progress = progress
    }
}

/// The contents of the stories that have been read. After a reload, an entry serves until a newer one replaces it.
final class StoryIndex: ComparedByIdentity {
    struct Entry {
        let contents: StoryContents
        let textKey: [UInt8]
        let classKey: [UInt8]
    }

    /// By story id.
    let entries: [String: Entry]
    let progress: IndexProgress

    init(entries: [String: Entry] = [:], progress: IndexProgress = IndexProgress(done: 0, total: 0)) {
        self.entries = entries
        self.progress = progress
    }

    func adding(_ update: IndexUpdate) -> StoryIndex {
        let added = update.contents.mapValues {
            Entry(contents: $0, textKey: Array($0.textKey.utf8), classKey: Array($0.classKey.utf8))
        }
        return StoryIndex(entries: entries.merging(added) { _, newer in newer }, progress: update.progress)
    }
}
