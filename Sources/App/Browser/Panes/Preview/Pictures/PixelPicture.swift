import StoryboxCanvas
import StoryboxDesign
import StoryboxDrawing
import StoryboxScene
import StoryboxStage
import StoryboxSupport

/// An exhibit as a true picture, fitted to its room. A terminal that takes no pixels gets it in block characters.
struct PixelPicture: StoryPicture {
    /// A small component is enlarged no further than this beyond the size that characters give it.
    private static let greatestEnlargement = 2.0
    /// A story up to this many screens long is shown whole. A longer one is fitted as one screen would be, and pans.
    private static let longestWhole = 1.3
    /// What each block character is chosen from.
    private static let pixelsOfBlock = PixelSize(width: 8, height: 16)

    let exhibit: Exhibit
    let size: CellSize
    let pixels: ScenePixels
    /// The points that one cell covers.
    private let cell: Size
    /// The point of the scene at the picture's top left corner.
    private let origin: Point
    private let cellPixels: PixelSize
    private let isInBlocks: Bool
    private let outlinesEveryView: Bool

    /// Nil if the exhibit has no scene.
    init?(_ exhibit: Exhibit, fitting room: CellSize, on display: Display, outlinesEveryView: Bool) {
        guard let pixels = exhibit.pixels else { return nil }
        self.exhibit = exhibit
        self.pixels = pixels
        self.outlinesEveryView = outlinesEveryView
        isInBlocks = display.graphics == nil
        cellPixels = isInBlocks ? Self.pixelsOfBlock : display.cellSize

        let margins = Insets(all: -ScenePixels.Mount.thickness)
        let whole = pixels.bounds.inset(by: margins)
        let screen = Rect(size: exhibit.traits.screenSize).inset(by: margins)
        func fitted(_ axis: Axis) -> Double {
            whole.size[axis] <= Self.longestWhole * screen.size[axis] ? whole.size[axis] : screen.size[axis]
        }
        // A column stays free on each side, and one of them may be needed for a scroll bar.
        let columns = Double(max(1, room.width - 2))
        // Sixels come six to a column, and what is left over at the bottom is cut off.
        let spareRows = display.graphics == .sixel ? 10 / Double(cellPixels.height) : 0
        let rows = max(1, Double(room.height) - spareRows)
        let aspect = Double(cellPixels.height) / Double(cellPixels.width)
        let height = max(
            fitted(.horizontal) / columns * aspect, fitted(.vertical) / rows,
            Axis.vertical.pointsPerCell / Self.greatestEnlargement)
        cell = Size(width: height / aspect, height: height)
        size = CellSize(
            width: Self.count(whole.width / cell.width), height: Self.count(whole.height / cell.height + spareRows))
        origin =
            whole.centering(Size(width: Double(size.width) * cell.width, height: Double(size.height) * cell.height))
            .origin
    }

    /// The whole cells that a length takes. One that passes a whole number only by rounding takes no more.
    private static func count(_ cells: Double) -> Int { Int((cells - 1e-6).rounded(.up).clamped(from: 1, to: 1e9)) }

    func cellsWithBezel(of path: String) -> CellRect? {
        guard let frame = pixels.root.descendant(at: path)?.frame else { return nil }
        func edge(_ points: Double, _ axis: Axis) -> Int {
            Int(((points - origin[axis]) / cell[axis]).rounded().clamped(from: -1e9, to: 1e9))
        }
        let x = edge(frame.x, .horizontal)
        let y = edge(frame.y, .vertical)
        return CellRect(
            x: x, y: y, width: max(1, edge(frame.maxX, .horizontal) - x),
            height: max(1, edge(frame.maxY, .vertical) - y))
    }

    /// The notes repeat the text, which may be too small to read here.
    func showsCaret(of focus: FocusedControl) -> Bool { false }

    func draw(at corner: CellPoint, desk: CellSize, within clip: CellRect, marks: ViewMarks, on surface: inout Surface)
    {
        let area = CellRect(origin: corner, size: size).intersection(clip)
        guard !area.isEmpty else { return }
        let backdrop = Backdrop(exhibit.traits.appearance)
        let request = PixelRequest(
            area: points(of: area.offsetBy(x: -corner.x, y: -corner.y)), cells: area.size, cellSize: cellPixels,
            mount: backdrop.mount, marks: pictureMarks(for: marks), wantsBlocks: isInBlocks)
        surface.canvas.fill(area, style: backdrop.style)
        switch exhibit.drawnPixels(request) {
        case .success(let drawn):
            if let blocks = drawn.blocks { surface.canvas.draw(blocks, at: area.origin, within: area) }
            surface.canvas.rasters.append(Raster(area: area, bitmap: drawn.bitmap))
        case .failure(let problem):
            surface.write(Line("No picture: " + problem.message, backdrop.style).wrapped(to: area.width), in: area)
        case nil:
            break
        }
        if isInBlocks {
            let cellMarks = CellMarks(picture: self, corner: corner, clip: clip)
            cellMarks.drawDistances(of: marks, on: &surface.canvas)
            cellMarks.write(marks.tags, on: &surface)
        }
        surface.onClick(area) { point in
            let clicked = points(of: CellRect(x: point.x - corner.x, y: point.y - corner.y, width: 1, height: 1))
            return action(forClickOn: clicked, usesControls: marks.usesControls)
        }
    }

    private func points(of cells: CellRect) -> Rect {
        Rect(
            x: origin.x + Double(cells.x) * cell.width, y: origin.y + Double(cells.y) * cell.height,
            width: Double(cells.width) * cell.width, height: Double(cells.height) * cell.height)
    }

    private func pictureMarks(for marks: ViewMarks) -> [PictureMark] {
        func frame(_ path: String?) -> Rect? { path.flatMap(pixels.root.descendant)?.frame }
        var drawn: [PictureMark?] = outlinesEveryView ? pixels.root.outline.map { .outline($0.node.frame) } : []
        drawn.append(frame(marks.anchor).map(PictureMark.anchor))
        drawn.append(frame(marks.washedHighlight).map(PictureMark.highlight))
        for tag in marks.tags {
            guard let frame = frame(tag.path) else { continue }
            if tag.washesView { drawn.append(.pointer(frame, tag.color)) }
            if !isInBlocks, let text = tag.text { drawn.append(.tag(text, on: frame, tag.color, at: tag.side)) }
        }
        drawn.append(frame(marks.focus?.path).map(PictureMark.focus))
        guard !isInBlocks, let real = marks.spacing(in: exhibit.scene?.root) else { return drawn.compactMap(\.self) }
        // Laying a long screen open moves its bars, and a distance that this has changed is left to the notes.
        let distances = marks.spacing(in: pixels.root)?.distances.filter { distance in
            distance.isVisible
                && real.distances.contains { $0.isLike(distance) && $0.figures == distance.figures }
        }
        return drawn.compactMap(\.self) + (distances ?? []).map(PictureMark.distance)
    }
}
