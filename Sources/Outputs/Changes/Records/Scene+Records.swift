import StoryboxDesign
import StoryboxDrawing
import StoryboxPlatform
import StoryboxScene
import StoryboxSupport

// Stored snapshots are compared with these records. A change to them needs a new format version and a migration.

extension Scene {
    /// A record for each view, and for each part that can be seen or heard, parents first and from back to front.
    package var records: [ViewRecord] {
        var records = ViewRecorder(of: root, direction: traits.direction).records
        records[0].add("screen", isScreen ? "true" : nil)
        records[0].add("backdrop", backdrop.hex)
        records[0].add(
            FrameFields.direction, traits.direction == .rightToLeft ? Direction.rightToLeft.rawValue : nil)
        return records
    }
}

/// Writes down a tree of views.
private struct ViewRecorder {
    private let direction: Direction
    /// Without their frames.
    private var looks: [ViewRecord] = []
    private var frames: [Rect] = []

    init(of root: SceneNode, direction: Direction) {
        self.direction = direction
        add(root, depth: 0, isVisible: true)
    }

    var records: [ViewRecord] { FrameWriter(looks, frames: frames, direction: direction).records }

    /// - Parameter isVisible: False within a view that is wholly transparent. Such views only take up room.
    private mutating func add(_ node: SceneNode, depth: Int, isVisible: Bool) {
        var record = ViewRecord(
            depth: depth, kind: node.isPart ? ViewRecord.partKind : node.kind.asWord, path: node.path)
        if isVisible { record.add("opacity", node.opacity < 1 ? node.opacity.fine : nil) }
        let isVisible = isVisible && node.opacity > 0
        if isVisible {
            addBox(of: node, to: &record)
            if let content = node.content { record.add(content, direction: direction) }
            record.add("effects", node.effects.isEmpty ? nil : node.effects.map(words).joined(separator: "; ").quoted)
            record.addSpeech(of: node)
        }
        // A part that only holds others is how this release builds a control, and the next may do without it.
        let isRecorded = !node.isPart || !record.fields.isEmpty || depth == 0
        if isRecorded {
            let name = node.hasGeneratedID ? node.origins.givenName : node.id
            if let name { record.fields.insert(ViewRecord.Field(ViewRecord.idField, name.quoted), at: 0) }
            looks.append(record)
            frames.append(node.frame)
        }
        for index in node.children.indices {
            add(node.children[index], depth: isRecorded ? depth + 1 : depth, isVisible: isVisible)
        }
    }

    private func addBox(of node: SceneNode, to record: inout ViewRecord) {
        record.add("background", node.background?.hex)
        record.add("border", node.border.map { "\($0.width.compact),\($0.color.hex)" })
        record.add("radius", node.cornerRadius > 0 ? node.cornerRadius.compact : nil)
        record.add("overflow", node.overflow == .visible ? nil : node.overflow.rawValue)
    }

    private func words(for effect: SceneEffect) -> String {
        switch effect {
        case .transform(let matrix): return matrix.words
        case .blur(let radius): return "blur \(radius.compact)"
        case .blend(let mode): return "blend \(mode)"
        case .clip(let path): return "clip \(path.svg.abridged)"
        case .shadow(let color, let radius, let offset):
            return "shadow \(color.hex) radius \(radius.compact) offset \(offset.x.compact),\(offset.y.compact)"
        case .mask(let mask):
            let lines = ViewRecorder(of: mask, direction: direction).records.map(\.line)
            return "mask \(lines.joined(separator: ", ").abridged)"
        }
    }
}

extension ViewRecord {
    /// What VoiceOver says, and the order that it says it in, follow from these and from the frames.
    fileprivate mutating func addSpeech(of node: SceneNode) {
        let accessibility = node.accessibility
        // Nearly every text has the role of one, so it is the exception that is written.
        let usualRole: Accessibility.Role? = if case .text = node.content { .text } else { nil }
        add("role", accessibility.role == usualRole ? nil : accessibility.role?.rawValue ?? "silent")
        add("label", accessibility.label?.quoted)
        add("value", accessibility.value?.quoted)
        add("hint", accessibility.hint?.quoted)
        add("priority", accessibility.sortPriority == 0 ? nil : accessibility.sortPriority.fine)
        let traits = [
            accessibility.isEnabled ? nil : "disabled",
            accessibility.isSelected ? "selected" : nil,
            accessibility.isHeader ? "header" : nil,
            accessibility.isSecure ? "secure" : nil,
            accessibility.isLink ? "link" : nil,
            accessibility.isOneElement ? accessibility.ignoresChildren ? "alone" : "combined" : nil,
            accessibility.isHidden ? "hidden" : nil,
            node.roles.contains(.tableRow) ? "row" : nil,
        ].compactMap(\.self)
        add("traits", traits.isEmpty ? nil : traits.joined(separator: ","))
    }
}

extension AffineMatrix {
    /// A plain rotation is told in degrees.
    fileprivate var words: String {
        guard abs(a - d) + abs(b + c) + abs(a * d - b * c - 1) < 1e-9 else { return svg }
        let degrees = Double.angle(x: a, y: b) * 180 / .pi
        return "rotation \(degrees.fine)° offset \(offset.x.compact),\(offset.y.compact)"
    }
}
