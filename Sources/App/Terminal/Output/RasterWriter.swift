import StoryboxCanvas
internal import StoryboxCurses
import StoryboxPlatform
import StoryboxSupport

/// Puts pictures over the cells that ncurses has drawn, and takes them away again. ncurses knows nothing of them.
@MainActor
struct RasterWriter {
    /// Between these, a terminal that knows them shows nothing new, so a picture is replaced without a flicker.
    private static let beginUpdate = "\u{1B}[?2026h"
    private static let endUpdate = "\u{1B}[?2026l"
    private static let saveCursor = "\u{1B}7"
    private static let restoreCursor = "\u{1B}8"
    private static let deleteKittyPictures = "\u{1B}_Ga=d,d=A,q=2\u{1B}\\"

    private var shown: [Raster] = []
    private var shownBy: GraphicsProtocol?

    /// - Parameter refresh: Has ncurses draw the cells.
    mutating func show(_ wanted: [Raster], by graphics: GraphicsProtocol?, refresh: () -> Void) {
        let rasters = graphics == nil ? [] : wanted
        guard rasters != shown || (graphics != shownBy && !rasters.isEmpty) else { return refresh() }
        let pictures = graphics.map { graphics in rasters.map { $0.escapeSequence(graphics) } } ?? []
        send(Self.beginUpdate)
        // A picture in cells is replaced by the next in the same place, but kitty's lie over one another.
        if shownBy == .kitty || graphics != shownBy || rasters.map(\.area) != shown.map(\.area) { remove() }
        refresh()
        send(Self.saveCursor + pictures.joined() + Self.restoreCursor + Self.endUpdate)
        shown = rasters
        shownBy = graphics
    }

    /// Takes the pictures away, by the next refresh at the latest.
    mutating func remove() {
        defer { shown = [] }
        guard shownBy != .kitty else { return send(shown.isEmpty ? "" : Self.deleteKittyPictures) }
        for area in shown.map(\.area) { wredrawln(sb_window(), Int32(clamping: area.y), Int32(clamping: area.height)) }
    }

    private func send(_ text: String) { try? Descriptor.standardOutput.writeAll(text) }
}

extension Raster {
    /// xterm cuts off a sixel picture beyond this many pixels.
    private static let longestSixelSide = 1000
    /// A sixel is a column of this many pixels.
    private static let sixelHeight = 6

    /// It moves the cursor to the picture's place, and leaves it anywhere.
    func escapeSequence(_ graphics: GraphicsProtocol) -> String {
        guard graphics == .sixel else {
            let picture = try? bitmap.escapeSequence(graphics, columns: area.width, rows: area.height)
            return Self.move(to: area.origin) + (picture ?? "")
        }
        let cell = PixelSize(width: bitmap.size.width / area.width, height: bitmap.size.height / area.height)
        // Tiles have whole sixels, so that there is no seam between them.
        let tileRows = max(1, Self.longestSixelSide / cell.height / Self.sixelHeight) * Self.sixelHeight
        let tileColumns = max(1, Self.longestSixelSide / cell.width)
        let wholeHeight = bitmap.size.height - bitmap.size.height % Self.sixelHeight
        var sequence = ""
        for row in stride(from: 0, to: area.height, by: tileRows) {
            for column in stride(from: 0, to: area.width, by: tileColumns) {
                let tile = bitmap.cropped(
                    columns: column * cell.width..<(column + tileColumns) * cell.width,
                    rows: (row * cell.height..<(row + tileRows) * cell.height).clamped(to: 0..<wholeHeight))
                guard let picture = try? tile?.escapeSequence(.sixel, columns: 1, rows: 1) else { continue }
                sequence += Self.move(to: CellPoint(x: area.x + column, y: area.y + row)) + picture
            }
        }
        return sequence
    }

    private static func move(to point: CellPoint) -> String { "\u{1B}[\(point.y + 1);\(point.x + 1)H" }
}
