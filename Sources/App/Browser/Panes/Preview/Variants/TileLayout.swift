import StoryboxCanvas

/// Tiles in rows, in order, stretched so that they fill a pane from edge to edge.
struct TileLayout {
    private typealias TileRow = [CellSize]

    /// Added to the height of each row when the tiles pan anyway, and so have no reason to be tight.
    private static let padding = 2
    /// The columns between two tiles.
    static let gutter: Int = 2
    /// The spare columns that each tile should have if possible.
    private static let preferredSpare = 4

    private(set) var tiles: [CellRect] = []
    /// The pane's size less any scroll bars, or larger where the tiles need it.
    let size: CellSize

    /// - Parameter padsRows: False for tiles that have been squeezed so that a whole number of rows shows.
    init(_ leastSizes: [CellSize], in pane: CellSize, padsRows: Bool = true) {
        let isTooTall = Self.height(of: Self.rows(of: leastSizes, in: pane)) > pane.height
        let windowWidth = pane.width - (isTooTall ? 1 : 0)
        let rows = Self.rows(of: leastSizes, in: CellSize(width: windowWidth, height: pane.height))
        let neededWidth = Self.width(of: rows)
        let windowHeight = pane.height - (neededWidth > windowWidth ? 1 : 0)
        let leastHeights = rows.map { Self.height(ofRow: $0) + (isTooTall && padsRows ? Self.padding : 0) }
        let heights = Self.stretching(leastHeights, to: windowHeight)
        size = CellSize(width: max(windowWidth, neededWidth), height: heights.reduce(0, +))

        var y = 0
        for (row, height) in zip(rows, heights) {
            // A single spare row cannot be shared between top and bottom, so it is left between the tiles.
            let gap = height == Self.height(ofRow: row) + 1 ? 1 : 0
            var x = 0
            for width in Self.stretching(row.map(\.width), to: size.width - Self.gutter * (row.count - 1)) {
                tiles.append(CellRect(x: x, y: y, width: width, height: height - gap))
                x += width + Self.gutter
            }
            y += height
        }
    }

    /// The fewest rows that fit with room to spare and leave no tile alone; else the fewest that are narrow enough.
    private static func rows(of tiles: [CellSize], in pane: CellSize) -> [TileRow] {
        func isRoomy(_ row: TileRow) -> Bool {
            row.count > 1 && width(ofRow: row) + row.count * preferredSpare <= pane.width
        }
        let choices = tiles.indices.map { divide(tiles, intoRows: $0 + 1) }
        let narrowEnough = choices.filter { width(of: $0) <= pane.width }
        let roomy = narrowEnough.first { height(of: $0) <= pane.height && $0.allSatisfy(isRoomy) }
        let packed = pack(tiles, inWidth: pane.width)
        return roomy ?? narrowEnough.first { $0.count <= packed.count } ?? packed
    }

    /// Each row takes as many as fit, for tiles that differ too much in width for even rows.
    private static func pack(_ tiles: [CellSize], inWidth room: Int) -> [TileRow] {
        var rows: [TileRow] = []
        for tile in tiles {
            if let last = rows.last, width(ofRow: last + [tile]) <= room {
                rows[rows.count - 1].append(tile)
            } else {
                rows.append([tile])
            }
        }
        return rows
    }

    /// Rows that are as even as they can be, the longer ones first: seven tiles in three rows are 3, 2 and 2.
    private static func divide(_ tiles: [CellSize], intoRows count: Int) -> [TileRow] {
        var rest = tiles[...]
        var rows: [TileRow] = []
        for rowsLeft in (1...count).reversed() {
            let length = (rest.count + rowsLeft - 1) / rowsLeft
            rows.append(Array(rest.prefix(length)))
            rest = rest.dropFirst(length)
        }
        return rows
    }

    private static func width(ofRow row: TileRow) -> Int { row.reduce(0) { $0 + $1.width } + gutter * (row.count - 1) }
    private static func height(ofRow row: TileRow) -> Int { row.map(\.height).max() ?? 0 }
    private static func width(of rows: [TileRow]) -> Int { rows.map(width(ofRow:)).max() ?? 0 }
    private static func height(of rows: [TileRow]) -> Int { rows.reduce(0) { $0 + height(ofRow: $1) } }

    /// Spare cells go to the shortest, so lengths become as equal as they can.
    private static func stretching(_ lengths: [Int], to total: Int) -> [Int] {
        var lengths = lengths
        for _ in 0..<max(0, total - lengths.reduce(0, +)) {
            if let shortest = lengths.indices.min(by: { lengths[$0] < lengths[$1] }) { lengths[shortest] += 1 }
        }
        return lengths
    }
}
