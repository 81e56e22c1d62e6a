import StoryboxDesign
import StoryboxScene
import StoryboxSupport

extension Scene {
    /// The scene as an SVG document on one line, in which a unit is a point.
    /// - Parameter idPrefix: Keeps apart the ids of pictures that share a page.
    package func svg(title: String, idPrefix: String = "s") -> String {
        let root = unrolledRoot
        let bounds = root.paintedBounds
        var writer = SVGWriter(idPrefix: idPrefix, scale: traits.device.scale)
        writer.element("title", text: title)
        writer.box(bounds, ["fill": backdrop.svg])
        writer.draw(root)
        let viewBox = [bounds.x, bounds.y, bounds.width, bounds.height].map(\.compact).joined(separator: " ")
        return """
            <svg xmlns="http://www.w3.org/2000/svg" width="\(bounds.width.compact)" height="\(bounds.height.compact)" \
            viewBox="\(viewBox)" role="img" font-family="\(SVGWriter.systemFonts)">\(writer.markup)</svg>
            """
    }
}

extension SceneNode {
    /// The frame, and whatever reaches beyond it unclipped.
    var paintedBounds: Rect {
        let own = overflow == .visible ? children.reduce(frame) { $0.union($1.paintedBounds) } : frame
        return effects.reduce(own) { bounds, effect in
            switch effect {
            case .transform(let matrix): matrix.around(frame.origin).applied(to: bounds)
            case .clip, .mask: frame
            case .shadow, .blur, .blend: bounds
            }
        }
    }
}

extension RGBA {
    /// Older tools cannot read a colour of eight digits, so only a translucent one has them.
    var svg: String { alpha < 1 ? hex : String(hex.dropLast(2)) }
}

/// Writes views as SVG elements, back to front. Every value and text passes through one place that escapes it.
struct SVGWriter {
    typealias Attributes = KeyValuePairs<String, String?>

    let idPrefix: String
    /// Pixels per point.
    let scale: Double
    private(set) var markup = ""
    private var idCount = 0

    init(idPrefix: String, scale: Double) {
        self.idPrefix = idPrefix
        self.scale = scale
    }

    /// Paints as Core Animation does: the background, the content, the children, and the border over them all.
    mutating func draw(_ node: SceneNode) {
        guard node.opacity > 0 else { return }
        applying(node.effects[...], of: node) { $0.drawWithoutEffects(node) }
    }

    private mutating func drawWithoutEffects(_ node: SceneNode) {
        group(if: node.opacity < 1, ["opacity": node.opacity.compact]) { writer in
            if let background = node.background, background.alpha > 0 {
                writer.box(node.frame, radius: node.cornerRadius, ["fill": background.svg])
            }
            let clip = node.overflow == .visible ? nil : writer.defineClip(node.frame, radius: node.cornerRadius)
            writer.group(if: clip != nil, ["clip-path": clip]) { writer in
                if let content = node.content { writer.draw(content, in: node.frame, radius: node.cornerRadius) }
                for child in node.children { writer.draw(child) }
            }
            if let border = node.border { writer.draw(border, in: node.frame, radius: node.cornerRadius) }
        }
    }

    /// A stroke straddles its path, and a border lies inside its frame.
    mutating func draw(_ border: Border, in frame: Rect, radius: Double, dashes: String? = nil) {
        let width = min(border.width, frame.width / 2, frame.height / 2)
        guard width > 0 else { return }
        box(
            frame.inset(by: Insets(all: width / 2)), radius: radius - width / 2,
            ["fill": "none", "stroke": border.color.svg, "stroke-width": width.compact, "stroke-dasharray": dashes])
    }

    mutating func box(_ frame: Rect, radius: Double = 0, _ paint: Attributes = [:]) {
        guard !frame.isEmpty else { return }
        let radius = min(radius, frame.width / 2, frame.height / 2)
        let shape: Attributes = [
            "x": frame.x.compact, "y": frame.y.compact, "width": frame.width.compact, "height": frame.height.compact,
            "rx": radius > 0 ? radius.compact : nil,
        ]
        markup += "<rect\(written(shape))\(written(paint))/>"
    }

    mutating func element(_ name: String, _ attributes: Attributes = [:], text: String = "") {
        element(name, attributes) { $0.markup += text.markupEscaped }
    }

    mutating func element(_ name: String, _ attributes: Attributes, holding body: (inout SVGWriter) -> Void) {
        markup += "<\(name)\(written(attributes))>"
        body(&self)
        markup += "</\(name)>"
    }

    mutating func nextID() -> String {
        idCount += 1
        return "\(idPrefix)-\(idCount)"
    }

    private mutating func group(if isNeeded: Bool, _ attributes: Attributes, body: (inout SVGWriter) -> Void) {
        if isNeeded { element("g", attributes, holding: body) } else { body(&self) }
    }

    private mutating func defineClip(_ frame: Rect, radius: Double) -> String {
        let id = nextID()
        element("clipPath", ["id": id]) { $0.box(frame, radius: radius) }
        return "url(#\(id))"
    }

    private func written(_ attributes: Attributes) -> String {
        attributes.compactMap { name, value in value.map { " \(name)=\"\($0.markupEscaped)\"" } }.joined()
    }
}
