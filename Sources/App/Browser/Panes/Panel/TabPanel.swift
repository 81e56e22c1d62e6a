import StoryboxCanvas
import StoryboxScene

/// The row of tabs, and the one that is open under it. It lies beside the preview or below it, and can be folded.
struct TabPanel: Pane {
    /// How the labels of the tabs that are not open are written.
    private struct LabelStyle {
        var gap = ""
        var mostLetters = Int.max
        var usesSymbols = true
        /// The columns that must be left over for the mark that folds the panel.
        var spare = 0
    }

    private static let foldMarkWidth = 3
    /// Widest first: the gaps and the fold mark give way, and then the ends of the names.
    private static let labelStyles = [
        LabelStyle(gap: " ", usesSymbols: false, spare: foldMarkWidth), LabelStyle(usesSymbols: false), LabelStyle(),
        LabelStyle(mostLetters: 4),
        LabelStyle(mostLetters: 3),
    ]

    /// The table of tabs, in the order in which they are shown.
    private(set) var tabs: [any PanelTab] = [
        InspectTab(),
        ControlsTab(),
        ActionsTab(),
        AuditTab(),
        SourceTab(),
        WarningsTab(),
        CommentsTab(),
    ]
    private var openIndex = 0
    /// Nil until the user folds or opens the panel. Until then, the size of the window decides.
    private(set) var wantsToBeOpen: Bool?

    var openTab: any PanelTab { tabs[openIndex] }
    var recalledIndex: Int? { openTab.recalledIndex }

    /// The view that the preview should highlight. For a follower it is the one that the presenter points at.
    func highlightedPath(in context: PaneContext) -> String? {
        if let slide = context.sharing.following?.slide {
            return slide.pointedPath.flatMap { context.exhibit?.viewOrRoot(at: $0)?.path }
        }
        return context.focus == .panel ? openTab.highlightedPath(in: context) : nil
    }

    func inputMode(in context: PaneContext) -> InputMode? { openTab.inputMode(in: context) ?? .panel }

    // MARK: Input

    mutating func handle(_ action: BrowserAction, in context: PaneContext) -> PaneResponse {
        if case .handled(let followUps) = tabs[openIndex].handle(action, in: context) {
            return .handled(then: followUps)
        }
        switch action {
        case .move(let motion) where motion.isSideways:
            return .handled(then: [.cycleTab(motion.columns)])
        case .move(let motion):
            tabs[openIndex].scroll(by: motion.rows(page: context.layout.panel.height), in: context)
            return .done
        case .scroll(.panel, let step):
            tabs[openIndex].scroll(by: step.y, in: context)
            return .done
        case .back:
            return .handled(then: [.focus(.stories)])
        case .togglePanel:
            wantsToBeOpen = context.layout.panel.isEmpty
            return .handled(then: context.focus == .panel || context.isFullScreen ? [.focus(.stories)] : [])
        case .cycleTab(let steps):
            let names = tabs.filter { $0.isOffered(in: context) }.map(\.name)
            show(names.cycling(from: openTab.name, by: steps) ?? openTab.name, in: context)
            return .handled(then: context.isFullScreen ? [.focus(.panel)] : [])
        case .showTab(let name):
            show(name, in: context)
            return .handled(then: [.focus(.panel)])
        case .toggleResolved:
            return .handled(then: [.showTab(.comments), .announce("X resolves the comment under the cursor.")])
        case .inspect(let path):
            return .handled(then: [.showTab(.inspect), .selectView(path: path)])
        default:
            return .ignored
        }
    }

    mutating func observe(_ change: BrowserChange) {
        for index in tabs.indices { tabs[index].observe(change) }
        switch change {
        case .selectionMoved: tabs[openIndex].firstRow = 0
        case .startedFollowing where openTab.needsRunningStory: open(.inspect)
        // A panel that was opened for the comments would only crowd the presenter's picture.
        case .startedFollowing where openTab.name == .comments: wantsToBeOpen = nil
        default: break
        }
    }

    mutating func settle(after action: BrowserAction?, in context: PaneContext) {
        tabs[openIndex].settle(after: action, in: context)
    }

    /// Opens a tab, and the panel too if it is folded.
    private mutating func show(_ name: TabName, in context: PaneContext) {
        open(name)
        if context.layout.panel.isEmpty { wantsToBeOpen = true }
    }

    private mutating func open(_ name: TabName) {
        guard let index = tabs.firstIndex(where: { $0.name == name }), index != openIndex else { return }
        tabs[openIndex].observe(.focusMoved)
        openIndex = index
        tabs[openIndex].firstRow = 0
    }

    // MARK: Drawing

    func draw(in context: PaneContext, on surface: inout Surface) {
        drawLabels(in: context, on: &surface)
        guard !context.layout.panel.isEmpty else { return }
        surface.onClick(context.layout.panel, .focus(.panel))
        openTab.draw(in: context, on: &surface)
    }

    private func drawLabels(in context: PaneContext, on surface: inout Surface) {
        var row = context.layout.tabs
        let isOpen = !context.layout.panel.isEmpty
        surface.canvas.fill(row, with: isOpen ? .space : Glyph("─"), style: isOpen ? .raised : .rule)
        let offered = tabs.indices.filter { tabs[$0].isOffered(in: context) }
        var labels: [Line] = []
        for style in Self.labelStyles {
            labels = offered.map { label(ofTab: $0, style: style, in: context) }
            if labels.totalWidth + style.spare <= row.width { break }
        }
        for (index, label) in zip(offered, labels) {
            row = surface.write(label, in: row, onClick: .showTab(tabs[index].name))
        }
        if row.width >= Self.foldMarkWidth {
            surface.writeTrailing(Line(isOpen ? " ▾ " : " ▴ ", .faint), in: row, onClick: .togglePanel)
        }
    }

    private func label(ofTab index: Int, style: LabelStyle, in context: PaneContext) -> Line {
        let tab = tabs[index]
        let symbol = style.usesSymbols ? tab.name.symbol : nil
        guard index == openIndex, !context.layout.panel.isEmpty else {
            let title = symbol ?? String(tab.name.title.prefix(style.mostLetters))
            return Line(" " + title, .muted) + tab.badge(in: context) + Line(style.gap)
        }
        let isFocusOnLabel = context.focus == .panel && ![.arg, .typedArg].contains(tab.inputMode(in: context))
        let label = Line(" " + (symbol ?? tab.name.title)) + tab.badge(in: context) + Line(" ")
        return label.styled(.selection(isFocused: isFocusOnLabel))
    }
}
