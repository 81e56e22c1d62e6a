import StoryboxStory
import StoryboxSupport

/// The findings of many stories. An app's stories share views, as a table's and its cell's do, or the previews of one
/// view in several states. A flaw in such a view is reported once.
package struct MergedFindings {
    package struct StoryFinding {
        package let story: Story
        package let finding: Finding
        /// How many more findings with the same cause it stands for.
        package internal(set) var others: Int = 0
        /// The files that those lie in.
        package internal(set) var filesOfOthers: Set<String> = []

        var subject: Finding.Subject { finding.subject(in: story) }

        /// How far below the start of the story the view is written. It is endless for a view outside the story.
        fileprivate var linesIntoStory: Int {
            let lines = finding.location.line - story.location.line
            return finding.location.file == story.location.file && lines >= 0 ? lines : .max
        }
    }

    private var found: [StoryFinding] = []

    package init() {}

    package mutating func add(_ findings: [Finding], of story: Story) {
        found += findings.map { StoryFinding(story: story, finding: $0) }
    }

    /// Those of written stories, as they were added. Then those of the app's own, each once and in the story that is
    /// closest around it. Among these, what breaks a layout soonest comes first.
    package var entries: [StoryFinding] {
        let merged = Self.groupedBySubject(found.filter(\.story.comesFromApp)).compactMap(\.first)
        return found.filter { !$0.story.comesFromApp } + merged.sorted { $0.finding.isListed(before: $1.finding) }
    }

    /// Whether any finding is in one of an app's own stories, and is not accepted.
    package var concernsApp: Bool { found.contains { $0.story.comesFromApp && $0.finding.acceptedBecause == nil } }

    /// Each flaw that is not accepted, as all the findings of it. The most pressing comes first in each.
    var flaws: [[StoryFinding]] {
        Self.groupedBySubject(found.filter { $0.finding.acceptedBecause == nil })
    }

    mutating func remove(_ subjects: Set<Finding.Subject>) {
        found.removeAll { subjects.contains($0.subject) }
    }

    private static func groupedBySubject(_ findings: [StoryFinding]) -> [[StoryFinding]] {
        let closestFirst = findings.sorted { $0.linesIntoStory < $1.linesIntoStory }
        let ordered = closestFirst.sorted { $0.finding.isMorePressing(than: $1.finding) }
        let groups = Dictionary(grouping: ordered, by: \.subject)
        return ordered.map(\.subject).withoutRepeats().compactMap { groups[$0] }
    }
}
