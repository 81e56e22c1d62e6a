import StoryboxDesign
import StoryboxScene
import StoryboxSupport

extension SVGWriter {
    /// A blur fades to nothing within this many of its radii.
    private static let blurReach = 3.0

    /// Puts a group around what `body` draws for each effect, with the last outermost.
    mutating func applying(_ effects: ArraySlice<SceneEffect>, of node: SceneNode, to body: (inout SVGWriter) -> Void) {
        guard let effect = effects.last else { return body(&self) }
        let attributes = define(effect, of: node)
        element("g", attributes) { $0.applying(effects.dropLast(), of: node, to: body) }
    }

    /// Writes what the effect needs, and gives the attribute that applies it.
    private mutating func define(_ effect: SceneEffect, of node: SceneNode) -> Attributes {
        let origin = AffineMatrix(offset: node.frame.origin)
        switch effect {
        case .transform(let matrix):
            return ["transform": matrix.around(node.frame.origin).svg]
        case .blend(let mode):
            return ["style": "mix-blend-mode:\(mode)"]
        case .blur(let radius):
            return filter(over: node, reach: Self.blurReach * radius) { writer in
                writer.element("feGaussianBlur", ["stdDeviation": radius.compact])
            }
        case .shadow(let color, let radius, let offset):
            let reach = Self.blurReach * radius + max(abs(offset.x), abs(offset.y))
            return filter(over: node, reach: reach) { $0.writeShadow(color, radius: radius, offset: offset) }
        case .clip(let path):
            let id = nextID()
            element("clipPath", ["id": id]) { $0.element("path", ["d": path.applying(origin).svg]) }
            return ["clip-path": "url(#\(id))"]
        case .mask(var mask):
            let id = nextID()
            mask.transform(by: origin)
            // SVG masks by brightness, so the mask is drawn in white.
            mask.recolor { RGBA(white: 1, alpha: $0.alpha) }
            let wereMasking = images.areMasking
            images.areMasking = true
            element("mask", ["id": id]) { $0.draw(mask) }
            images.areMasking = wereMasking
            return ["mask": "url(#\(id))"]
        }
    }

    /// The steps of `feDropShadow`, which librsvg 2.54 lacks.
    private mutating func writeShadow(_ color: RGBA, radius: Double, offset: Point) {
        let channels = [color.red, color.green, color.blue].map { "0 0 0 0 \($0.compact)" }
        element("feColorMatrix", ["values": (channels + ["0 0 0 \(color.alpha.compact) 0"]).joined(separator: " ")])
        element("feGaussianBlur", ["stdDeviation": radius.compact])
        element("feOffset", ["dx": offset.x.compact, "dy": offset.y.compact, "result": "shadow"])
        element("feComposite", ["in": "SourceGraphic", "in2": "shadow"])
    }

    private mutating func filter(over node: SceneNode, reach: Double, steps: (inout SVGWriter) -> Void) -> Attributes {
        let id = nextID()
        let area = node.paintedBounds.union(node.frame).inset(by: Insets(all: -reach))
        let region: Attributes = [
            "id": id, "filterUnits": "userSpaceOnUse", "color-interpolation-filters": "sRGB", "x": area.x.compact,
            "y": area.y.compact, "width": area.width.compact, "height": area.height.compact,
        ]
        element("filter", region, holding: steps)
        return ["filter": "url(#\(id))"]
    }
}

extension AffineMatrix {
    /// With more digits than a length has, since an error in a factor grows across the picture.
    package var svg: String {
        let factors = [a, b, c, d].map { String(($0 * 1e5).rounded() / 1e5) }
        return "matrix(\((factors + [offset.x.compact, offset.y.compact]).joined(separator: " ")))"
    }
}
