import StoryboxDesign
import StoryboxScene

extension SceneNode {
    /// This view with what cells can show of its effects. They cannot blur or cast a shadow, and a glyph cannot turn.
    var simplifiedForCells: SceneNode {
        guard !effects.isEmpty || isPath || hasExtendedBackground else { return self }
        var node = self
        // As a view of its own, the fill would overlap all that is in this one.
        if hasExtendedBackground {
            let fill = node.children.removeFirst()
            node.frame = fill.frame
            node.background = fill.background
        }
        node.effects = []
        node.fitToPath()
        for effect in effects {
            switch effect {
            case .transform(let matrix):
                node.turn(by: matrix.around(frame.origin))
            case .clip:
                if node.overflow == .visible { node.overflow = .clipped }
            case .mask(var mask):
                mask.transform(by: AffineMatrix(offset: frame.origin))
                node.apply(mask)
            case .shadow, .blur, .blend:
                break
            }
        }
        return node
    }

    private var hasExtendedBackground: Bool { children.first?.roles.contains(.extendsBackground) == true }

    private var isPath: Bool { if case .shape(let shape) = content { !shape.isBox } else { false } }

    /// Shrinks the frame to the path. One that is a straight line, or nearly fills a box, becomes a plain fill.
    private mutating func fitToPath() {
        guard case .shape(var shape) = content, !shape.isBox, background == nil, children.isEmpty else { return }
        let lines = Polylines(shape.path)
        let bounds = lines.bounds.inset(by: Insets(all: -(shape.pen?.width ?? 0) / 2))
        frame = bounds.offset(by: frame.origin)
        shape.path = shape.path.applying(AffineMatrix(offset: Point(x: -bounds.x, y: -bounds.y)))
        content = .shape(shape)

        let probes = [0.15, 0.5, 0.85].flatMap { x in [0.15, 0.5, 0.85].map { bounds.point(at: Point(x: x, y: $0)) } }
        let fillsBox = shape.pen == nil && probes.allSatisfy { lines.contains($0, evenOdd: shape.fillsEvenOdd) }
        guard fillsBox || (shape.pen != nil && lines.bounds.isEmpty) else { return }
        cornerRadius = shape.path.hasCurves ? min(frame.width, frame.height) / 4 : 0
        if case .gradient(let gradient) = shape.paint {
            content = .gradient(gradient)
        } else {
            content = nil
            background = shape.paint.typicalColor
        }
    }

    /// Moves each view to where the matrix takes it. Text stays upright, and an arrow points the new way.
    private mutating func turn(by matrix: AffineMatrix) {
        let turned = matrix.applied(to: frame)
        let isQuarterTurns = abs(matrix.a * matrix.b) < 1e-6
        switch content {
        case .shape(var shape):
            let toScene = AffineMatrix(offset: frame.origin).then(matrix)
            shape.path = shape.path.applying(toScene.then(AffineMatrix(offset: Point(x: -turned.x, y: -turned.y))))
            content = .shape(shape)
            frame = turned
        case .symbol(var symbol):
            symbol.name = Symbols.name(of: symbol, turnedBy: matrix)
            symbol.isMirrored = false
            content = .symbol(symbol)
            frame = turned.centering(frame.size)
        case .text:
            frame = turned.centering(frame.size)
        default:
            frame = isQuarterTurns ? turned : turned.centering(frame.size)
        }
        children = children.map(\.simplifiedForCells)
        for index in children.indices { children[index].turn(by: matrix) }
    }

    /// A mask of text or symbols is drawn in the view's colour. Any other cuts the view to its frame.
    private mutating func apply(_ mask: SceneNode) {
        if mask.hasMarks, !hasMarks, let color = firstColor {
            var shown = mask
            shown.recolor { color.opacity($0.alpha) }
            background = nil
            content = nil
            children = [shown]
        } else {
            let shape = mask.outline.map(\.node).first { $0.background != nil || $0.content != nil } ?? mask
            frame = frame.intersection(shape.frame)
            cornerRadius = max(cornerRadius, shape.cornerRadius)
            overflow = .clipped
        }
    }

    private var hasMarks: Bool { color != nil || children.contains(where: \.hasMarks) }

    private var firstColor: RGBA? {
        switch content {
        case .gradient(let gradient): gradient.color(atLocation: 0.5)
        case .shape(let shape): shape.paint.typicalColor
        default: background ?? children.lazy.compactMap(\.firstColor).first
        }
    }
}
