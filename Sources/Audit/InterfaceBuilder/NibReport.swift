import StoryboxCatalog
import StoryboxDesign
import StoryboxSystem

/// The findings in an app's Interface Builder files, where one view is often part of several stories.
package struct NibReport {
    package struct Entry {
        package let story: Story
        package let finding: Finding
        /// How many more errors of this rule in this file it stands for.
        package fileprivate(set) var others: Int = 0
    }

    private var found: [Entry] = []

    package init() {}

    package mutating func add(_ findings: [Finding], of story: Story) {
        found += findings.map { Entry(story: story, finding: $0) }
    }

    /// Each finding once, in the story that is closest around it. What breaks a layout soonest comes first.
    package var entries: [Entry] {
        found.sorted { $0.distance < $1.distance }.once(\.finding).sorted { $0.finding.isListed(before: $1.finding) }
    }

    /// Every broken layout, and one error for each file and other rule. Other notes are left to the totals.
    package var digest: [Entry] {
        var lines: [Entry] = []
        var indices: [[String?]: Int] = [:]
        for entry in entries where entry.finding.acceptedBecause == nil {
            let finding = entry.finding
            let group = [
                finding.location.file, finding.rule.rawValue,
                finding.rule == .missingString ? finding.overrides.locale : nil,
            ]
            if finding.rule.isAboutRoom || (finding.rule == .conflict && finding.fails) {
                lines.append(entry)
            } else if finding.fails, let index = indices[group] {
                lines[index].others += 1
            } else if finding.fails {
                indices[group] = lines.count
                lines.append(entry)
            }
        }
        return lines
    }
}

extension NibReport.Entry {
    /// In lines, from the start of the story to the view.
    fileprivate var distance: Int {
        let lines = finding.location.line - story.location.line
        return finding.location.file == story.location.file && lines >= 0 ? lines : .max
    }
}

extension Array {
    /// Keeps the weightiest finding of each view and rule. Text that is truncated, then cut off and then runs into its
    /// neighbour has one flaw: too little room.
    func once(_ finding: (Element) -> Finding) -> [Element] {
        var seen: Set<Finding.Topic> = []
        return sorted { finding($0).weight.lexicographicallyPrecedes(finding($1).weight) }
            .filter { seen.insert(finding($0).topic).inserted }
    }
}

extension AuditRule {
    package var isAboutRoom: Bool { [.truncated, .clipped, .overlap].contains(self) }
}

extension Finding {
    fileprivate struct Topic: Hashable {
        let rule: AuditRule?
        let location: SourceLocation
        let detail: String
        let isAccepted: Bool
    }

    fileprivate var topic: Topic {
        Topic(
            rule: rule.isAboutRoom ? nil : rule, location: location, detail: detail, isAccepted: acceptedBecause != nil)
    }

    private var ruleIndex: Int { AuditRule.allCases.firstIndex(of: rule) ?? 0 }
    fileprivate var weight: [Int] { [fails ? 0 : 1] + overrides.harshness + [ruleIndex] }

    fileprivate func isListed(before other: Finding) -> Bool {
        guard rank == other.rank else { return rank.lexicographicallyPrecedes(other.rank) }
        return (location.file, location.line) < (other.location.file, other.location.line)
    }

    private var rank: [Int] { [fails ? 0 : 1] + (rule.isAboutRoom ? [0] + overrides.harshness : [1, ruleIndex]) }
}
