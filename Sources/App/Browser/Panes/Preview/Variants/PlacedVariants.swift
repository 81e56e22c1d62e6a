import StoryboxCanvas
import StoryboxDesign
import StoryboxSupport

/// The tiles of the variant grid, drawn and given their places in a pane.
@MainActor
struct PlacedVariants {
    let layout: TileLayout
    private let pictures: [CaptionedPicture]
    private let isInPixels: Bool

    init(_ tiles: [VariantTile], in pane: CellSize, style: PictureStyle) {
        let tileStyle = style.forTiles(of: tiles.map(\.exhibit), in: pane)
        let room = tileStyle.options.fitting ?? pane
        isInPixels = style.pixels != nil
        pictures = tiles.map { tile in
            let picture = tileStyle.picture(of: tile.exhibit)
            var size = picture?.size ?? CellSize(width: 0, height: 0)
            // A picture in pixels is cut to its room, so a long list shows its first screenful.
            if style.pixels != nil { size = CellRect(size: size).intersection(CellRect(size: room)).size }
            return CaptionedPicture(tile: tile, picture: picture, pictureSize: size)
        }
        let isScreen = tiles.contains { $0.exhibit.isScreen }
        let margins = isScreen || isInPixels ? 0 : CaptionedPicture.cardMargins.width
        // One column is left for a scroll bar.
        let widest = min(pane.width - 1, room.width + margins)
        layout = TileLayout(
            pictures.map { $0.leastSize(margins: margins, within: widest) }, in: pane, padsRows: !isScreen)
    }

    func draw(at corner: CellPoint, within window: CellRect, marks: ViewMarks, on surface: inout Surface) {
        // Where room is short, each card takes its whole tile.
        let showsBackdrops =
            isInPixels || zip(pictures, layout.tiles).allSatisfy { picture, cells in picture.hasRoom(in: cells) }
        for (captioned, cells) in zip(pictures, layout.tiles) {
            let (top, desk) = cells.offsetBy(x: corner.x, y: corner.y).split(top: CaptionedPicture.captionHeight)
            // The caption keeps to the part of its tile that shows.
            let captionArea = top.intersection(window)
            surface.write(captioned.caption(width: captionArea.width), in: captionArea)

            let shown = desk.intersection(window)
            let backdrop = Backdrop(captioned.tile.exhibit.rendering.traits.appearance)
            surface.canvas.fill(shown, style: showsBackdrops ? backdrop.style : backdrop.cardStyle)
            let place = desk.centering(captioned.pictureSize)
            var marks = marks
            marks.tags += captioned.tile.tags
            captioned.picture?.draw(
                at: place.origin, desk: desk.size, within: isInPixels ? place.intersection(window) : shown,
                marks: marks, on: &surface)
        }
    }
}

/// One variant under its name.
@MainActor
struct CaptionedPicture {
    nonisolated static let captionHeight: Int = 1
    /// What a card adds to a component's picture, both sides together.
    static let cardMargins: CellSize = CellSize(width: 4, height: 2)

    let tile: VariantTile
    /// Nil if the story cannot be built in this variant.
    let picture: (any StoryPicture)?
    let pictureSize: CellSize

    private var title: Line { Line(" \(tile.name) ", .emphasis) }
    private var detail: Line {
        tile.exhibit.dimensions.map { Line("\($0) ", .muted) } ?? Line("cannot be built ", .error)
    }

    /// Room for the caption and the picture. The margins and the caption give way before they cause panning.
    func leastSize(margins: Int, within width: Int) -> CellSize {
        let wanted = max(pictureSize.width + margins, title.width + detail.width)
        return CellSize(
            width: max(pictureSize.width, min(wanted, width)), height: Self.captionHeight + pictureSize.height)
    }

    /// Whether as much backdrop as there is margin would show all round the story's card.
    func hasRoom(in cells: CellRect) -> Bool {
        guard !tile.exhibit.isScreen else { return true }
        let spareColumns = cells.width - pictureSize.width
        let spareRows = cells.height - pictureSize.height - Self.captionHeight
        return spareColumns >= 2 * Self.cardMargins.width && spareRows >= 2 * Self.cardMargins.height
    }

    /// The variant's name and the story's size, with a rule between them. A narrow one has only the name.
    func caption(width: Int) -> Line {
        let gap = width - title.width - detail.width
        guard gap >= 0 || picture == nil else { return title }
        let rule = gap > 1 ? String(repeating: "─", count: gap - 1) + " " : ""
        return title + Line(rule, .rule).padded(to: gap) + detail
    }
}
