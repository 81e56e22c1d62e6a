/// Which record of one scene is the same view as which of another. The pairs are in the order of both.
package struct ViewPairs {
    /// The search takes time and memory by the square of the views that differ. Beyond this many it goes by position.
    private static let mostToSearch = 4000

    package let pairs: [(old: Int, new: Int)]

    package init(old: [ViewRecord], new: [ViewRecord]) {
        let firm = Self.pairs(Self.identities(of: old)[...], Self.identities(of: new)[...])
        // Between the views that are plainly the same, one of the same kind is taken to have been edited.
        let oldKinds = old.map(\.kind)
        let newKinds = new.map(\.kind)
        var pairs: [(old: Int, new: Int)] = []
        var start = (old: 0, new: 0)
        for next in firm + [(old: old.count, new: new.count)] {
            pairs += Self.pairs(oldKinds[start.old..<next.old], newKinds[start.new..<next.new])
            pairs.append(next)
            start = (old: next.old + 1, new: next.new + 1)
        }
        self.pairs = pairs.dropLast()
    }

    /// Rows are alike but for their words, so a view with no label of its own goes by the first one within it.
    private static func identities(of records: [ViewRecord]) -> [String] {
        zip(records, records.firstLabels).map { record, label in record.kind + (label ?? "") }
    }

    /// The indices of a longest sequence that both have.
    private static func pairs(_ old: ArraySlice<String>, _ new: ArraySlice<String>) -> [(old: Int, new: Int)] {
        guard !old.isEmpty, !new.isEmpty else { return [] }
        let headCount = zip(old, new).prefix(while: ==).count
        let tailCount = zip(old.dropFirst(headCount).reversed(), new.dropFirst(headCount).reversed()).prefix(while: ==)
            .count
        let oldMiddle = old.dropFirst(headCount).dropLast(tailCount)
        let newMiddle = new.dropFirst(headCount).dropLast(tailCount)

        var removed: Set<Int> = []
        var added: Set<Int> = []
        if oldMiddle.count + newMiddle.count <= mostToSearch {
            for change in newMiddle.difference(from: oldMiddle) {
                switch change {
                case .remove(let offset, _, _): removed.insert(oldMiddle.startIndex + offset)
                case .insert(let offset, _, _): added.insert(newMiddle.startIndex + offset)
                }
            }
        } else {
            let alike = zip(oldMiddle.indices, newMiddle.indices).filter { old[$0] == new[$1] }
            removed = Set(oldMiddle.indices).subtracting(alike.map(\.0))
            added = Set(newMiddle.indices).subtracting(alike.map(\.1))
        }
        let kept = zip(old.indices.filter { !removed.contains($0) }, new.indices.filter { !added.contains($0) })
        return kept.map { (old: $0, new: $1) }
    }
}

extension [ViewRecord] {
    /// For each record, its own label or else the first of those within it.
    var firstLabels: [String?] {
        var labels = map(\.label)
        // Going backwards, this is the nearest label, with the least depth of any record from here to there.
        var next: (label: String, leastDepth: Int)?
        for index in indices.reversed() {
            let depth = self[index].depth
            if labels[index] == nil, let next, next.leastDepth > depth { labels[index] = next.label }
            next =
                labels[index].map { (label: $0, leastDepth: depth) }
                ?? next.map { ($0.label, Swift.min($0.leastDepth, depth)) }
        }
        return labels
    }
}
