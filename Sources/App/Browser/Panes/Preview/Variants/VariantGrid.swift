import StoryboxCanvas
import StoryboxDesign
import StoryboxStage
import StoryboxStory

/// The selected story under one variant, or in one of its two versions.
struct VariantTile {
    let name: String
    let exhibit: Exhibit
    /// The marks that only this tile has.
    var tags: [ViewTag] = []
}

/// The story in every standard variant, side by side, or in a review its two versions. While it is shown, it takes the
/// place of the picture.
@MainActor
struct VariantGrid {
    private enum TileSource: Equatable {
        case none
        case stage(StageRevision)
        case slide(FollowedSlide, shownAs: Exhibit, in: LoadedCatalog)
    }

    /// A narrower window has room for two screens only without its sidebar.
    private static let widthForSidebar = 120
    /// These differ most, so they come first where only a few can be seen.
    private static let mostTelling = ["default", "dark", "xxxl", "rtl"]

    var isShown: Bool = false
    /// Whether the preview has been given the whole window for their sake.
    private var hasTakenWindow = false
    private let tilesBySource = Memo(Self.makeTiles)
    private let receivedComparisons = Memo { (source: TileSource) in ComparedStory(received: makeTiles(from: source)) }
    private let comparisons = Memo(ComparedStory.init)

    /// Returns what else must happen.
    mutating func toggle(in context: PaneContext) -> [BrowserAction] {
        isShown.toggle()
        let returnsWindow = hasTakenWindow && context.isFullScreen
        let needsWindow = context.exhibit?.isScreen == true && context.state.size.width < Self.widthForSidebar
        hasTakenWindow = isShown && needsWindow && !context.isFullScreen
        return returnsWindow || hasTakenWindow ? [.toggleFullScreen] : []
    }

    /// Whether Esc, which leaves the full screen, should leave the variants with it.
    func ownsWindow(in context: PaneContext) -> Bool { isShown && hasTakenWindow && context.isFullScreen }

    /// Empty while the story is shown alone.
    func tiles(in context: PaneContext) -> [VariantTile] {
        comparison(in: context)?.tiles ?? tilesBySource(source(in: context))
    }

    /// Nil unless the tiles are the story before and after.
    func comparison(in context: PaneContext) -> ComparedStory? {
        guard isShown, context.isComparing, let leaf = context.selection else { return nil }
        guard context.review != nil else { return receivedComparisons(source(in: context)) }
        return comparisons(ComparedStory.Inputs(leaf: leaf, traits: context.overrides))
    }

    /// Nil while the story is shown alone.
    func placed(in pane: CellSize, style: PictureStyle, context: PaneContext) -> PlacedVariants? {
        var tiles = tiles(in: context)
        if style.pixels == nil, context.exhibit?.isScreen == true {
            let leading = Self.mostTelling.compactMap { name in tiles.first { $0.name == name } }
            tiles = leading + tiles.filter { !Self.mostTelling.contains($0.name) }
        }
        return tiles.isEmpty ? nil : PlacedVariants(tiles, in: pane, style: style)
    }

    private func source(in context: PaneContext) -> TileSource {
        guard isShown, let exhibit = context.exhibit else { return .none }
        if let stage = context.stage { return .stage(StageRevision(stage)) }
        return context.sharing.following.map { .slide($0, shownAs: exhibit, in: context.catalog) } ?? .none
    }

    private static func makeTiles(from source: TileSource) -> [VariantTile] {
        switch source {
        case .none:
            return []
        case .stage(let revision):
            let stage = revision.stage
            return Variant.standard.map { variant in
                let rendering = stage.rendering(in: variant.overriding(stage.traits))
                return VariantTile(name: variant.name, exhibit: Exhibit(stage.story, rendering))
            }
        case .slide(let following, let shown, let loaded):
            return (following.slide?.variants ?? []).map { tile in
                VariantTile(
                    name: tile.name,
                    exhibit: Exhibit(
                        shown.story, received: tile.scene, in: loaded.catalog, traits: shown.traits))
            }
        }
    }
}
