import StoryboxCanvas
import StoryboxDesign
import StoryboxDrawing
import StoryboxSupport

/// How much room each variant gets, so that as many as can be are seen at once.
@MainActor
extension PictureStyle {
    /// A component keeps this much of its width, or it would no longer look like itself.
    private static let leastShareOfWidth = 0.7
    /// The rows and columns of a bezel, both sides together.
    private static let bezelThickness = 2

    func forTiles(of exhibits: [Exhibit], in pane: CellSize) -> PictureStyle {
        guard !exhibits.isEmpty else { return self }
        let grid = TileRoom(pane: pane, count: exhibits.count)
        return pixels.map { fittingPixels(of: exhibits, in: grid, cell: $0.cellSize) }
            ?? fittingCells(of: exhibits, in: grid)
    }

    /// Pixels can shrink, so all of them fit. The number of columns is the one that leaves them largest.
    private func fittingPixels(of exhibits: [Exhibit], in grid: TileRoom, cell: PixelSize) -> PictureStyle {
        let sizes = exhibits.compactMap { $0.scene?.root.frame.size }
        let width = (sizes.map(\.width).max() ?? 0) + 2 * ScenePixels.Mount.thickness
        let height = (sizes.map(\.height).max() ?? 0) + 2 * ScenePixels.Mount.thickness
        func scale(in room: CellSize) -> Double {
            min(Double(room.width * cell.width) / width, Double(room.height * cell.height) / height)
        }
        let rooms = (1...grid.count).map { grid.room(columns: $0, rows: grid.rows(columns: $0)) }
        var style = self
        style.options.fitting = rooms.max { scale(in: $0) < scale(in: $1) }
        return style
    }

    /// Text cannot shrink, so a screen gives up its bezel and its empty space, and those that are left over pan.
    private func fittingCells(of exhibits: [Exhibit], in grid: TileRoom) -> PictureStyle {
        var unfitted = options
        unfitted.fitting = nil
        let ranges = exhibits.compactMap { $0.sizeRange(unfitted) }
        let isScreen = exhibits.contains(where: \.isScreen)
        let frame = isScreen ? Self.bezelThickness : 0
        let natural = CellSize(
            width: (ranges.map(\.natural.width).max() ?? 0) + frame,
            height: (ranges.map(\.natural.height).max() ?? 0) + frame)

        var style = self
        let roomyColumns = grid.columns(ofWidth: natural.width)
        style.options.fitting = CellSize(width: grid.pane.width - 1, height: max(natural.height, grid.pane.height))
        guard grid.rows(ofHeight: natural.height) < grid.rows(columns: roomyColumns) else { return style }

        // The median decides, since small text has long lines, and such a variant can have a row to itself.
        let leastWidth = ranges.map(\.least.width).median
        let columns = grid.columns(
            ofWidth: isScreen ? leastWidth : max(leastWidth, Int(Double(natural.width) * Self.leastShareOfWidth)))
        var rows = min(grid.rows(ofHeight: ranges.map(\.least.height).max() ?? 0), grid.rows(columns: columns))
        // One variant cannot be compared with anything, so flat boxes are worth a second.
        if columns * rows == 1 { rows = min(2, grid.rows(ofHeight: ranges.map(\.flatHeight).max() ?? 0)) }
        let room = grid.room(columns: columns, rows: rows)
        style.options.fitting =
            isScreen ? room : CellSize(width: room.width - CaptionedPicture.cardMargins.width, height: natural.height)
        style.hasBezel = false
        return style
    }
}

/// The arithmetic of equal tiles in a pane, each under its caption.
private struct TileRoom {
    let pane: CellSize
    let count: Int

    /// One column is left for a scroll bar.
    private var width: Int { pane.width - 1 + TileLayout.gutter }

    func columns(ofWidth picture: Int) -> Int { (width / (picture + TileLayout.gutter)).clamped(from: 1, to: count) }

    func rows(ofHeight picture: Int) -> Int { max(1, pane.height / (picture + CaptionedPicture.captionHeight)) }

    /// How many it takes to hold every tile.
    func rows(columns: Int) -> Int { (count + columns - 1) / columns }

    func room(columns: Int, rows: Int) -> CellSize {
        CellSize(
            width: width / columns - TileLayout.gutter, height: pane.height / rows - CaptionedPicture.captionHeight)
    }
}

extension [Int] {
    fileprivate var median: Int { sorted().dropFirst(count / 2).first ?? 0 }
}
