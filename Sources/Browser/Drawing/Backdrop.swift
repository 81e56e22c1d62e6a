import StoryboxCanvas
import StoryboxDesign
import StoryboxDrawing

/// What surrounds a story: the system background for a component, and a desk for a device to lie on.
struct Backdrop {
    let style: CellStyle
    private let bezel: CellColor

    init(_ appearance: Appearance, isBehindDevice: Bool) {
        let desk = CellColor(appearance == .light ? 0xDFE1E8 : 0x0E0F14)
        style = CellStyle(
            foreground: CellColor(appearance == .light ? 0x3563E9 : 0x82AAFF),
            background: isBehindDevice ? desk : CellColor(SystemColor.systemBackground.color[appearance]))
        bezel = CellColor(appearance == .light ? 0x2B2D36 : 0x585C6B)
    }

    func scrollBar(visible: Range<Int>, total: Int) -> ScrollBar {
        let track = CellStyle(foreground: CellColor(0x8E8E93))
        return ScrollBar(visible: visible, total: total, trackStyle: track, thumbStyle: style, hasArrows: true)
    }

    /// A cell is twice as tall as it is wide, so half blocks above and below make the frame as thick as its sides.
    func drawBezel(around screen: CellRect, within clip: CellRect, on canvas: inout Canvas) {
        let outer = screen.insetBy(x: -1, y: -1)
        for (x, glyph) in [(outer.x, Glyph("▐")), (screen.maxX, Glyph("▌"))] {
            let side = CellRect(x: x, y: screen.y, width: 1, height: screen.height).intersection(clip)
            canvas.fill(side, with: glyph, style: CellStyle(foreground: bezel, background: bezel))
        }
        for (y, left, edge, right) in [(outer.y, "▗", "▄", "▖"), (outer.maxY - 1, "▝", "▀", "▘")]
        where clip.rows.contains(y) {
            let text = left + String(repeating: edge, count: screen.width) + right
            canvas.write(text, x: outer.x, y: y, style: CellStyle(foreground: bezel), within: clip.columns)
        }
    }
}
