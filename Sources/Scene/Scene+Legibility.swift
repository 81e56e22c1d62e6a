import StoryboxDesign

/// A piece of text with the colours that reach the eye, after every fill and opacity beneath it is blended.
package struct PaintedText: Sendable {
    package let node: SceneNode
    package let text: TextContent
    package let ink: RGBA
    package let background: RGBA
    /// Whether an image lies between the text and `background`, so that its true contrast is unknown.
    package let isOverPicture: Bool
    /// False inside a disabled control.
    package let isEnabled: Bool

    package var contrast: Double { ink.contrast(on: background) }
}

extension Scene {
    /// Every text in the order of painting. Its background is what has been painted under the centre of its frame.
    package var paintedTexts: [PaintedText] {
        var layers: [Layer] = []
        var texts: [PaintedText] = []
        var pending = [(node: root, opacity: 1.0, isEnabled: true)]
        while let (node, outerOpacity, isOuterEnabled) = pending.popLast() {
            let (opacity, isEnabled) = (outerOpacity * node.opacity, isOuterEnabled && node.accessibility.isEnabled)
            guard opacity > 0 else { continue }
            if let fill = node.background { layers.append(Layer(frame: node.frame, fill: fill.opacity(opacity))) }
            if case .gradient(let gradient) = node.content {
                layers.append(Layer(frame: node.frame, fill: nil, gradient: (gradient, opacity)))
            }
            if case .picture = node.content { layers.append(Layer(frame: node.frame, fill: nil)) }
            if case .text(let text) = node.content {
                let beneath = Self.visibleLayers(of: layers, at: node.frame.centering(.zero))
                let background = beneath.compactMap(\.fill).reduce(backdrop) { $1.over($0) }
                texts.append(
                    PaintedText(
                        node: node, text: text, ink: text.color.opacity(opacity).over(background),
                        background: background, isOverPicture: beneath.contains { $0.fill == nil }, isEnabled: isEnabled
                    ))
            }
            pending += node.children.reversed().map { ($0, opacity, isEnabled) }
        }
        return texts
    }

    private struct Layer {
        let frame: Rect
        /// Nil for a picture.
        var fill: RGBA?
        var gradient: (ramp: GradientContent, opacity: Double)?
    }

    /// From the topmost opaque layer at a point upwards.
    private static func visibleLayers(of layers: [Layer], at point: Rect) -> [Layer] {
        var found: [Layer] = []
        for var layer in layers.reversed() where layer.frame.contains(point) {
            if let (ramp, opacity) = layer.gradient {
                layer.fill = ramp.color(at: point.origin, in: layer.frame).opacity(opacity)
            }
            found.append(layer)
            if layer.fill?.alpha == 1 { break }
        }
        return found.reversed()
    }
}
