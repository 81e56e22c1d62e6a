import StoryboxDesign
import StoryboxDrawing
import StoryboxScene
import StoryboxSupport

// Stored snapshots are compared with these records. A change to them needs a new format version and a migration.

extension Scene {
    /// A record for each view, and for each part that can be seen or heard, parents first and from back to front.
    package var records: [ViewRecord] {
        var recorder = ViewRecorder(direction: traits.direction)
        var top = RelativeFrames(in: .zero, direction: .leftToRight)
        recorder.add(root, depth: 0, among: &top)
        var records = recorder.records
        records[0].add("screen", isScreen ? "true" : nil)
        records[0].add("backdrop", backdrop.hex)
        records[0].add(
            RelativeFrames.directionField, traits.direction == .rightToLeft ? Direction.rightToLeft.rawValue : nil)
        return records
    }
}

/// Writes down a tree of views.
struct ViewRecorder {
    let direction: Direction
    private(set) var records: [ViewRecord] = []

    init(direction: Direction) {
        self.direction = direction
    }

    mutating func add(_ node: SceneNode, depth: Int, among siblings: inout RelativeFrames) {
        var look = ViewRecord(depth: depth, kind: node.kind, path: node.path)
        addBox(of: node, to: &look)
        if let content = node.content { look.add(content, direction: direction) }
        look.add("effects", node.effects.isEmpty ? nil : node.effects.map(words).joined(separator: "; ").quoted)
        look.addSpeech(of: node)
        // A part that only holds others is how this release builds a control, and the next may do without it.
        guard !node.isPart || !look.fields.isEmpty || depth == 0 else {
            for index in node.children.indices { add(node.children[index], depth: depth, among: &siblings) }
            return
        }

        var record = ViewRecord(
            depth: depth, kind: node.isPart ? ViewRecord.partKind : node.kind.asWord, path: node.path)
        record.add(ViewRecord.idField, (node.hasGeneratedID ? node.origins.givenName : node.id)?.quoted)
        siblings.write(node.frame, to: &record)
        record.fields += look.fields
        records.append(record)
        var children = RelativeFrames(in: node.frame, direction: direction)
        for index in node.children.indices { add(node.children[index], depth: depth + 1, among: &children) }
    }

    private func addBox(of node: SceneNode, to record: inout ViewRecord) {
        record.add("background", node.background?.hex)
        record.add("border", node.border.map { "\($0.width.compact),\($0.color.hex)" })
        record.add("radius", node.cornerRadius > 0 ? node.cornerRadius.compact : nil)
        record.add("opacity", node.opacity < 1 ? node.opacity.fine : nil)
        record.add("overflow", node.overflow == .visible ? nil : node.overflow.rawValue)
    }

    private func words(for effect: SceneEffect) -> String {
        switch effect {
        case .transform(let matrix): return matrix.svg
        case .blur(let radius): return "blur \(radius.compact)"
        case .blend(let mode): return "blend \(mode)"
        case .clip(let path): return "clip \(path.svg.abridged)"
        case .shadow(let color, let radius, let offset):
            return "shadow \(color.hex) radius \(radius.compact) offset \(offset.x.compact),\(offset.y.compact)"
        case .mask(let mask):
            var recorder = ViewRecorder(direction: direction)
            var top = RelativeFrames(in: .zero, direction: .leftToRight)
            recorder.add(mask, depth: 0, among: &top)
            return "mask \(recorder.records.map(\.line).joined(separator: ", ").abridged)"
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
        let traits = [
            accessibility.isEnabled ? nil : "disabled",
            accessibility.isSelected ? "selected" : nil,
            accessibility.isHeader ? "header" : nil,
            accessibility.isSecure ? "secure" : nil,
            accessibility.isOneElement ? "combined" : nil,
            accessibility.isHidden ? "hidden" : nil,
            node.roles.contains(.tableRow) ? "row" : nil,
        ].compactMap(\.self)
        add("traits", traits.isEmpty ? nil : traits.joined(separator: ","))
    }
}

extension String {
    private static let longestInFull = 72

    /// A long drawing is of no use to a reader, so a hash stands for its end.
    var abridged: String {
        utf8.count > Self.longestInFull ? "\(prefix(Self.longestInFull / 3))… #\(utf8.stableHash.brief)" : self
    }

    /// The name of an app's class can be any text.
    fileprivate var asWord: String {
        let isPlain = utf8.first.map { $0 >= UInt8(ascii: "A") && $0 != UInt8(ascii: "|") } == true
        return isPlain && utf8.allSatisfy { $0.isVisibleASCII && $0 != UInt8(ascii: "\"") } ? self : quoted
    }
}

extension UInt64 {
    /// Twelve hexadecimal digits of a hash.
    var brief: String { String(String(self | 1 << 63, radix: 16).suffix(12)) }
}

extension Double {
    /// With four decimals at most, for a fraction of a length: a hundredth of a screen is four points.
    var fine: String {
        // Adding zero takes the sign off a negative zero.
        let text = String((self * 1e4).rounded() / 1e4 + 0)
        return text.removingSuffix(".0") ?? text
    }
}
