import StoryboxCanvas
import StoryboxDesign
import StoryboxScene
import StoryboxSupport

/// A scene drawn in cells. docs/preview.md gives the rules that it keeps.
package struct Preview: Sendable {
    package struct Options: Hashable, Sendable {
        package var outlinesEveryView: Bool
        /// Leave Arabic and Hebrew in logical order, for a terminal that reorders them itself.
        package var terminalBidi: Bool
        /// A pane that wide gaps and large boxes shrink to fit, as far as they can.
        package var fitting: CellSize?
        /// Whether it will be seen in colour. Images and the edges of fills are then drawn in block characters, which
        /// mean nothing without their colours.
        package var isInColor: Bool

        package init(
            outlinesEveryView: Bool = false, terminalBidi: Bool = false, fitting: CellSize? = nil,
            isInColor: Bool = false
        ) {
            self.isInColor = isInColor
            self.outlinesEveryView = outlinesEveryView
            self.terminalBidi = terminalBidi
            self.fitting = fitting
        }
    }

    /// The sizes between which a picture can be squeezed.
    package struct SizeRange: Sendable {
        package let natural: CellSize
        /// With no empty space left in it.
        package let least: CellSize
        /// With its boxes flattened too.
        package let flatHeight: Int

        package init(of scene: Scene, options: Options) {
            var tight = options
            tight.fitting = CellSize(width: 0, height: 0)
            var loose = options
            loose.fitting = nil
            natural = Figure.placed(for: scene, options: loose, squeeze: .none).cells.size
            least = Figure.placed(for: scene, options: tight, squeeze: .everyGap).cells.size
            flatHeight = Figure.placed(for: scene, options: tight, squeeze: .utmost).cells.height
        }
    }

    /// Every cell has a background colour.
    package let canvas: Canvas
    /// Whether the picture would pass the limit on cells, and the canvas only says so.
    package let isTooLarge: Bool
    private let root: SceneNode
    /// By the view's path. A view that draws nothing may have been given no cells.
    private var placed: [String: (cells: CellRect, isDrawn: Bool)] = [:]

    package init(_ scene: Scene, options: Options = Options()) {
        let picture = Figure.placed(for: scene, options: options)
        root = scene.root
        isTooLarge = picture.cells.width * picture.cells.height > Limits.pictureCells
        guard !isTooLarge else {
            var notice = Canvas(
                size: CellSize(width: Self.tooLarge.count, height: 1),
                style: CellStyle(background: CellColor(scene.backdrop)))
            notice.write(Self.tooLarge, x: 0, y: 0, style: CellStyle(foreground: CellColor(0xFF3B30)))
            canvas = notice
            return
        }
        canvas = Painter.canvas(of: picture, on: scene.backdrop, isInColor: options.isInColor)
        for figure in picture.all {
            if let path = figure.path { placed[path] = (figure.cells, figure.isDrawn) }
        }
    }

    package static let tooLarge: String = "the picture is larger than the limit of \(Limits.pictureCells) cells"

    /// The cells of a view that draws something, itself or by its parts.
    package func drawnCells(of node: SceneNode) -> CellRect? {
        if let own = placed[node.path], own.isDrawn { return own.cells }
        guard let parts = node.children.filter(\.isPart).compactMap(drawnCells).union else { return nil }
        return placed[node.path]?.cells ?? parts
    }

    /// The cells of any visible view. For one that draws nothing they are worked out from the views around it.
    package func cells(of path: String) -> CellRect? {
        var node = root
        var cells = cells(of: root, within: root.frame, at: canvas.bounds)
        while node.path != path {
            guard let child = node.children.first(where: { path == $0.path || path.hasPrefix($0.path + "/") }) else {
                return nil
            }
            cells = self.cells(of: child, within: node.frame, at: cells)
            node = child
        }
        return cells
    }

    /// The innermost view that is drawn at a cell.
    package func path(at point: CellPoint) -> String? {
        let innermost = root.outline.last { view in
            let cells = placed[view.node.path]?.cells ?? drawnCells(of: view.node)
            return cells?.contains(point) == true
        }
        return innermost?.node.path
    }

    /// The view's own cells, or else those of what it holds, or else its share of its parent's.
    private func cells(of node: SceneNode, within parent: Rect, at parentCells: CellRect) -> CellRect {
        if let own = placed[node.path] { return own.cells }
        if let held = node.outline.compactMap({ drawnCells(of: $0.node) }).union { return held }

        func scaled(_ edge: Double, _ axis: Axis, _ count: Int) -> Int {
            let share = parent.size[axis] > 0 ? (edge - parent.start(axis)) / parent.size[axis] : 0
            return Int((share.clamped(from: 0, to: 1) * Double(count)).rounded())
        }
        let left = scaled(node.frame.x, .horizontal, parentCells.width)
        let right = scaled(node.frame.maxX, .horizontal, parentCells.width)
        let top = scaled(node.frame.y, .vertical, parentCells.height)
        let bottom = scaled(node.frame.maxY, .vertical, parentCells.height)
        return CellRect(
            x: parentCells.x + left, y: parentCells.y + top, width: max(1, right - left), height: max(1, bottom - top))
    }
}

extension [CellRect] {
    /// The smallest rectangle that holds them all; nil if there are none.
    fileprivate var union: CellRect? { first.map { reduce($0) { $0.union($1) } } }
}
