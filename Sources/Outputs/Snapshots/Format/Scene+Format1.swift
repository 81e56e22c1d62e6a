import StoryboxChanges
import StoryboxDesign
import StoryboxScene
import StoryboxSupport

// Snapshots of format 1 are compared with these lines, so they must never change.

extension Scene {
    /// A line for each view, indented by its depth.
    /// - Parameter dimsPlaceholders: Whether a placeholder has the colour that it is drawn in, as earlier releases stored it.
    func linesOfFormat1(dimsPlaceholders: Bool = false) -> [String] {
        var lines: [String] = []
        var writer = LineWriter(dimsPlaceholders: dimsPlaceholders)
        root.visitViews { node, depth in
            node.write(to: &writer, depth: depth)
            lines.append(writer.takeLine())
        }
        return lines
    }
}

/// Builds a line in one reused buffer. A run writes hundreds of thousands of them.
private struct LineWriter {
    private let dimsPlaceholders: Bool
    private var bytes: [UInt8] = []

    init(dimsPlaceholders: Bool) {
        self.dimsPlaceholders = dimsPlaceholders
    }

    func color(of text: TextContent) -> String { (dimsPlaceholders ? text.ink : text.color).hex }

    mutating func add(_ text: String) {
        var text = text
        text.withUTF8 { bytes += $0 }
    }

    /// Adds ` name=value`, or nothing without a value.
    mutating func add(_ name: String, _ value: String?) {
        guard let value else { return }
        bytes.append(UInt8(ascii: " "))
        add(name)
        bytes.append(UInt8(ascii: "="))
        add(value)
    }

    mutating func takeLine() -> String {
        defer { bytes.removeAll(keepingCapacity: true) }
        return String(decoding: bytes, as: UTF8.self)
    }
}

extension SceneNode {
    fileprivate func write(to line: inout LineWriter, depth: Int) {
        for _ in 0..<depth { line.add("  ") }
        line.add(kind.printable)
        line.add("id", id?.quoted)
        line.add("frame", frame.x.compact)
        for number in [frame.y, frame.width, frame.height] { line.add("," + number.compact) }
        line.add("background", background?.hex)
        line.add("border", border.map { "\($0.width.compact),\($0.color.hex)" })
        line.add("radius", cornerRadius > 0 ? cornerRadius.compact : nil)
        line.add("opacity", opacity < 1 ? opacity.compact : nil)
        let text = text
        if let text {
            let setting = text.setting
            let font = setting.font
            let slant = font.isItalic ? " italic" : ""
            line.add("color", line.color(of: text))
            line.add("font", "\(font.family) \(font.size.compact) \(font.weight.rawValue)\(slant)".quoted)
            line.add("align", text.alignment.rawValue)
            line.add("text", setting.text.quoted)
            line.add("lines", setting.lines == [setting.text] ? nil : setting.lines.joined(separator: "\n").quoted)
        }
        var marks: [String] = []
        collectMarks(besides: text, for: line, into: &marks)
        line.add("shows", marks.isEmpty ? nil : marks.joined(separator: "; ").quoted)
    }

    /// Describes what else the view and its parts draw, such as a switch's knob. Parts are listed without their frames,
    /// since a later release may build a control differently.
    private func collectMarks(besides main: TextContent?, for line: LineWriter, into marks: inout [String]) {
        if isPart, let background { marks.append("fill \(background.hex)") }
        if let mark = contentMark(besides: main, for: line) { marks.append(mark) }
        for index in children.indices where children[index].isPart {
            children[index].collectMarks(besides: main, for: line, into: &marks)
        }
    }

    /// Nil for no content, and for the view's main text, which has fields of its own.
    private func contentMark(besides main: TextContent?, for line: LineWriter) -> String? {
        switch content {
        case nil:
            return nil
        case .text(let text):
            return text == main ? nil : "text \(text.setting.text) \(line.color(of: text))"
        case .symbol(let symbol):
            let mirroring = symbol.isMirrored ? " mirrored" : ""
            return "symbol \(symbol.name)\(mirroring) \(symbol.color.hex)"
        case .picture(let picture):
            return "image \(picture.label)"
        case .gauge(let gauge):
            return """
                \(gauge.style.rawValue) \(gauge.value.compact) \(gauge.direction.rawValue) \
                \(gauge.fillColor.hex) \(gauge.trackColor.hex)
                """
        case .gradient(let gradient):
            return "gradient \(gradient.snapshotText)"
        case .shape(let shape):
            let pen = shape.pen.map { "stroke \($0.width.compact)" } ?? "fill"
            return "path \(pen) \(shape.paint.typicalColor.hex) \(shape.path.svg)"
        }
    }
}

extension GradientContent {
    /// Its colours at the corners and the centre, in which any change to the ramp shows.
    fileprivate var snapshotText: String {
        let unitSquare = Rect(x: 0, y: 0, width: 1, height: 1)
        let samples = [
            Point(x: 0, y: 0), Point(x: 1, y: 0), Point(x: 0.5, y: 0.5), Point(x: 0, y: 1), Point(x: 1, y: 1),
        ]
        return samples.map { color(at: $0, in: unitSquare).hex }.joined(separator: " ")
    }
}
