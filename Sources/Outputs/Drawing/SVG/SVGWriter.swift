import StoryboxDesign
import StoryboxScene
import StoryboxSupport

extension RGBA {
    /// Older tools cannot read a colour of eight digits, so only a translucent one has them.
    var svg: String { alpha < 1 ? hex : String(hex.dropLast(2)) }
}

/// Who reads a document. The drawing is the same for each, but images and text reach them in different ways.
enum SVGReader: Equatable {
    /// Any program, which is given one file with all in it.
    case anyProgram
    /// A web page, beside which each image is kept once, in a file of its own.
    case page
    /// librsvg, which is given each image at the very size that it draws it.
    case librsvg(pixelsPerPoint: Double)
}

/// Writes views as SVG elements, back to front. Every value and text passes through one place that escapes it.
struct SVGWriter {
    typealias Attributes = KeyValuePairs<String, String?>

    /// No shadow or blur that matters reaches further than this from its view.
    private static let reachOfEffects = 100.0

    let reader: SVGReader
    let idPrefix: String
    /// Pixels per point.
    let scale: Double
    private(set) var markup = ""
    var images = WrittenImages()
    /// The part of the scene that will be seen, beyond which nothing need be written. Nil if that is not known.
    var window: Rect?
    private var idCount = 0

    init(for reader: SVGReader, idPrefix: String = "s", scale: Double) {
        self.reader = reader
        self.idPrefix = idPrefix
        self.scale = scale
    }

    /// Writes the outermost element, which stretches an area of the scene to a size.
    mutating func document(showing area: Rect, size: Size, body: (inout SVGWriter) -> Void) {
        let viewBox = [area.x, area.y, area.width, area.height].map(\.compact).joined(separator: " ")
        let attributes: Attributes = [
            "xmlns": "http://www.w3.org/2000/svg", "width": size.width.compact, "height": size.height.compact,
            "viewBox": viewBox, "preserveAspectRatio": size == area.size ? nil : "none", "role": "img",
            "font-family": Self.systemFonts,
        ]
        element("svg", attributes, holding: body)
    }

    /// Paints as Core Animation does: the background, the content, the children, and the border over them all.
    mutating func draw(_ node: SceneNode) {
        guard node.opacity > 0 else { return }
        if let window, !node.paintedBounds.inset(by: Insets(all: -Self.reachOfEffects)).overlaps(window) { return }
        // An effect may bring into sight what lies elsewhere.
        let outerWindow = window
        if !node.effects.isEmpty { window = nil }
        applying(node.effects[...], of: node) { $0.drawWithoutEffects(node) }
        window = outerWindow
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
        let corners: Attributes = ["rx": radius > 0 ? radius.compact : nil]
        markup += "<rect\(written(frame))\(written(corners))\(written(paint))/>"
    }

    mutating func element(_ name: String, _ attributes: Attributes = [:], text: String = "") {
        element(name, attributes) { $0.markup += text.markupEscaped }
    }

    mutating func element(_ name: String, _ attributes: Attributes, holding body: (inout SVGWriter) -> Void) {
        markup += "<\(name)\(written(attributes))>"
        body(&self)
        markup += "</\(name)>"
    }

    /// - Parameter address: It is written as it is, since it can be megabytes of base64.
    mutating func image(at address: ImageAddress, in frame: Rect?, _ attributes: Attributes) {
        markup +=
            "<image\(frame.map(written) ?? "")\(written(attributes)) preserveAspectRatio=\"none\" href=\"\(address.text)\"/>"
    }

    mutating func nextID() -> String {
        idCount += 1
        return "\(idPrefix)-\(idCount)"
    }

    mutating func group(if isNeeded: Bool, _ attributes: Attributes, body: (inout SVGWriter) -> Void) {
        if isNeeded { element("g", attributes, holding: body) } else { body(&self) }
    }

    mutating func defineClip(_ frame: Rect, radius: Double) -> String {
        let id = nextID()
        element("clipPath", ["id": id]) { $0.box(frame, radius: radius) }
        return "url(#\(id))"
    }

    private func written(_ frame: Rect) -> String {
        written([
            "x": frame.x.compact, "y": frame.y.compact, "width": frame.width.compact, "height": frame.height.compact,
        ])
    }

    private func written(_ attributes: Attributes) -> String {
        attributes.compactMap { name, value in value.map { " \(name)=\"\($0.markupEscaped)\"" } }.joined()
    }
}
