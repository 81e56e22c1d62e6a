import StoryboxStory
import StoryboxSupport

/// When a run may write snapshots.
package enum RecordMode: String, CaseIterable, Sendable {
    case never, missing, failed, all

    /// Whether a snapshot that differs is replaced, and one whose variant is gone is removed.
    var acceptsChanges: Bool { self == .failed || self == .all }
}

/// How one story fared.
package struct StoryResult: Sendable {
    package enum Verdict: Sendable {
        case passed, recorded, failed
    }

    package let story: Story
    package internal(set) var verdict: Verdict = .passed
    /// Why it failed, line by line.
    package internal(set) var explanation: [String] = []
    package internal(set) var diagnostics: [Diagnostic] = []
    /// Where its code trapped. The snapshot has a stand-in there, which nobody should take for the view.
    package internal(set) var faults: [UnknownUse] = []
    /// How long it took to build, lay out and compare.
    package internal(set) var time: Duration = .zero
    /// The least mode that would make it pass; nil if recording would not help.
    package internal(set) var remedy: RecordMode?
    /// Whether it is a document whose snapshot an earlier release may have recorded.
    var mayHaveCanvasLayout: Bool = false
    /// Whether it passed only when laid out as its Xcode did, which is how earlier releases recorded documents.
    package internal(set) var passedAsSaved: Bool = false
    /// Whether its snapshot is still of format 1, which misses some changes.
    package internal(set) var hasOldFormat: Bool = false

    mutating func fail(with line: String, remedy: RecordMode? = nil) {
        verdict = .failed
        self.remedy = remedy ?? self.remedy
        explanation.append(line)
    }
}
