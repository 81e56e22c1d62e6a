import StoryboxStory
import StoryboxSupport

/// The flaws that a project had when its team switched the audit on. A flaw that it has twice is listed twice.
package struct Baseline: Equatable, Sendable {
    package struct Comparison {
        /// The findings that are new or have got worse, and those that are accepted.
        package let remaining: MergedFindings
        package let knownCount: Int
        /// The entries that nothing was found for.
        package let unused: [BaselineEntry]
    }

    /// The options that narrowed the run which recorded it, such as `--story 'Cart/*'`. Nil for the whole project.
    package let selection: String?
    package let entries: [BaselineEntry]

    package func compare(with findings: MergedFindings) -> Comparison {
        var pool = EntryPool(entries)
        let flaws = findings.flaws.sorted { first, second in
            guard let first = first.first, let second = second.first else { return false }
            return first.finding.precedesInSource(second.finding)
        }
        var open = flaws.map { (subject: $0.first?.subject, entries: $0.spellings) }
        var known: Set<Finding.Subject> = []
        // What is unchanged takes its entry first, so that a new flaw like it cannot.
        let tests: [(BaselineEntry, BaselineEntry) -> Bool] = [{ $0.isSame(as: $1) }, { $0.covers($1) }]
        for test in tests {
            open = open.filter { flaw in
                guard let subject = flaw.subject, pool.take(for: flaw.entries, where: test) else { return true }
                known.insert(subject)
                return false
            }
        }
        // The entry of a flaw that has got worse is no sign that anything was mended.
        for flaw in open { _ = pool.take(for: flaw.entries) { $0.isAbout($1) } }

        var remaining = findings
        remaining.remove(known)
        return Comparison(remaining: remaining, knownCount: known.count, unused: pool.entries.inFileOrder)
    }
}

extension Baseline {
    /// - Parameter kept: Earlier entries that this run could not check.
    package init(recording findings: MergedFindings, keeping kept: [BaselineEntry] = [], selection: String?) {
        self.init(selection: selection, entries: (findings.flaws.compactMap(\.baselineEntry) + kept).inFileOrder)
    }
}

/// The entries that no flaw has taken yet.
private struct EntryPool {
    /// By each name or id that they can be known by.
    private var indicesByKey: [String: [Int]] = [:]
    /// Nil where one has been taken.
    private var slots: [BaselineEntry?]

    init(_ entries: [BaselineEntry]) {
        slots = entries
        for (index, entry) in entries.enumerated() {
            for key in [entry.id ?? entry.name] + entry.otherNames { indicesByKey[key, default: []].append(index) }
        }
    }

    var entries: [BaselineEntry] { slots.compactMap(\.self) }

    /// Removes an entry that passes the test with one of a flaw's spellings. Returns whether there was one.
    mutating func take(for spellings: [BaselineEntry], where test: (BaselineEntry, BaselineEntry) -> Bool) -> Bool {
        for flaw in spellings {
            let candidates = [flaw.id, flaw.name].compactMap(\.self).flatMap { indicesByKey[$0] ?? [] }
            guard let index = candidates.first(where: { slots[$0].map { test($0, flaw) } ?? false }) else { continue }
            slots[index] = nil
            return true
        }
        return false
    }
}

extension [BaselineEntry] {
    /// An order that depends on nothing but the entries, so that moving a view changes no line of the file.
    fileprivate var inFileOrder: [BaselineEntry] {
        func key(_ entry: BaselineEntry) -> [String] {
            let gravity = [entry.condition.rawValue, "\(entry.isMinor)", "\(entry.isInDoubt)"]
            return [entry.file, entry.rule.rawValue, entry.name, entry.id ?? ""] + gravity + entry.otherNames
        }
        return sorted { key($0).lexicographicallyPrecedes(key($1)) }
    }
}
