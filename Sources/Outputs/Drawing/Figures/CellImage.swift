import StoryboxCanvas
import StoryboxDesign
import StoryboxScene
import StoryboxSupport

/// An image that cells can show, two pixels to each.
struct CellImage {
    /// In points. A smaller image would have so few pixels that a glyph says more.
    private static let smallest = (side: 16.0, area: 30.0 * 30.0)

    /// The view with nothing but its image, cut to its frame and its corners.
    private var view: SceneNode
    /// The part of its frame that is not clipped away.
    private let visible: Rect

    /// Nil unless the view has an image that can be drawn.
    init?(_ node: SceneNode, visible: Rect, opacity: Double) {
        guard let file = node.image?.file, file.problem == nil else { return nil }
        self.visible = visible
        view = SceneNode(kind: node.kind, path: node.path, frame: node.frame)
        view.content = node.content
        view.cornerRadius = node.cornerRadius
        view.overflow = .clipped
        view.opacity = opacity
    }

    var isTooSmallForCells: Bool {
        min(visible.width, visible.height) < Self.smallest.side || visible.width * visible.height < Self.smallest.area
    }

    /// The mean of its colours, each counted by its opacity.
    var typicalColor: RGBA {
        let mean = pixels(PixelSize(width: 1, height: 1)).map { RGBA(premultiplied: $0[0, 0]) } ?? .clear
        return RGBA(red: mean.red, green: mean.green, blue: mean.blue, alpha: view.opacity)
    }

    /// The largest part of some cells that has the image's proportions, since the grid may have squeezed them.
    func area(within cells: CellRect) -> CellRect {
        let columns = visible.width / Axis.horizontal.pointsPerCell
        let rows = visible.height / Axis.vertical.pointsPerCell
        let scale = min(Double(cells.width) / columns, Double(cells.height) / rows)
        // An image that is nearly in proportion keeps its edges, which may be in line with others.
        func count(_ wanted: Double, of room: Int) -> Int {
            wanted * scale > 0.75 * Double(room) ? room : max(1, Int((wanted * scale).rounded()))
        }
        let width = count(columns, of: cells.width)
        let height = count(rows, of: cells.height)
        return CellRect(
            x: cells.x + (cells.width - width) / 2, y: cells.y + (cells.height - height) / 2, width: width,
            height: height)
    }

    func pixels(_ size: PixelSize) -> Bitmap? {
        // Each pixel is the mean of several, so that a thin line counts for what it covers.
        let samples = 4
        let large = PixelSize(width: samples * size.width, height: samples * size.height)
        return try? Bitmap(of: visible, size: large, scale: 1) { $0.draw(view) }.scaled(to: size)
    }
}

extension RGBA {
    /// A pixel of a `Bitmap`.
    init(premultiplied pixel: UInt32) {
        let alpha = Double(pixel >> 24)
        func channel(at shift: UInt32) -> Double { alpha == 0 ? 0 : Double(pixel >> shift & 0xFF) / alpha }
        self.init(red: channel(at: 16), green: channel(at: 8), blue: channel(at: 0), alpha: alpha / 255)
    }
}

extension Figure {
    /// Where images lie that keep their proportions, by their figures. One that has anything but other images on it is
    /// left out, with those others, since it must fill its cells.
    var imageAreas: [ObjectIdentifier: CellRect] {
        guard case .image(let image) = mark else {
            return children.reduce(into: [:]) { areas, child in areas.merge(child.imageAreas) { first, _ in first } }
        }
        let layers = all.filter(\.isDrawn)
        guard outline == nil, layers.allSatisfy(\.isImage) else { return [:] }
        let area = image.area(within: cells)
        func cell(_ edge: Double, _ axis: Axis, of count: Int) -> Int {
            Int((((edge - frame.start(axis)) / frame.size[axis]).clamped(from: 0, to: 1) * Double(count)).rounded())
        }
        return layers.reduce(into: [:]) { areas, layer in
            let x = cell(layer.frame.x, .horizontal, of: area.width)
            let y = cell(layer.frame.y, .vertical, of: area.height)
            areas[ObjectIdentifier(layer)] = CellRect(
                x: area.x + x, y: area.y + y, width: cell(layer.frame.maxX, .horizontal, of: area.width) - x,
                height: cell(layer.frame.maxY, .vertical, of: area.height) - y)
        }
    }

    var isImage: Bool { if case .image = mark { true } else { false } }
}
