import StoryboxDesign
import StoryboxSupport

/// A scene's records, with the frames and the family that they imply. Views are known by their indices.
struct RecordTree {
    let records: [ViewRecord]
    /// From the story's corner.
    let frames: [Rect]
    let parents: [Int?]
    let children: [[Int]]
    private let labels: [String?]

    init(_ records: [ViewRecord]) {
        self.records = records
        labels = records.firstLabels
        parents = records.parents
        children = parents.children
        frames = FrameReader(records, parents: parents, children: children).frames
    }

    /// The sibling that is drawn just before a view.
    func previous(of index: Int) -> Int? {
        guard let parent = parents[index], parent != index - 1 else { return nil }
        return sequence(first: index - 1) { parents[$0] }.first { parents[$0] == parent }
    }

    /// Whether it shows nothing and holds nothing, as a spacer does.
    func isBlank(_ index: Int) -> Bool {
        children[index].isEmpty
            && records[index].fields.allSatisfy {
                FrameFields.all.contains($0.name) || $0.name == ViewRecord.idField
            }
    }

    /// What a sentence calls a view, such as `UILabel "hi"`, `Padding around "Pay"` or `the text of UIButton "pay"`.
    func title(of index: Int) -> String {
        let record = records[index]
        guard record.kind == ViewRecord.partKind else { return title(ofView: index) }
        let owner = sequence(first: index) { parents[$0] }.first { records[$0].kind != ViewRecord.partKind }
        let noun = ["text", "symbol", "image"].first { record[$0] != nil }.map { "the \($0)" } ?? "a part"
        return owner.map { "\(noun) of \(title(ofView: $0))" } ?? noun
    }

    private func title(ofView index: Int) -> String {
        let record = records[index]
        if let label = record.label ?? record["symbol"] ?? record["image"] { return "\(record.kind) \(label)" }
        guard let inner = labels[index] else { return record.kind }
        if children[index].allSatisfy({ records[$0].kind == ViewRecord.partKind }) { return "\(record.kind) \(inner)" }
        return parents[index] == nil ? record.kind : "\(record.kind) around \(inner)"
    }
}
