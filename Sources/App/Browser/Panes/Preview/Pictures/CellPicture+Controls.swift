import StoryboxCanvas
import StoryboxDesign
import StoryboxDrawing
import StoryboxScene
import StoryboxStage
import StoryboxSupport

/// Where a story's controls lie among its own cells, which do not count the bezel.
extension CellPicture {
    /// Nil for a control of which nothing shows.
    func cells(ofControl path: String) -> CellRect? {
        guard let node = exhibit.scene?.root.descendant(at: path),
            node.outline.contains(where: { preview.drawnCells(of: $0.node) != nil })
        else { return nil }
        // A switch or a stepper keeps its own size in a frame that has been stretched.
        let isRigid = [.toggle, .adjustable].contains(node.accessibility.role) && node.children.count == 1
        return preview.cells(of: isRigid ? node.children[0].path : path)
    }

    /// What a click on the innermost control at a cell does. Nil if there is no control there.
    func touch(at point: CellPoint) -> BrowserAction? {
        var hits: [(path: String, cells: CellRect)] = []
        for control in exhibit.controls {
            if let cells = cells(ofControl: control.path), cells.contains(point) { hits.append((control.path, cells)) }
        }
        guard let hit = hits.max(by: { $0.path.count < $1.path.count }) else { return nil }
        let gauge = part(ofControl: hit.path, showing: \.isGauge)
        let track = gauge.flatMap { preview.cells(of: $0.path) } ?? hit.cells
        let fromLeft = Double(point.x - track.x) / Double(max(1, track.width - 1))
        return .touch(path: hit.path, fromLeft: fromLeft, in: exhibit.traits)
    }

    /// The cell of a field's caret. Nil if the field is too short to show its text.
    func caret(inField path: String, at entry: TextEntry) -> CellPoint? {
        guard let label = part(ofControl: path, showing: \.isText), let text = label.text,
            let area = preview.cells(of: label.path)
        else { return caret(inBlankField: path) }
        guard entry.text.isEmpty || !text.setting.isTruncated else { return nil }

        var lines = text.lines(whileHolding: entry)
        let top = area.y + (area.height - lines.count) / 2
        // The caret is counted from the end, so the lines after it are dropped, each with its break.
        var charactersAfter = entry.caret
        while lines.count > 1, let last = lines.last, charactersAfter > last.count {
            charactersAfter -= last.count + 1
            lines.removeLast()
        }

        let line = lines.last ?? ""
        let width = line.cellWidth
        let widthBefore = line.dropLast(charactersAfter).cellWidth
        let left = area.x + text.alignment.indent(withSpare: area.width - width)
        let isRightToLeft = line.startsRightToLeft ?? (line.isEmpty && text.direction == .rightToLeft)
        let x = isRightToLeft ? left + width - widthBefore - 1 : left + widthBefore
        return CellPoint(x: x, y: top + lines.count - 1)
    }

    /// With no text to go by, the caret is in the first column, or in the second if the field is tall enough for a box.
    private func caret(inBlankField path: String) -> CellPoint? {
        guard let field = cells(ofControl: path) else { return nil }
        let border = field.height >= 3 ? 1 : 0
        return CellPoint(x: field.x + border, y: field.y + field.height / 2)
    }

    private func part(ofControl path: String, showing isWanted: (Content) -> Bool) -> SceneNode? {
        exhibit.scene?.root.descendant(at: path)?.part(showing: isWanted)
    }
}

extension BrowserAction {
    /// A touch on a control's track, which starts at the right in a story that runs from right to left.
    /// - Parameter fromLeft: The share of the track to the left of the touch. Beyond an end, it counts as that end.
    static func touch(path: String, fromLeft: Double, in traits: Traits) -> BrowserAction {
        let share = fromLeft.clamped(from: 0, to: 1)
        return .touch(path: path, fraction: traits.direction == .rightToLeft ? 1 - share : share)
    }
}

extension SceneNode {
    /// This view itself or the first of its parts, whichever has the wanted content.
    func part(showing isWanted: (Content) -> Bool) -> SceneNode? {
        if let content, isWanted(content) { return self }
        return children.firstResult { $0.isPart ? $0.part(showing: isWanted) : nil }
    }
}

extension Content {
    var isGauge: Bool {
        if case .gauge = self { true } else { false }
    }

    fileprivate var isText: Bool {
        if case .text = self { true } else { false }
    }
}

extension TextContent {
    /// The lines in which a field's caret moves. An empty field shows its placeholder, which does not count.
    fileprivate func lines(whileHolding entry: TextEntry) -> [String] {
        guard !entry.text.isEmpty else { return [""] }
        // A single line is taken whole, with any spaces at its end.
        return setting.lines.count > 1 ? setting.lines : [setting.text]
    }
}

extension HorizontalPosition {
    fileprivate func indent(withSpare spare: Int) -> Int {
        switch self {
        case .left: 0
        case .center: spare / 2
        case .right: spare
        }
    }
}
