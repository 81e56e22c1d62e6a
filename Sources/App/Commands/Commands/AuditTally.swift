import StoryboxAudit
import StoryboxStory
import StoryboxSupport

/// The counts with which an audit ends.
struct AuditTally {
    /// More than a team would mend before it switches the audit on.
    static let manyErrors: Int = 20

    private let unaccepted: [Finding]
    private let acceptedCount: Int

    init(_ findings: [Finding]) {
        unaccepted = findings.filter { $0.acceptedBecause == nil }
        acceptedCount = findings.count - unaccepted.count
    }

    var unacceptedCount: Int { unaccepted.count }
    var errorCount: Int { unaccepted.count(where: \.fails) }

    /// A line for each severity that has findings, such as `errors: 3 truncated, 40 fixed-font`.
    var totalsByRule: [String] {
        [Finding.Severity.error, .note].compactMap { severity in
            let counted = unaccepted.filter { $0.severity == severity }
            return counted.isEmpty ? nil : "\(severity.rawValue)s: \(counted.countsByRule)"
        }
    }

    /// Such as `audited 2 stories: 1 error, 3 notes, 0 accepted`.
    /// - Parameter knownCount: How many findings the baseline has already. Nil without one.
    func summary(storyCount: Int, knownCount: Int?) -> String {
        let new = knownCount == nil ? "" : "new "
        var counts = [
            errorCount.counting("\(new)error"), (unacceptedCount - errorCount).counting("\(new)note"),
            "\(acceptedCount) accepted",
        ]
        if let knownCount { counts.append("\(knownCount) in the baseline") }
        return "audited \(storyCount.counting("story", "stories")): \(counts.joined(separator: ", "))"
    }
}

extension [Finding] {
    /// Such as `3 truncated, 40 fixed-font`.
    var countsByRule: String {
        let totals = AuditRule.allCases.compactMap { rule in
            let total = count { $0.rule == rule }
            return total > 0 ? "\(total) \(rule.rawValue)" : nil
        }
        return totals.joined(separator: ", ")
    }
}
