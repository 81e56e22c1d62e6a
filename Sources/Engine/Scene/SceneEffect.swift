import StoryboxDesign
import StoryboxSupport

/// A change to how a view and all within it are drawn. Its points are from the top left corner of the view's frame.
package enum SceneEffect: Hashable, Codable, Sendable {
    /// One that turns, flips or stretches. A plain move or scale is in the frames themselves.
    case transform(AffineMatrix)
    case shadow(RGBA, radius: Double, offset: Point)
    case blur(radius: Double)
    /// By its name in CSS.
    case blend(String)
    case clip(BezierPath)
    /// The view shows as far as this one is opaque.
    case mask(SceneNode)

    fileprivate func scaled(by factor: Double) -> SceneEffect {
        let scale = AffineMatrix(scaleX: factor, y: factor)
        switch self {
        case .transform(var matrix):
            matrix.offset = scale.applied(to: matrix.offset)
            return .transform(matrix)
        case .shadow(let color, let radius, let offset):
            return .shadow(color, radius: radius * factor, offset: scale.applied(to: offset))
        case .blur(let radius): return .blur(radius: radius * factor)
        case .blend: return self
        case .clip(let path): return .clip(path.applying(scale))
        case .mask(var node):
            node.transform(by: scale)
            return .mask(node)
        }
    }
}

extension SceneNode {
    /// Moves, scales or turns this view and all within it. The matrix is in the scene's points.
    package mutating func transform(by matrix: AffineMatrix) {
        guard let factor = matrix.uniformScale else {
            effects.append(.transform(matrix.around(Point(x: -frame.x, y: -frame.y))))
            return
        }
        frame = matrix.applied(to: frame).bounded
        for index in children.indices { children[index].transform(by: matrix) }
        guard factor != 1 else { return }
        cornerRadius = (cornerRadius * factor).bounded
        border = border.map { Border(width: ($0.width * factor).bounded, color: $0.color) }
        effects = effects.map { $0.scaled(by: factor) }
        content = content?.scaled(by: factor)
    }

    /// Changes every colour of this view and of all within it.
    package mutating func recolor(_ change: (RGBA) -> RGBA) {
        background = background.map(change)
        border = border.map { Border(width: $0.width, color: change($0.color)) }
        content = content?.recolored(change)
        for index in children.indices { children[index].recolor(change) }
    }
}

extension Rect {
    /// Scales that are nested multiply, and could otherwise pass what a number can hold.
    fileprivate var bounded: Rect {
        let farthest = 1e9
        func limited(_ value: Double) -> Double { value.clamped(from: -farthest, to: farthest) }
        return Rect(x: limited(x), y: limited(y), width: limited(width), height: limited(height))
    }
}

extension Content {
    fileprivate func scaled(by factor: Double) -> Content {
        switch self {
        case .text(var text):
            text.setting = text.setting.scaled(by: min(factor, Limits.points / text.setting.font.size))
            return .text(text)
        case .shape(var shape):
            shape.path = shape.path.applying(AffineMatrix(scaleX: factor, y: factor))
            if var pen = shape.pen {
                pen.width = (pen.width * factor).bounded
                pen.dashes = pen.dashes.map { ($0 * factor).bounded }
                shape.pen = pen
            }
            return .shape(shape)
        case .picture(var picture):
            if let size = picture.image?.size {
                picture.image?.size = Size(width: (size.width * factor).bounded, height: (size.height * factor).bounded)
            }
            return .picture(picture)
        case .symbol, .gauge, .gradient:
            return self
        }
    }

    fileprivate func recolored(_ change: (RGBA) -> RGBA) -> Content {
        switch self {
        case .text(var text):
            text.color = change(text.color)
            text.runLooks = text.runLooks.map { $0.recolored(change) }
            text.gradient = text.gradient?.recolored(change)
            return .text(text)
        case .symbol(var symbol):
            symbol.color = change(symbol.color)
            return .symbol(symbol)
        case .picture(var picture):
            picture.color = change(picture.color)
            if let tint = picture.image?.tint { picture.image?.tint = change(tint) }
            return .picture(picture)
        case .gauge(var gauge):
            gauge.fillColor = change(gauge.fillColor)
            gauge.trackColor = change(gauge.trackColor)
            return .gauge(gauge)
        case .gradient(let gradient):
            return .gradient(gradient.recolored(change))
        case .shape(var shape):
            switch shape.paint {
            case .color(let color): shape.paint = .color(change(color))
            case .gradient(let gradient): shape.paint = .gradient(gradient.recolored(change))
            }
            return .shape(shape)
        }
    }
}

extension GradientContent {
    fileprivate func recolored(_ change: (RGBA) -> RGBA) -> GradientContent {
        GradientContent(shape: shape, stops: stops.map { Stop(color: change($0.color), location: $0.location) })
    }
}
