import StoryboxCanvas
import StoryboxDesign
import StoryboxDrawing

/// What surrounds a story: a desk, on which a screen lies in its device and a component on a card.
struct Backdrop {
    /// With this much of the desk to spare, a card has twice the margin.
    private static let spareForWideMargin = CellSize(width: 14, height: 16)
    private static let trackStyle = CellStyle(foreground: CellColor(0x8E8E93))

    let style: CellStyle
    let cardStyle: CellStyle
    private let bezel: CellColor

    init(_ appearance: Appearance) {
        switch appearance {
        case .light:
            style = CellStyle(foreground: CellColor(0x3563E9), background: CellColor(0xE3E5EC))
            bezel = CellColor(0x2B2D36)
        case .dark:
            style = CellStyle(foreground: CellColor(0x82AAFF), background: CellColor(0x121318))
            bezel = CellColor(0x585C6B)
        }
        cardStyle = CellStyle(background: CellColor(SystemColor.systemBackground.color[appearance]))
    }

    var mount: ScenePixels.Mount { ScenePixels.Mount(desk: RGBA(style.background ?? bezel), bezel: RGBA(bezel)) }

    /// The card's margin is clipped in a small pane, so that it never makes a story pan.
    func drawCard(under picture: CellRect, desk: CellSize, within clip: CellRect, on canvas: inout Canvas) {
        let isRoomy =
            desk.width - picture.width >= Self.spareForWideMargin.width
            && desk.height - picture.height >= Self.spareForWideMargin.height
        let margin = isRoomy ? 2 : 1
        canvas.fill(picture.insetBy(x: -2 * margin, y: -margin).intersection(clip), style: cardStyle)
    }

    /// A cell is twice as tall as it is wide, so half blocks above and below make the frame as thick as its sides.
    func drawBezel(around screen: CellRect, within clip: CellRect, on canvas: inout Canvas) {
        let outer = screen.insetBy(x: -1, y: -1)
        func drawSide(_ glyph: Glyph, x: Int) {
            let side = CellRect(x: x, y: screen.y, width: 1, height: screen.height).intersection(clip)
            canvas.fill(side, with: glyph, style: CellStyle(foreground: bezel, background: bezel))
        }
        func drawEdge(_ left: String, _ middle: String, _ right: String, y: Int) {
            guard clip.rows.contains(y) else { return }
            let text = left + String(repeating: middle, count: screen.width) + right
            canvas.write(text, x: outer.x, y: y, style: CellStyle(foreground: bezel), within: clip.columns)
        }
        drawSide(Glyph("▐"), x: outer.x)
        drawSide(Glyph("▌"), x: screen.maxX)
        drawEdge("▗", "▄", "▖", y: outer.y)
        drawEdge("▝", "▀", "▘", y: screen.maxY)
    }

    /// Draws in the gutters that the viewport leaves to the right of its window and under it.
    func drawScrollBars(of viewport: Viewport, at pan: CellPoint, on canvas: inout Canvas) {
        let window = viewport.window
        let visible = viewport.visible(at: pan)
        let rightGutter = viewport.pane.split(top: window.height).top.split(left: window.width).right
        let bottomGutter = viewport.pane.split(left: window.width).left.split(top: window.height).bottom
        scrollBar(visible: visible.rows, total: viewport.content.height).draw(in: rightGutter, on: &canvas)
        scrollBar(visible: visible.columns, total: viewport.content.width).draw(in: bottomGutter, on: &canvas)
    }

    private func scrollBar(visible: Range<Int>, total: Int) -> ScrollBar {
        ScrollBar(visible: visible, total: total, trackStyle: Self.trackStyle, thumbStyle: style, hasArrows: true)
    }
}
