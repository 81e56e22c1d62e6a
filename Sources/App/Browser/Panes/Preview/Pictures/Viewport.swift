import StoryboxCanvas
import StoryboxDesign
import StoryboxSupport

/// A picture in a pane: centred where it fits, and otherwise panned, with gutters for scroll bars that hide none of it.
struct Viewport {
    let pane: CellRect
    let content: CellSize
    /// The part of the pane that shows the picture.
    let window: CellRect
    /// A right-to-left story starts at its right edge.
    private let isMirrored: Bool

    init(pane: CellRect, content: CellSize, isMirrored: Bool) {
        self.pane = pane
        self.content = content
        self.isMirrored = isMirrored
        // Each scroll bar takes room, and so may make the other necessary.
        let isTooWide = content.width > pane.width - (content.height > pane.height ? 1 : 0)
        let height = pane.height - (isTooWide && pane.height > 1 ? 1 : 0)
        let width = pane.width - (content.height > height && pane.width > 1 ? 1 : 0)
        window = CellRect(x: pane.x, y: pane.y, width: width, height: height)
    }

    /// How far the picture can be panned.
    private var slack: CellSize {
        CellSize(width: content.width - window.width, height: content.height - window.height)
    }

    private func clamping(_ pan: CellPoint) -> CellPoint {
        CellPoint(x: pan.x.clamped(from: 0, to: slack.width), y: pan.y.clamped(from: 0, to: slack.height))
    }

    /// A pan in terms that carry over to a window of another size.
    func fraction(of pan: CellPoint) -> Point {
        let pan = clamping(pan)
        return Point(x: Double(pan.x) / Double(max(1, slack.width)), y: Double(pan.y) / Double(max(1, slack.height)))
    }

    func pan(atFraction fraction: Point) -> CellPoint {
        func cells(_ part: Double, of whole: Int) -> Int { Int(exactly: (part * Double(whole)).rounded()) ?? 0 }
        return clamping(CellPoint(x: cells(fraction.x, of: slack.width), y: cells(fraction.y, of: slack.height)))
    }

    /// The part of the picture that shows.
    func visible(at pan: CellPoint) -> CellRect { CellRect(origin: mirroring(clamping(pan)), size: window.size) }

    /// Where the picture's top left corner lies on the screen.
    func origin(at pan: CellPoint) -> CellPoint {
        let home = pane.centering(content)
        let offset = visible(at: pan)
        return CellPoint(x: home.x - offset.x, y: home.y - offset.y)
    }

    func moving(_ pan: CellPoint, by step: CellPoint) -> CellPoint {
        let shown = visible(at: pan)
        return clamping(mirroring(CellPoint(x: shown.x + step.x, y: shown.y + step.y)))
    }

    /// The nearest pan that shows `area` of the picture, or at least its start.
    func revealing(_ area: CellRect, from pan: CellPoint) -> CellPoint {
        let shown = visible(at: pan)
        let x = shown.x.revealing(area.columns, length: window.width)
        let y = shown.y.revealing(area.rows, length: window.height)
        return clamping(mirroring(CellPoint(x: x, y: y)))
    }

    /// Converts between a pan, which is measured from the leading edge, and an offset from the left.
    private func mirroring(_ point: CellPoint) -> CellPoint {
        CellPoint(x: isMirrored ? slack.width - point.x : point.x, y: point.y)
    }
}
