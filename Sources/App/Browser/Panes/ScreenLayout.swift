import StoryboxCanvas
import StoryboxSupport

/// Where each pane lies. One that has no room is empty.
///
///     banner
///     header   │ title     │ tabs
///     filter   │ preview   │ panel      In a narrower window the tabs and the
///     stories  │           │            panel lie under the preview instead.
///     footer   │           │
///     traits
///     hints
struct ScreenLayout {
    /// Room for a phone with its bezel and a scroll bar.
    private static let phoneWidth = 55
    /// A narrower window shows the sidebar or the preview, whichever has the focus.
    private static let leastWidthForTwoPanes = 48
    private static let sidebarWidths = (least: 18, usual: 24, most: 36)
    /// The usual width has room for every tab with its gaps and counts, unless Comments is among them.
    private static let panelWidths = (least: 34, usual: 52, most: 64)
    /// The rows that the panel takes when it lies under the preview, counting its row of tabs.
    private static let panelHeights = (least: 3, most: 16)
    /// In a lower window, the tabs of a folded panel give their row to the preview.
    private static let leastHeightForFoldedTabs = 12
    /// A heading and three rows of text.
    private static let composerHeight = 4
    /// A sidebar this tall can spare a blank row under the filter.
    private static let roomySidebarHeight = 28

    let banner: CellRect
    let sidebar: CellRect
    /// Under the sidebar of a shared browser.
    let sidebarFooter: CellRect
    let title: CellRect
    /// The picture and the notes under it.
    let preview: CellRect
    /// Under the preview, while a comment is written.
    let composer: CellRect
    let tabs: CellRect
    let panel: CellRect
    let traits: CellRect
    let hints: CellRect
    /// All between the banner and the traits, which a sheet may cover.
    let body: CellRect
    /// The upright lines between the columns. The first is the sidebar's.
    let rules: [CellRect]
    /// Whether there is room for the panel beside the preview.
    let isPanelBeside: Bool

    /// - Parameter wantsPanel: Nil opens the panel if it fits beside the preview, unless variants need the room.
    /// - Parameter draft: The comment that is being written. A panel under the preview makes way for a new one.
    init(_ state: BrowserState, wantsPanel: Bool?, showsVariants: Bool, draft: CommentDraft?) {
        let window = CellRect(size: state.size).split(top: state.sharing.hasBanner ? 1 : 0)
        banner = window.top
        let screen = window.bottom.split(bottom: Self.barCount(inHeight: window.bottom.height))
        body = screen.top
        let bars = screen.bottom.split(top: 1)
        traits = bars.top
        hints = bars.bottom

        let sidebarWidth = Self.sidebarWidth(for: state)
        let (leftColumn, afterSidebar) = body.split(left: sidebarWidth)
        let (sidebarRule, main) = afterSidebar.split(left: sidebarWidth > 0 ? 1 : 0)
        let left = leftColumn.split(bottom: SharingFooter.height(for: state.sharing, inColumnOf: leftColumn.height))
        sidebar = left.top
        sidebarFooter = left.bottom

        isPanelBeside = main.width > Self.phoneWidth + Self.panelWidths.least
        let isPanelWanted = wantsPanel ?? (isPanelBeside && !showsVariants)
        let makesWay = draft?.isReply == false && !isPanelBeside
        let isPanelOpen = !state.isFullScreen && !makesWay && (state.focus == .panel || isPanelWanted)
        let previewArea: CellRect
        let panelArea: CellRect
        if isPanelOpen, isPanelBeside {
            let (middle, right) = main.split(left: main.width - Self.panelWidth(in: main, for: state) - 1)
            let (panelRule, rightColumn) = right.split(left: 1)
            previewArea = middle
            panelArea = rightColumn
            rules = [sidebarRule, panelRule]
        } else {
            let height = Self.panelHeight(in: main, isOpen: isPanelOpen, isFullScreen: state.isFullScreen)
            let (upper, lower) = main.split(bottom: height)
            previewArea = upper
            panelArea = lower
            rules = [sidebarRule]
        }
        title = previewArea.split(top: 1).top
        let underTitle = previewArea.split(top: 1).bottom.split(bottom: draft == nil ? 0 : Self.composerHeight)
        preview = underTitle.top
        composer = underTitle.bottom
        tabs = panelArea.split(top: 1).top
        panel = panelArea.split(top: 1).bottom
    }

    var header: CellRect { sidebar.row(0) }
    var filter: CellRect { sidebar.row(1) }
    var stories: CellRect { sidebar.split(top: sidebar.height >= Self.roomySidebarHeight ? 3 : 2).bottom }

    /// The rows of a tab that is a list, and the words under them.
    var panelList: (list: CellRect, footer: CellRect) {
        let inside = panel.split(top: isPanelBeside ? 1 : 0).bottom
        let footerHeightBelow = inside.height > 2 ? 1 : 0
        let (list, footer) = inside.split(bottom: isPanelBeside ? 2 : footerHeightBelow)
        return (list, footer.insetBy(x: 1, y: 0))
    }

    /// What the wheel scrolls while the pointer is at `point`.
    func scrollableArea(at point: CellPoint) -> FocusArea? {
        if sidebar.contains(point) { return .stories }
        if preview.contains(point) { return .preview }
        return panel.contains(point) ? .panel : nil
    }

    /// A low window does without the hints, and a very low one without the traits too.
    private static func barCount(inHeight height: Int) -> Int {
        switch height {
        case 8...: 2
        case 4...: 1
        default: 0
        }
    }

    private static func sidebarWidth(for state: BrowserState) -> Int {
        let width = state.size.width
        guard !state.isFullScreen else { return 0 }
        guard width >= leastWidthForTwoPanes else { return state.focus == .stories ? width : 0 }
        let wanted = max(sidebarWidths.usual, width / 5 + 1)
        let spare = width - phoneWidth - 1
        return min(wanted, spare).clamped(from: sidebarWidths.least, to: sidebarWidths.most)
    }

    private static func panelWidth(in main: CellRect, for state: BrowserState) -> Int {
        let hasCommentsTab = state.sharing.discussion.threads != nil
        let wanted = max(hasCommentsTab ? panelWidths.most : panelWidths.usual, main.width * 2 / 5)
        let spare = main.width - phoneWidth - 1
        return min(wanted, spare, panelWidths.most)
    }

    private static func panelHeight(in main: CellRect, isOpen: Bool, isFullScreen: Bool) -> Int {
        if isOpen { return (main.height * 2 / 5 + 1).clamped(from: panelHeights.least, to: panelHeights.most) }
        return isFullScreen || main.height < leastHeightForFoldedTabs ? 0 : 1
    }
}
