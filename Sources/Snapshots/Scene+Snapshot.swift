import StoryboxDesign
import StoryboxScene
import StoryboxSystem

// Stored snapshots are compared with these lines. A change to them needs a new format version and a migration.

extension Scene {
    /// A line for each view, indented by its depth.
    var snapshotLines: [String] {
        var lines: [String] = []
        root.visitViews { lines.append(String(repeating: "  ", count: $1) + $0.snapshotLine) }
        return lines
    }
}

extension SceneNode {
    fileprivate var snapshotLine: String {
        var line = kind.printable
        line.reserveCapacity(200)
        func add(_ name: String, _ value: String?) {
            guard let value else { return }
            line += " "
            line += name
            line += "="
            line += value
        }
        add("id", id?.quoted)
        add("frame", "\(frame.x.compact),\(frame.y.compact),\(frame.width.compact),\(frame.height.compact)")
        add("background", background?.hex)
        add("border", border.map { "\($0.width.compact),\($0.color.hex)" })
        add("radius", cornerRadius > 0 ? cornerRadius.compact : nil)
        add("opacity", opacity < 1 ? opacity.compact : nil)
        if let text {
            let (setting, font) = (text.setting, text.setting.font)
            add("color", text.color.hex)
            add(
                "font",
                "\(font.family) \(font.size.compact) \(font.weight.rawValue)\(font.isItalic ? " italic" : "")".quoted)
            add("align", text.alignment.rawValue)
            add("text", setting.text.quoted)
            add("lines", setting.lines == [setting.text] ? nil : setting.lines.joined(separator: "\n").quoted)
        }
        let marks = marks(besides: text)
        add("shows", marks.isEmpty ? nil : marks.joined(separator: "; ").quoted)
        return line
    }

    /// What else the view and its parts draw. Parts have no frames here, since how a control is built may change.
    private func marks(besides main: TextContent?) -> [String] {
        let own: String? =
            switch content {
            case nil: nil
            case .text(let text): text == main ? nil : "text \(text.setting.text) \(text.color.hex)"
            case .symbol(let symbol): "symbol \(symbol.name)\(symbol.isMirrored ? " mirrored" : "") \(symbol.color.hex)"
            case .picture(let picture): "image \(picture.label)"
            case .gauge(let gauge):
                "\(gauge.style.rawValue) \(gauge.value.compact) \(gauge.direction.rawValue) \(gauge.fillColor.hex) \(gauge.trackColor.hex)"
            case .gradient(let gradient): "gradient \(gradient.snapshotText)"
            }
        let fill = isPart ? background.map { "fill \($0.hex)" } : nil
        return [fill, own].compactMap { $0 } + children.filter(\.isPart).flatMap { $0.marks(besides: main) }
    }
}

extension GradientContent {
    /// Its colours at the corners and the centre, which any change to the ramp shows in.
    fileprivate var snapshotText: String {
        let unit = Rect(x: 0, y: 0, width: 1, height: 1)
        return [(0, 0), (1, 0), (0.5, 0.5), (0, 1), (1, 1)].map { color(at: Point(x: $0, y: $1), in: unit).hex }.joined(
            separator: " ")
    }
}

extension String {
    fileprivate var quoted: String { JSONOutput.string(self).text }
}
