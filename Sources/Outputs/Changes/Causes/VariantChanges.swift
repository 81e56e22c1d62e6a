import StoryboxCanvas
import StoryboxSupport

/// The variants of a story in which the same things changed.
package struct VariantChanges: Sendable {
    package private(set) var variants: [String]
    /// As they are in the first of those.
    package let changes: SceneChanges

    /// Gathers the variants that have the same causes, in the order given. Those with none are left out.
    package static func grouping(_ variants: [(name: String, changes: SceneChanges)]) -> [VariantChanges] {
        var groups: [VariantChanges] = []
        for (name, changes) in variants where !changes.causes.isEmpty {
            let sentences = changes.causes.map(\.sentence)
            if let index = groups.firstIndex(where: { $0.changes.causes.map(\.sentence) == sentences }) {
                groups[index].variants.append(name)
            } else {
                groups.append(VariantChanges(variants: [name], changes: changes))
            }
        }
        return groups
    }

    /// A sentence for each cause, up to a limit, and then how many more there are.
    package func sentences(atMost limit: Int) -> [String] {
        let shown = changes.causes.prefix(limit).map(\.sentence.printable)
        let unshown = changes.causes.count - shown.count
        let rest = unshown > 0 ? "and \(unshown.counting("more change"))" : changes.followersInWords
        return shown + [rest].compactMap(\.self)
    }
}

extension [VariantChanges] {
    /// A heading for each group, with its sentences indented below it.
    /// - Parameter picture: Lines to show before the sentences of the first group.
    package func lines(illustratedBy picture: [String] = []) -> [String] {
        enumerated().flatMap { index, group in
            // The later variants of a story usually repeat the changes of the first, so they list fewer.
            let sentences = group.sentences(atMost: index == 0 ? 8 : 2)
            let body = index == 0 && !picture.isEmpty ? picture + [""] + sentences : sentences
            return ["\(group.variants.joined(separator: ", ").printable):"] + body.map { $0.isEmpty ? "" : "  " + $0 }
        }
    }
}

/// Two pictures in cells, with a gap between them.
package func sideBySide(_ left: [String], _ right: [String]) -> [String] {
    let leftWidth = (left.map(\.cellWidth).max() ?? 0) + 4
    return (0..<max(left.count, right.count)).map { row in
        let leftLine = row < left.count ? left[row] : ""
        let rightLine = row < right.count ? right[row] : ""
        guard !rightLine.isEmpty else { return leftLine }
        return leftLine + String(repeating: " ", count: leftWidth - leftLine.cellWidth) + rightLine
    }
}

extension Array {
    /// The variant called `default` comes first, since the others are told as differences from it.
    package func defaultFirst(by name: (Element) -> String) -> [Element] {
        filter { name($0) == "default" } + filter { name($0) != "default" }
    }
}
