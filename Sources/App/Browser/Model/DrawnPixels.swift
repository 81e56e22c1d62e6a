import StoryboxCanvas
import StoryboxDesign
import StoryboxDrawing
import StoryboxSupport

/// All that the pixels of an exhibit depend on.
struct PixelRequest: Equatable {
    /// In the scene's points.
    let area: Rect
    let cells: CellSize
    let cellSize: PixelSize
    let mount: ScenePixels.Mount
    let marks: [PictureMark]
    let wantsBlocks: Bool
}

/// A part of an exhibit, ready for the screen.
struct DrawnPixels {
    let bitmap: Bitmap
    /// The same in block characters, if those were wanted.
    let blocks: Canvas?

    init(_ pixels: ScenePixels, for request: PixelRequest) throws(GraphicsProblem) {
        let size = PixelSize(
            width: request.cells.width * request.cellSize.width, height: request.cells.height * request.cellSize.height)
        bitmap = try pixels.bitmap(of: request.area, size: size, on: request.mount, marks: request.marks)
        blocks = request.wantsBlocks ? try Canvas(blocksOf: bitmap, size: request.cells) : nil
    }
}

extension Canvas {
    init(blocksOf bitmap: Bitmap, size: CellSize) throws(GraphicsProblem) {
        self.init(size: size)
        for (y, row) in try bitmap.blocks(columns: size.width, rows: size.height).enumerated() {
            for (x, block) in row.enumerated() {
                let style = CellStyle(foreground: CellColor(block.foreground), background: CellColor(block.background))
                put(Glyph(block.scalar), x: x, y: y, style: style)
            }
        }
    }

    /// Turns the pixels into block characters, which something else can be drawn over.
    mutating func flattenRasters() {
        for raster in rasters {
            guard let blocks = try? Canvas(blocksOf: raster.bitmap, size: raster.area.size) else { continue }
            draw(blocks, at: raster.area.origin, within: raster.area)
        }
        rasters = []
    }
}
