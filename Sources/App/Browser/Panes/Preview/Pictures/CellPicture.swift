import StoryboxCanvas
import StoryboxDesign
import StoryboxDrawing
import StoryboxScene

/// An exhibit in box-drawing characters.
struct CellPicture: StoryPicture {
    let exhibit: Exhibit
    let preview: Preview
    /// The cells that a device's frame adds on each side.
    private let bezel: Int

    /// Nil if the exhibit has no scene.
    /// - Parameter options: Their `fitting` is the room for the picture together with its bezel.
    init?(_ exhibit: Exhibit, options: Preview.Options, hasBezel: Bool) {
        let bezel = exhibit.isScreen && hasBezel ? 1 : 0
        var options = options
        options.fitting = options.fitting.map { CellRect(size: $0).insetBy(x: bezel, y: bezel).size }
        guard let preview = exhibit.preview(options) else { return nil }
        self.exhibit = exhibit
        self.preview = preview
        self.bezel = bezel
    }

    var size: CellSize { preview.canvas.bounds.insetBy(x: -bezel, y: -bezel).size }

    func cellsWithBezel(of path: String) -> CellRect? { preview.cells(of: path)?.offsetBy(x: bezel, y: bezel) }

    /// Where the story's own cells start, if its bezel starts at `corner`.
    func screenOrigin(at corner: CellPoint) -> CellPoint { CellPoint(x: corner.x + bezel, y: corner.y + bezel) }

    func showsCaret(of focus: FocusedControl) -> Bool {
        focus.entry.flatMap { caret(inField: focus.path, at: $0) } != nil
    }

    func draw(at corner: CellPoint, desk: CellSize, within clip: CellRect, marks: ViewMarks, on surface: inout Surface)
    {
        let backdrop = Backdrop(exhibit.traits.appearance)
        let origin = screenOrigin(at: corner)
        let area = CellRect(origin: origin, size: preview.canvas.size)
        if bezel > 0 {
            backdrop.drawBezel(around: area, within: clip, on: &surface.canvas)
        } else if !exhibit.isScreen {
            backdrop.drawCard(under: area, desk: desk, within: clip, on: &surface.canvas)
        }
        surface.canvas.draw(preview.canvas, at: origin, within: clip)
        surface.onClick(area.intersection(clip)) { point in
            action(
                forClickAt: CellPoint(x: point.x - origin.x, y: point.y - origin.y), usesControls: marks.usesControls)
        }

        let cellMarks = CellMarks(picture: self, corner: corner, clip: clip)
        cellMarks.tint(marks.anchor, in: PictureMark.anchorColor, on: &surface.canvas)
        cellMarks.tint(marks.washedHighlight, in: PictureMark.highlightColor, on: &surface.canvas)
        for tag in marks.tags where tag.washesView { cellMarks.tint(tag.path, in: tag.color, on: &surface.canvas) }
        cellMarks.drawDistances(of: marks, on: &surface.canvas)
        if let focus = marks.focus { draw(focus, from: origin, within: clip, on: &surface.canvas) }
        cellMarks.write(marks.tags, on: &surface)
    }

    /// A click uses a control, and inspects any other view.
    private func action(forClickAt cell: CellPoint, usesControls: Bool) -> BrowserAction {
        if usesControls, let touch = touch(at: cell) { return touch }
        return preview.path(at: cell).map(BrowserAction.inspect) ?? .focus(.preview)
    }
}
