import StoryboxCanvas
import StoryboxDesign
import StoryboxScene

/// Paints placed figures onto a canvas, back to front.
struct Painter {
    /// A rule that ends within this many points of a line touches it.
    private static let joiningDistance = 4.0

    let isInColor: Bool
    private let imageAreas: [ObjectIdentifier: CellRect]
    private(set) var canvas: Canvas
    /// The frame of the box or rule whose line runs through each cell.
    private var lines: [CellPoint: Rect] = [:]

    static func canvas(of root: Figure, on backdrop: RGBA, isInColor: Bool) -> Canvas {
        var painter = Painter(
            isInColor: isInColor, imageAreas: root.imageAreas,
            canvas: Canvas(size: root.cells.size, style: CellStyle(background: CellColor(backdrop))))
        let figures = root.all.sorted { $0.order < $1.order }
        for figure in figures { painter.paint(figure) }
        for figure in figures { painter.joinRule(figure) }
        return painter.canvas
    }

    private mutating func paint(_ figure: Figure) {
        let inside = figure.cells.insetBy(x: figure.inset(along: .horizontal), y: figure.inset(along: .vertical))
        let beneath = colorsBeneathShapedFill(of: figure)
        if let fill = figure.fill {
            paint(fill, over: figure.cells, texture: figure.shading == nil ? figure.texture : nil)
            if let shading = figure.shading { paint(shading, over: figure) }
        }
        if let beneath, hasDistinctFill(figure, over: beneath) {
            if let border = figure.outline?.color { paintEdge(of: figure, in: border) }
            canvas.shapeEdges(of: figure, beneath: beneath)
        } else if let outline = figure.outline {
            paint(outline, of: figure)
        }
        switch figure.mark {
        case nil:
            break
        case .text(let text):
            // A spare row goes above the text, since a baseline lies low.
            write(
                text.lines, in: inside.offsetBy(x: 0, y: (inside.height - text.lines.count) % 2),
                alignment: text.alignment, color: text.color, attributes: text.style, looks: text.glyphLooks)
        case .image(let image):
            canvas.paint(image, over: imageAreas[ObjectIdentifier(figure)] ?? inside)
        case .trace(let lines, let color):
            for point in figure.cells(along: lines) { put(Glyph("•"), at: point, color: color) }
        case .glyph(let glyph, let color):
            write([[glyph]], in: inside, color: color)
        case .gauge(let gauge):
            paint(gauge, in: inside)
        case .rule(let axis, let color):
            let glyph = (axis == .horizontal ? Arms.across : .upright).glyph()
            for point in figure.ruleCells(along: axis) {
                put(glyph, at: point, color: color)
                lines[point] = figure.frame
            }
        case .caption(let glyphs, let color, _):
            // Where other views lie on the picture, its name moves out of their way into the frame.
            let area =
                figure.children.isEmpty
                ? inside : CellRect(x: inside.x, y: figure.cells.y, width: inside.width, height: 1)
            if glyphs.width <= area.width { write([glyphs], in: area, color: color, attributes: .italic) }
        }
    }

    mutating func paint(_ fill: RGBA, over area: CellRect, texture: Glyph?) {
        if fill.isNearlyOpaque { canvas.fill(area, style: CellStyle()) }
        // Most cells have the background of the one before, so the last blend is kept.
        var last: (below: CellColor?, result: CellColor?)
        canvas.restyle(area) { style in
            if style.background != last.below {
                last = (style.background, style.background.map { CellColor(fill.over(RGBA($0))) })
            }
            style.background = last.result
            style.foreground = style.foreground.map { CellColor(fill.over(RGBA($0))) }
        }
        guard let texture else { return }
        for point in area.points where canvas[point.x, point.y].glyph == .space {
            put(texture, at: point, color: .clear)
        }
    }

    /// Each cell takes the colour at its centre.
    private mutating func paint(_ shading: (Point) -> RGBA, over figure: Figure) {
        let cells = figure.cells
        let frame = figure.frame
        for cell in cells.points {
            let centre = Point(
                x: frame.x + frame.width * (Double(cell.x - cells.x) + 0.5) / Double(cells.width),
                y: frame.y + frame.height * (Double(cell.y - cells.y) + 0.5) / Double(cells.height))
            let color = shading(centre)
            guard color.alpha > 0 else { continue }
            paint(color, over: CellRect(x: cell.x, y: cell.y, width: 1, height: 1), texture: figure.texture)
        }
    }

    private mutating func paint(_ outline: Figure.Outline, of figure: Figure) {
        let area = figure.cells
        let color = outline.color ?? edgeColor(at: area.origin)
        switch outline.shape {
        case .box(let rounded, let dashed):
            for point in area.perimeter {
                put(area.arms(at: point).glyph(rounded: rounded, dashed: dashed), at: point, color: color)
                lines[point] = figure.frame
            }
        case .pill:
            paintEnds("()", of: area, color: outline.color ?? .clear)
        case .brackets:
            paintEnds("[]", of: figure.bracketedRows, color: .clear)
        }
    }

    private mutating func paintEnds(_ pair: String, of area: CellRect, color: RGBA) {
        for (glyph, x) in zip(pair.glyphs, [area.x, area.maxX - 1]) {
            put(glyph, at: CellPoint(x: x, y: area.y + (area.height - 1) / 2), color: color)
        }
    }

    /// A line that shows against the fill at this point without looking like a border.
    private func edgeColor(at point: CellPoint) -> RGBA {
        let luminance = background(at: point).luminance
        if luminance > 0.5 { return RGBA(white: 0, alpha: 0.11) }
        return RGBA(white: 1, alpha: luminance < 0.05 ? 0.13 : 0.3)
    }

    private mutating func paint(_ gauge: GaugeContent, in area: CellRect) {
        let row = CellRect(x: area.x, y: area.y + (area.height - 1) / 2, width: area.width, height: 1)
        if gauge.style == .toggle { paintSwitch(gauge, in: row) } else { paintTrack(gauge, in: row) }
    }

    private mutating func paintSwitch(_ gauge: GaugeContent, in row: CellRect) {
        let isOn = gauge.value > 0.5
        paint(isOn ? gauge.fillColor : gauge.trackColor, over: row, texture: nil)
        paintEnds("()", of: row, color: .clear)
        let knob = row.cell(isOn ? row.width - 2 : 1, fromLeadingEdgeOf: gauge)
        // A white knob would be lost on the pale track of a switch that is off.
        let isTrackPale = !isOn && background(at: row.origin).luminance >= 0.3
        put(Glyph(isOn ? "●" : "○"), at: knob, color: isTrackPale ? RGBA(white: 0.35) : .white)
    }

    /// A slider or a progress bar.
    private mutating func paintTrack(_ gauge: GaugeContent, in row: CellRect) {
        let hasKnob = gauge.style == .slider
        let filled = Int((gauge.value * Double(row.width - (hasKnob ? 1 : 0))).rounded())
        for step in 0..<row.width {
            let cell = row.cell(step, fromLeadingEdgeOf: gauge)
            if step < filled {
                put(Glyph("━"), at: cell, color: gauge.fillColor)
            } else if step == filled, hasKnob {
                put(Glyph("●"), at: cell, color: gauge.fillColor)
            } else {
                put(Glyph(hasKnob ? "─" : "┈"), at: cell, color: gauge.trackColor)
            }
        }
    }

    /// Makes a junction of each line that a rule touches in points, and not just in cells.
    private mutating func joinRule(_ figure: Figure) {
        guard case .rule(let axis, _) = figure.mark else { return }
        let cells = figure.ruleCells(along: axis)
        guard let first = cells.first, let last = cells.last else { return }
        let frame = figure.frame
        switch axis {
        case .horizontal:
            add(.right, toLineAt: CellPoint(x: first.x - 1, y: first.y), near: frame.x, along: axis)
            add(.left, toLineAt: CellPoint(x: last.x + 1, y: last.y), near: frame.maxX, along: axis)
        case .vertical:
            add(.down, toLineAt: CellPoint(x: first.x, y: first.y - 1), near: frame.y, along: axis)
            add(.up, toLineAt: CellPoint(x: last.x, y: last.y + 1), near: frame.maxY, along: axis)
        }
    }

    /// Adds an arm to the line in a cell, if that line crosses the axis close to `edge`, which is in points.
    private mutating func add(_ arm: Arms, toLineAt point: CellPoint, near edge: Double, along axis: Axis) {
        let cell = canvas[point.x, point.y]
        guard let line = lines[point], let arms = Arms(cell.glyph) else { return }
        let distance = min(abs(line.start(axis) - edge), abs(line.end(axis) - edge))
        guard distance <= Self.joiningDistance, arms.isSuperset(of: axis == .horizontal ? .upright : .across) else {
            return
        }
        canvas.put(arms.union(arm).glyph(), x: point.x, y: point.y, style: cell.style)
    }

    private mutating func write(
        _ lines: [[Glyph]], in area: CellRect, alignment: HorizontalPosition = .center, color: RGBA,
        attributes: CellStyle.Attributes = [], looks: [[Figure.GlyphLook]] = []
    ) {
        for (index, line) in lines.enumerated() {
            let offset = Int(alignment.offset(of: Double(line.width), in: Double(area.width)))
            var point = CellPoint(x: area.x + offset, y: area.y + (area.height - lines.count) / 2 + index)
            for (column, glyph) in line.enumerated() {
                let look = looks.isEmpty ? Figure.GlyphLook(style: attributes, color: color) : looks[index][column]
                if let background = look.background {
                    paint(
                        background, over: CellRect(x: point.x, y: point.y, width: glyph.width, height: 1), texture: nil)
                }
                put(glyph, at: point, color: look.color, attributes: look.style)
                point.x += glyph.width
            }
        }
    }

    private mutating func put(_ glyph: Glyph, at point: CellPoint, color: RGBA, attributes: CellStyle.Attributes = []) {
        let ink = CellColor(color.over(background(at: point)))
        canvas.put(glyph, x: point.x, y: point.y, style: CellStyle(foreground: ink, attributes: attributes))
    }

    func background(at point: CellPoint) -> RGBA {
        canvas[point.x, point.y].style.background.map(RGBA.init) ?? .black
    }
}
