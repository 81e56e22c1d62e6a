import StoryboxSupport

/// What a terminal can show beyond plain text.
package struct Display: Hashable, Sendable {
    /// Whether it has both colours and block characters.
    package var isInColor: Bool
    /// Nil if it takes no pixels, or has not said so yet.
    package var graphics: GraphicsProtocol?
    package var cellSize: PixelSize

    /// The cell is small by default, since a picture that is too large would cover its neighbours.
    package init(
        isInColor: Bool = false, graphics: GraphicsProtocol? = nil,
        cellSize: PixelSize = PixelSize(width: 8, height: 16)
    ) {
        self.isInColor = isInColor
        self.graphics = graphics
        self.cellSize = cellSize
    }
}

/// Pixels that cover some cells of a canvas, on a terminal that takes pixels.
package struct Raster: Equatable, Sendable {
    package let area: CellRect
    /// It has a whole number of pixels for each cell.
    package let bitmap: Bitmap

    package init(area: CellRect, bitmap: Bitmap) {
        self.area = area
        self.bitmap = bitmap
    }
}
