import StoryboxCanvas
import StoryboxCatalog

/// The two rows over the tree: the project's name, and the filter with how many stories it leaves.
struct SidebarHeading {
    let listing: Listing
    let filter: String
    let isEditingFilter: Bool

    func draw(in layout: ScreenLayout, on surface: inout Surface) {
        drawHeader(for: listing.catalog.catalog, in: layout.header, on: &surface)
        drawFilter(in: layout.filter.insetBy(x: 1, y: 0), on: &surface)
    }

    private func drawHeader(for catalog: Catalog, in row: CellRect, on surface: inout Surface) {
        if let review = listing.catalog.review {
            surface.canvas.fill(row, style: .apart)
            surface.write(Line("Changed since \(review.revisionName)", .apart), in: row.insetBy(x: 1, y: 0))
            return surface.onClick(row, .toggleReview)
        }
        surface.canvas.fill(row, style: .raised)
        let rest = surface.write(Line("◆ ", .accent) + Line("Storybox ", .strong), in: row.insetBy(x: 1, y: 0))
        let name = catalog.isBuiltIn ? Line("built-in", .warning) : Line(catalog.root.name, .faint)
        surface.writeTrailing(name, in: rest)
    }

    private func drawFilter(in row: CellRect, on surface: inout Surface) {
        let total = listing.catalog.review?.changes.count ?? listing.catalog.catalog.stories.count
        let shown = total - (listing.hidesInferred ? listing.catalog.tree.inferredCount : 0)
        let found = min(listing.search?.count ?? shown, shown)
        let count = Line(filter.isEmpty && !listing.hidesInferred ? " \(total)" : " \(found)/\(total)", .faint)
        let field = surface.writeTrailing(count, in: row)

        let prompt = Line("/ ", isEditingFilter ? .emphasis : .faint)
        // The end of a long filter is the part being typed. The caret takes one cell.
        let typed = filter[...].suffix(fittingCells: field.width - prompt.width - 1, characters: field.width)
        let text = typed.isEmpty && !isEditingFilter ? Line("Filter", .faint) : Line(String(typed), .changed)
        let caret = Line(isEditingFilter ? " " : "", .cursor)
        surface.write(prompt + text + caret, in: field)
        surface.onClick(row, .startFilter)
    }
}
