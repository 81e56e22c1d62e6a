import StoryboxCanvas
import StoryboxDesign
import StoryboxDrawing
import StoryboxScene
import StoryboxSupport

/// A small card beside a view, with its name, size, font and colours.
@MainActor
struct ViewCallout {
    /// Of the card that lies next to the picture, with a row for each fact.
    private static let columnWidth = 28
    /// The columns between that card and the picture.
    private static let gap = 1
    private static let widestStrip = 56
    /// The coloured edge and the margins, on both sides together.
    private static let frameWidth = 3
    /// How many letters of the story are worth hiding for the card to be one row nearer to its view.
    private static let costOfRow = 8

    /// That of the mark on the view.
    private let color: RGBA
    private let name: Line
    private var facts: [Line] = []

    /// Nil unless the user has picked a view, or follows a presenter who inspects one.
    init?(in context: PaneContext) {
        guard let view = context.describedView, let backdrop = context.exhibit?.scene?.backdrop else { return nil }
        let ownColor = context.pickedPath != nil && context.sharing.isInDemo ? context.discussion.user?.color : nil
        color = ownColor ?? PictureMark.highlightColor
        name = Line(view.fullName, .strong)
        let size = "\(view.frame.width.compact) × \(view.frame.height.compact) pt"
        facts.append(Line(view.isEstimated ? "about " : "", .muted) + Line(size, .changed))
        if view.isStandIn { facts.append(Line("a stand-in", .warning)) }
        let text = view.onlyText
        if let text { facts.append(Line(text.setting.font.description)) }

        var colors: [(label: String, color: RGBA?)] = [(text == nil ? "color" : "text", view.color ?? text?.color)]
        colors += [("fill", view.background ?? view.shapeColor), ("border", view.border?.color)]
        for case (let label, let color?) in colors where color.alpha > 0 {
            facts.append(Line(label + " ", .muted) + .swatch("■ ", color: color, over: backdrop) + Line(color.shortHex))
        }
        if view.cornerRadius > 0 { facts.append(Line("radius ", .muted) + Line(view.cornerRadius.compact)) }
    }

    /// The name and the facts, run on in as few rows as hold them.
    func strip(width: Int) -> [Line] {
        var rows: [Line] = []
        for item in ([name] + facts).map({ $0.truncated(to: width) }) {
            if let last = rows.last, last.width + 2 + item.width <= width {
                rows[rows.count - 1] = last + .spaces(2) + item
            } else {
                rows.append(item)
            }
        }
        return rows
    }

    private var column: [Line] {
        let width = Self.columnWidth - Self.frameWidth
        return ([name] + facts).flatMap { $0.wrapped(to: width, indent: 2) }
    }

    private func strip(on desk: CellRect) -> [Line] {
        strip(width: min(desk.width, Self.widestStrip) - Self.frameWidth)
    }

    /// Nothing can be written over pixels, so a picture in pixels gets only this part of the desk.
    /// - Parameter picture: The size that it would have on the whole desk.
    func roomLeft(on desk: CellRect, besidePixels picture: CellSize) -> CellRect {
        let needed = Self.columnWidth + Self.gap
        let spare = desk.width - picture.width
        // Two more columns keep the picture its size.
        guard spare >= needed + 2 else { return desk.split(bottom: strip(on: desk).count).top }
        return spare / 2 >= needed ? desk : desk.split(left: desk.width - needed).left
    }

    /// Takes the place near the view that hides the least writing. It covers the view only if that fills the desk.
    /// - Parameters:
    ///   - marked: The cells of the view, with those of any that it is measured from.
    ///   - coversPicture: Whether the card may lie over the picture.
    func draw(
        beside marked: CellRect, of picture: CellRect, on desk: CellRect, coversPicture: Bool, _ surface: inout Surface
    ) {
        typealias Card = (rows: [Line], cells: CellRect)
        func card(_ rows: [Line], x: Int, y: Int) -> Card {
            let width = (rows.map(\.width).max() ?? 0) + Self.frameWidth
            let left = x.clamped(from: desk.x, to: desk.maxX - width)
            let top = y.clamped(from: desk.y, to: desk.maxY - rows.count)
            return (rows, CellRect(x: left, y: top, width: width, height: rows.count))
        }
        let strip = strip(on: desk)
        let side = card(column, x: picture.maxX + Self.gap, y: marked.y)
        let stripRows = [
            marked.maxY, marked.y - strip.count, marked.maxY + 1, marked.y - strip.count - 1, picture.maxY,
        ]
        let centered = picture.x + (picture.width - card(strip, x: 0, y: 0).cells.width) / 2
        let strips = (stripRows + [desk.maxY]).map { card(strip, x: coversPicture ? marked.x : centered, y: $0) }
        let isSideFree = side.cells.x >= picture.maxX && side.cells.height <= desk.height
        let avoided = coversPicture ? marked : picture
        let free = ((isSideFree ? [side] : []) + strips).filter { $0.cells.intersection(avoided).isEmpty }
        let canvas = surface.canvas
        func cost(of cells: CellRect) -> Int {
            let rowsAway = max(0, cells.y - marked.maxY, marked.y - cells.maxY)
            return canvas.writing(in: cells) + Self.costOfRow * rowsAway
        }
        guard let chosen = free.min(by: { cost(of: $0.cells) < cost(of: $1.cells) }) ?? strips.last else { return }

        let cells = chosen.cells.intersection(desk)
        surface.canvas.fill(cells, style: .raised)
        surface.canvas.fill(cells.split(left: 1).left, with: Glyph("▌"), style: CellStyle(foreground: CellColor(color)))
        surface.write(chosen.rows, in: cells.split(left: 2).right)
    }
}

extension SceneNode {
    /// The colour of the shape that it draws.
    fileprivate var shapeColor: RGBA? {
        if case .shape(let shape) = content, case .color(let color) = shape.paint { color } else { nil }
    }
}

extension RGBA {
    /// As design tools write it: `#3c3c43 60%`.
    fileprivate var shortHex: String {
        String(hex.prefix("#rrggbb".count)) + (alpha < 1 ? " \((alpha * 100).rounded().compact)%" : "")
    }
}
