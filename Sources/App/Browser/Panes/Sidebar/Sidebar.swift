import StoryboxCanvas
import StoryboxCatalog
import StoryboxDiff
import StoryboxStory
import StoryboxSupport

/// The tree of components and stories, with its filter. It decides which story the other panes show.
struct Sidebar: Pane {
    /// What the user has done to find their place. The cursor is scrolled into view when this changes.
    struct Position: Equatable {
        let selection: TreeSelection?
        let filter: String
        let hidesInferred: Bool
    }

    private struct CursorInputs: Equatable {
        let listing: Listing
        let selection: TreeSelection?
        let lastCursor: Int?
    }

    /// How many rows are kept in view above and below the cursor.
    private static let scrollMargin = 2

    private(set) var filter: String = ""
    private var isEditingFilter = false
    private var selection: TreeSelection?
    /// Whether nothing is selected, because no row is worth opening on. The first move ends that.
    private(set) var isResting: Bool = false
    private var folds: Folds
    private(set) var index: StoryIndex = StoryIndex()
    /// What was selected when the index last grew. It stays listed until the filter changes.
    private var kept: StoryTree.RowID?
    private var hidesInferred = false
    private var scroll = 0
    /// The row that the cursor was on after the last event. It stays near there if the selected story goes.
    private var lastCursor: Int?

    let listings = Memo(Listing.init)
    private let cursors = Memo { (inputs: CursorInputs) in
        inputs.listing.row(of: inputs.selection, near: inputs.lastCursor)
    }

    init(showing tree: StoryTree) {
        folds = Folds(for: tree)
    }

    /// Whether the user is searching, and so has a use for the index.
    var isFiltering: Bool { isEditingFilter || !filter.isEmpty }

    var position: Position { Position(selection: selection, filter: filter, hidesInferred: hidesInferred) }

    /// The story or broken file under the cursor. A folded group stands for the first within it.
    func selectedLeaf(in catalog: LoadedCatalog) -> CatalogLeaf? {
        let listing = listing(of: catalog)
        return cursor(in: listing).flatMap(listing.leaf(atRow:))
    }

    private func listing(of catalog: LoadedCatalog) -> Listing {
        listings(
            ListingInputs(
                catalog: catalog, folds: folds, filter: filter, hidesInferred: hidesInferred,
                index: filter.isEmpty ? nil : index, kept: kept))
    }

    private func cursor(in listing: Listing) -> Int? {
        isResting ? nil : cursors(CursorInputs(listing: listing, selection: selection, lastCursor: lastCursor))
    }

    func inputMode(in context: PaneContext) -> InputMode? {
        if isEditingFilter { return .typing }
        guard filter.isEmpty else { return .filtered }
        return context.review == nil ? .stories : .reviewing
    }

    // MARK: Changes that no key causes

    /// Selects the story that the browser opens on. Nil selects the first row.
    mutating func start(on story: Story?) {
        isResting = false
        selection = story.map { TreeSelection(id: .story(id: $0.id), file: $0.location.file) }
        if let story { folds.reveal(story.id) }
    }

    mutating func rest() { isResting = true }

    /// Keeps the selection out of folded groups after a reload, even if a save has broken or renamed its story.
    mutating func revealSelection(in tree: StoryTree) {
        guard let selection, filter.isEmpty else { return }
        let same = tree.nodes.first { $0.id == selection.id }
        let successor = same ?? selection.file.flatMap { file in tree.nodes.first { $0.location?.file == file } }
        if let successor { folds.reveal(successor.path) }
    }

    /// Lists what the index has newly found. The selected story stays selected, and in view if it was.
    mutating func receive(_ update: IndexUpdate, in context: PaneContext) {
        let earlier = listing(of: context.catalog)
        let earlierCursor = cursor(in: earlier)
        let wasCursorVisible = isCursorVisible(in: context)
        index = index.adding(update)
        guard earlier.query != nil else { return }

        if let earlierCursor {
            selection = TreeSelection(of: earlier.node(atRow: earlierCursor))
            kept = selection?.id
        }
        let listing = listing(of: context.catalog)
        if let earlierCursor, let cursor = cursor(in: listing) {
            if scroll > 0 { scroll = max(0, scroll + cursor - earlierCursor) }
        } else if let best = listing.bestMatch(preferring: selection?.id) {
            isResting = false
            selection = TreeSelection(of: listing.node(atRow: best))
        }
        if wasCursorVisible, !isCursorVisible(in: context) { revealCursor(in: context) }
    }

    // MARK: Input

    mutating func handle(_ action: BrowserAction, in context: PaneContext) -> PaneResponse {
        switch action {
        case .move(let motion): return .handled(then: move(motion, in: context))
        case .enter: return .handled(then: enter(in: context))
        case .back: return .handled(then: back(in: context))
        case .choose(let id): return .handled(then: choose(id, in: context))
        case .type(let edit):
            let text = TextEntry(filter, caret: 0).applying(edit).text
            return .handled(then: setFilter(text, in: context))
        case .toggleInferred: return .handled(then: toggleInferred(in: context))
        case .startFilter: isEditingFilter = true
        case .scroll(.stories, let step): scroll += step.y
        default: return .ignored
        }
        return .done
    }

    mutating func observe(_ change: BrowserChange) {
        switch change {
        case .focusMoved:
            isEditingFilter = false
        case .reviewStarted:
            isResting = false
            filter = ""
            kept = nil
        case .startedFollowing:
            filter = ""
            kept = nil
            folds.reset()
            hidesInferred = false
        case .slideArrived(let slide):
            select(storyID: slide.storyID)
        case .stateRestored(let saved):
            filter = ""
            kept = nil
            hidesInferred = false
            select(storyID: saved.storyID)
        default:
            break
        }
    }

    private mutating func select(storyID: String) {
        isResting = false
        selection = TreeSelection(id: .story(id: storyID))
        folds.reveal(storyID)
    }

    private mutating func move(_ motion: Motion, in context: PaneContext) -> [BrowserAction] {
        let listing = listing(of: context.catalog)
        guard let cursor = cursor(in: listing) else { return select(row: 0, in: context) }
        switch motion {
        case .left:
            guard let parent = listing.node(atRow: cursor).parent else { return [] }
            return setFolded(true, node: parent, in: context)
        case .right:
            return setFolded(false, node: listing.rows[cursor].node, in: context)
        default:
            let distance = motion.rows(page: listArea(in: context).height)
            return select(row: listing.stop(from: cursor, by: distance), in: context)
        }
    }

    private mutating func enter(in context: PaneContext) -> [BrowserAction] {
        guard !isEditingFilter else {
            isEditingFilter = false
            return []
        }
        let listing = listing(of: context.catalog)
        if let cursor = cursor(in: listing), listing.rows[cursor].isFolded { return move(.right, in: context) }
        return [.enterStory]
    }

    /// Esc clears the filter. With no filter, it leaves the review or the variants.
    private mutating func back(in context: PaneContext) -> [BrowserAction] {
        if context.inputMode == .reviewing { return [.toggleReview] }
        if context.inputMode == .stories, context.showsVariants { return [.toggleVariants] }
        isEditingFilter = false
        return setFilter("", in: context)
    }

    /// A click selects a story, and folds or unfolds a group.
    private mutating func choose(_ id: StoryTree.RowID, in context: PaneContext) -> [BrowserAction] {
        let listing = listing(of: context.catalog)
        guard let row = listing.row(withID: id) else { return [] }
        let followUps = select(row: row, in: context)
        return followUps + setFolded(!listing.rows[row].isFolded, node: listing.rows[row].node, in: context)
    }

    /// Typing selects the closest match. Clearing the filter keeps the story that was found, so its groups unfold.
    private mutating func setFilter(_ text: String, in context: PaneContext) -> [BrowserAction] {
        guard text != filter else { return [] }
        filter = text
        kept = nil
        scroll = 0
        if text.allSatisfy(\.isWhitespace),
            let found = context.catalog.tree.nodes.first(where: { $0.id == selection?.id })
        {
            folds.reveal(found.path)
        }
        return select(row: listing(of: context.catalog).bestMatch(preferring: selection?.id), in: context)
    }

    /// If the selected story goes, the cursor moves to the next that is left.
    private mutating func toggleInferred(in context: PaneContext) -> [BrowserAction] {
        let tree = context.catalog.tree
        guard tree.inferredCount > 0 else { return [.announce("This project has no inferred stories.")] }
        let before = listing(of: context.catalog)
        let place = cursor(in: before).map { before.rows[$0].node } ?? 0
        hidesInferred.toggle()
        let rows = listing(of: context.catalog).rows
        let row = rows.firstIndex { $0.node == place } ?? rows.firstIndex { $0.node > place } ?? rows.indices.last
        let notice = hidesInferred ? "Inferred stories are hidden. I shows them." : "Inferred stories are shown."
        return select(row: row, in: context) + [.announce(notice)]
    }

    /// A filter shows all that it finds, and so does a review, so nothing folds while there is either.
    private mutating func setFolded(_ isFolded: Bool, node: Int, in context: PaneContext) -> [BrowserAction] {
        guard filter.isEmpty, context.review == nil, let path = context.catalog.tree.nodes[node].groupPath else {
            return []
        }
        folds.set(path, folded: isFolded)
        let row = listing(of: context.catalog).rows.firstIndex { $0.node == node }
        return select(row: row, in: context)
    }

    /// Selects a row, or the first stop after it.
    private mutating func select(row: Int?, in context: PaneContext) -> [BrowserAction] {
        let listing = listing(of: context.catalog)
        guard let row, let stop = listing.stop(from: row, by: 0) else { return [] }
        isResting = false
        selection = TreeSelection(of: listing.node(atRow: stop))
        if let shown = context.exhibit?.story, listing.leaf(atRow: stop)?.node.id == .story(id: shown.id) { return [] }
        return [.broadcast(.selectionMoved)]
    }

    // MARK: Scrolling

    mutating func settle(after action: BrowserAction?, in context: PaneContext) {
        let listing = listing(of: context.catalog)
        lastCursor = cursor(in: listing)
        scroll = scroll.clamped(from: 0, to: listing.rows.count - listArea(in: context).height)
    }

    func isCursorVisible(in context: PaneContext) -> Bool {
        guard let cursor = cursor(in: listing(of: context.catalog)) else { return true }
        return visibleRows(in: context).contains(cursor)
    }

    mutating func revealCursor(in context: PaneContext) {
        let listing = listing(of: context.catalog)
        guard let cursor = cursor(in: listing) else { return }
        let height = listArea(in: context).height
        let margin = min(Self.scrollMargin, height / 4)
        // The cursor cannot go above its first stop, so from there all the groups above it are shown.
        let isOnFirstStop = !listing.rows[..<cursor].contains(where: \.isStop)
        let top = isOnFirstStop ? 0 : cursor - margin
        scroll = scroll.revealing(top..<cursor, length: height)
        scroll = scroll.revealing(cursor..<cursor + margin + 1, length: height)
    }

    private func visibleRows(in context: PaneContext) -> Range<Int> { scroll..<scroll + listArea(in: context).height }

    /// The rows for the list. While stories are indexed or compared, the last one tells of that instead.
    private func listArea(in context: PaneContext) -> CellRect {
        let isBusy = isIndexing || context.reviewProgress != nil
        return context.layout.stories.split(bottom: isBusy && context.layout.stories.height > 1 ? 1 : 0).top
    }

    /// Whether the filter may yet find more.
    var isIndexing: Bool { isFiltering && index.progress.isUnderWay }

    // MARK: Drawing

    func draw(in context: PaneContext, on surface: inout Surface) {
        let listing = listing(of: context.catalog)
        surface.onClick(context.layout.sidebar, .focus(.stories))
        SidebarHeading(listing: listing, filter: filter, isEditingFilter: isEditingFilter).draw(
            in: context.layout, on: &surface)
        drawRows(of: listing, in: context, on: &surface)
        let rest = context.layout.stories.split(top: listArea(in: context).height).bottom.insetBy(x: 1, y: 0)
        surface.write(
            context.reviewProgress?.line("Comparing", width: rest.width)
                ?? index.progress.line("Indexing", width: rest.width), in: rest)
    }

    /// How many comments are open on a row's story, or on those that are folded into it.
    private func commentCount(inRow row: Int, of listing: Listing, in context: PaneContext) -> Int {
        guard let threads = context.discussion.threads, listing.rows[row].isStop else { return 0 }
        let node = listing.node(atRow: row)
        let prefix = node.path + "/"
        return threads.count { $0.isOpen && (node.isGroup ? $0.storyID.hasPrefix(prefix) : $0.storyID == node.path) }
    }

    private func drawRows(of listing: Listing, in context: PaneContext, on surface: inout Surface) {
        let area = listArea(in: context)
        let visible = visibleRows(in: context)
        let cursor = cursor(in: listing)
        if listing.rows.isEmpty, !filter.isEmpty {
            surface.write(Line(isIndexing ? " No match yet" : " No match", .muted), in: area)
        }
        for row in visible.clamped(to: listing.rows.indices) {
            let isSelected = row == cursor
            let count = commentCount(inRow: row, of: listing, in: context)
            let change = listing.node(atRow: row).story.flatMap { context.review?.change(toStory: $0.id) }
            let badge = Line(count > 0 ? " ✎\(count)" : "", .changed) + (change?.status.badge ?? Line())
            let line = listing.line(forRow: row, isSelected: isSelected, badge: badge, width: area.width - 2)
            surface.writeRow(
                line, in: area.row(row - scroll),
                selection: isSelected ? .selection(isFocused: context.focus == .stories) : nil,
                onClick: .choose(listing.node(atRow: row).id))
        }
        guard let rule = context.layout.rules.first else { return }
        let track = CellRect(x: rule.x, y: area.y, width: rule.width, height: area.height)
        ScrollBar(visible: visible, total: listing.rows.count).draw(in: track, on: &surface.canvas)
    }
}
