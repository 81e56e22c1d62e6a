import StoryboxCanvas
internal import StoryboxCurses
import StoryboxPlatform
import StoryboxSupport

/// Copies canvases into ncurses, which works out the fewest bytes to send.
@MainActor
struct ScreenWriter {
    /// A cell's style in the terms of ncurses.
    private struct Pen {
        var attributes: attr_t
        var pair: Int32
    }

    /// All that the choice of a pen depends on.
    private struct PenRequest: Hashable {
        var style: CellStyle
        var isText: Bool
    }

    /// Photographs bring ever more colours, so pens are forgotten once there are this many.
    private static let mostPens = 100_000
    private static let replacementCharacter: UInt32 = 0xFFFD
    private static let space: UInt32 = 0x20
    private static let attributeBits: [(attribute: CellStyle.Attributes, bit: attr_t)] = [
        (.bold, SB_BOLD), (.dim, SB_DIM), (.italic, SB_ITALIC), (.underline, SB_UNDERLINE), (.reverse, SB_REVERSE),
    ]

    /// Nil if the terminal has no colour, or the user wants none.
    private let palette: Palette?
    private let isASCIIOnly: Bool
    private var pairs: PairTable
    private var pens: [PenRequest: Pen] = [:]
    /// What is on the screen, or nil if that is not known.
    private var shown: Canvas?
    private var rasters = RasterWriter()

    init(usesColor: Bool, isASCIIOnly: Bool) {
        // Making a pair on a terminal without colour crashes ncurses, although start_color succeeds there.
        let hasColor = usesColor && has_colors() && start_color() == OK
        if hasColor { use_default_colors() }
        palette = hasColor ? Palette(colorCount: Int(sb_color_count())) : nil
        pairs = PairTable(capacity: hasColor ? sb_pair_count() : 0)
        self.isASCIIOnly = isASCIIOnly
        // The cursor is hidden, so no bytes need be spent on moving it.
        leaveok(sb_window(), true)
        // Shifting the rest of a row along would take a picture with it.
        idcok(sb_window(), false)
    }

    /// Whether block characters can be shown in two colours.
    var showsBlocks: Bool { palette != nil && !isASCIIOnly }

    /// Not every terminal has a second screen, whose closing would take them away.
    mutating func removePictures() {
        rasters.show([], by: nil) { wrefresh(sb_window()) }
    }

    mutating func forgetScreen() {
        rasters.remove()
        shown = nil
        wclear(sb_window())
    }

    mutating func show(_ canvas: Canvas, graphics: GraphicsProtocol?) {
        if pens.count > Self.mostPens { pens = [:] }
        writeChanges(in: canvas)
        if pairs.hasOverflowed {
            // ncurses never recycles pairs. Start again with only those that this canvas needs.
            reset_color_pairs()
            pairs.removeAll()
            pens = [:]
            forgetScreen()
            writeChanges(in: canvas)
        }
        // A picture on the last row would scroll the screen.
        let pictures = canvas.rasters.filter { $0.area.maxY < canvas.size.height }
        rasters.show(pictures, by: graphics) { wrefresh(sb_window()) }
    }

    private mutating func writeChanges(in canvas: Canvas) {
        let earlier = shown?.size == canvas.size ? shown : nil
        var last: (request: PenRequest, pen: Pen)?
        for y in canvas.bounds.rows {
            let row = canvas.row(y)
            let earlierRow = earlier?.row(y) ?? []
            for index in row.indices where earlierRow.isEmpty || earlierRow[index] != row[index] {
                let cell = row[index]
                // The second cell of a wide character has nothing of its own to write.
                guard cell.glyph.width > 0 else { continue }
                let request = PenRequest(style: cell.style, isText: !cell.glyph.isBlock)
                // Neighbours mostly share a style, and comparing is cheaper than hashing.
                let pen = if let last, last.request == request { last.pen } else { pen(for: request) }
                last = (request: request, pen: pen)
                put(cell.glyph, x: index - row.startIndex, y: y, with: pen)
            }
        }
        shown = canvas
    }

    private func put(_ glyph: Glyph, x: Int, y: Int, with pen: Pen) {
        // Nearly every cell is one ASCII character, which needs no arrays.
        if glyph.text.utf8.count == 1, let byte = glyph.text.utf8.first {
            return sb_put_character(Int32(x), Int32(y), UInt32(byte), pen.attributes, pen.pair)
        }
        for (offset, text) in characters(for: glyph).enumerated() {
            sb_put(Int32(x + offset), Int32(y), text + [0], pen.attributes, pen.pair)
        }
    }

    /// The code points for each cell that ncurses is to fill. That is one spacing character with its marks, or a
    /// stand-in for each column where the glyph cannot be shown.
    private func characters(for glyph: Glyph) -> [[UInt32]] {
        guard !isASCIIOnly else { return glyph.ascii.utf8.map { [UInt32($0)] } }
        let scalars = glyph.text.unicodeScalars
        // ncurses places text by the C library's widths. Where they differ from the canvas's, the row would shift.
        guard let base = scalars.first, CharacterLocale.columns(of: base) == glyph.width else {
            return [[Self.replacementCharacter]] + repeatElement([Self.space], count: glyph.width - 1)
        }
        var codePoints = [base.value]
        for mark in scalars.dropFirst() where CharacterLocale.columns(of: mark) == 0 {
            codePoints.append(mark.value)
        }
        return [codePoints]
    }

    private mutating func pen(for request: PenRequest) -> Pen {
        if let known = pens[request] { return known }
        var style = request.style
        var pair = PairTable.defaultPair
        if let palette {
            style = style.resolvingReverse
            let colors = palette.pair(for: style, isText: request.isText)
            pair = pairs.number(for: colors) { number, colors in
                init_extended_pair(number, colors.foreground, colors.background)
            }
        }
        var bits: attr_t = 0
        for (attribute, bit) in Self.attributeBits where style.attributes.contains(attribute) { bits |= bit }
        let pen = Pen(attributes: bits, pair: pair)
        pens[request] = pen
        return pen
    }
}

extension Glyph {
    /// Block elements continue a fill, so their colour must match it even where that makes them invisible.
    fileprivate var isBlock: Bool { text.unicodeScalars.first?.isBlockElement ?? false }
}
