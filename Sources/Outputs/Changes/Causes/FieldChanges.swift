import StoryboxSupport

/// What has changed in one view besides its frame.
struct FieldChanges {
    /// These follow from a view's size, its text and its font.
    private static let derivedFields: Set<String> = ["lines", "pitch", "truncated", "path"]
    /// These are cut to fit a view's size, so they may change with that or by themselves.
    private static let fittedFields: Set<String> = ["radius", "effects"]
    /// A change to one of these accounts for one of size.
    private static let sizingFields: Set<String> = [
        "text", "font", "styles", "pitch", "lines", "symbol", "image", "stand-in", "content", "shows",
    ]
    private static let longestValue = 80

    /// What was edited, as far as can be told.
    private(set) var edits: [String] = []
    /// How its text has broken into lines since. A reader must hear of that, though it follows from something else.
    private(set) var wrapping: [String] = []

    private(set) var explainsSize: Bool = false

    init(at index: Int, in trees: PairedTrees) {
        let new = trees.new.records[index]
        let old = trees.oldIndices[index].map { trees.old.records[$0] } ?? new
        var names = new.differences(from: old).filter { name in
            !FrameFields.all.contains(name) && !ViewRecord.sceneFields.contains(name)
        }
        let isResized = trees.isResized(index)
        if isResized { names.removeAll { Self.fittedFields.contains($0) && Self.isFitted($0, at: index, in: trees) } }
        guard isResized || names.contains(where: { !Self.derivedFields.contains($0) }) else {
            edits = names.map { Self.phrase(for: $0, from: old, to: new) }
            return
        }
        let own = names.filter { !Self.derivedFields.contains($0) || ($0 == "pitch" && Self.keepsLines(old, new)) }
        explainsSize = own.contains(where: Self.sizingFields.contains)
        edits = own.map { Self.phrase(for: $0, from: old, to: new) }
        wrapping = Self.wrapping(from: old, to: new)
    }

    /// Such as `color #000000ff → #ff0000ff`.
    static func phrase(for name: String, from old: ViewRecord, to new: ViewRecord) -> String {
        guard name != "content" else { return "its image has other contents" }
        var (before, after) = excerpts(old.words(for: name), new.words(for: name))
        if before.asItLooks == after.asItLooks {
            before = before.revealingInvisibles
            after = after.revealingInvisibles
        }
        return "\(name) \(before) → \(after)"
    }

    /// Long values, each from shortly before where they part.
    private static func excerpts(_ first: String, _ second: String) -> (String, String) {
        guard max(first.count, second.count) > longestValue else { return (first, second) }
        let skipped = max(0, zip(first, second).prefix(while: ==).count - longestValue / 4)
        func excerpt(of value: String) -> String {
            let rest = value.dropFirst(skipped)
            return (skipped > 0 ? "…" : "") + rest.prefix(longestValue) + (rest.count > longestValue ? "…" : "")
        }
        return (excerpt(of: first), excerpt(of: second))
    }

    /// Whether a field has only kept up with the view's size: a capsule's radius, or a path to clip or mask with.
    private static func isFitted(_ name: String, at index: Int, in trees: PairedTrees) -> Bool {
        guard let oldIndex = trees.oldIndices[index] else { return false }
        let sides = [(tree: trees.old, index: oldIndex), (tree: trees.new, index: index)]
        guard name == "radius" else {
            let effects = sides.map { ($0.tree.records[$0.index][name] ?? "").dropFirst().split(separator: "; ") }
            return effects[0].elementsEqual(effects[1]) { before, after in
                before == after || ["clip ", "mask "].contains { before.hasPrefix($0) && after.hasPrefix($0) }
            }
        }
        return sides.allSatisfy { tree, index in
            let size = tree.frames[index].size
            return PairedTrees.areAlike(
                tree.records[index][name].flatMap({ Double($0) }) ?? 0, min(size.width, size.height) / 2)
        }
    }

    /// Whether only the distance between the lines differs, and not their font or their number.
    private static func keepsLines(_ old: ViewRecord, _ new: ViewRecord) -> Bool {
        old["font"] == new["font"] && old["pitch"] != nil && new["pitch"] != nil
    }

    private static func wrapping(from old: ViewRecord, to new: ViewRecord) -> [String] {
        var phrases: [String] = []
        if old.lineCount != new.lineCount {
            phrases.append("has \(new.lineCount.counting("line")), not \(old.lineCount)")
        }
        if old["truncated"] != new["truncated"] {
            phrases.append(new["truncated"] == nil ? "is no longer truncated" : "is now truncated")
        } else if new["truncated"] != nil, old["text"] == new["text"], old["font"] == new["font"],
            old["lines"] != new["lines"]
        {
            phrases.append(phrase(for: "lines", from: old, to: new))
        }
        return phrases
    }
}

extension ViewRecord {
    /// A text has no field for its usual role.
    fileprivate func words(for name: String) -> String {
        self[name] ?? (name == "role" && self["text"] != nil ? "text" : "none")
    }

    fileprivate var lineCount: Int {
        let lines = (self["lines"] ?? self["text"]).flatMap { try? DataValue(json: $0) }?.string ?? ""
        return 1 + lines.utf8.count { $0 == UInt8(ascii: "\n") }
    }
}
