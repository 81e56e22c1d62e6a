import StoryboxCanvas
import StoryboxStage
import StoryboxStory
import StoryboxSupport

extension TabName {
    static let controls: TabName = TabName(title: "Controls")
}

/// A row for each arg of the story, with the editor that suits it.
struct ControlsTab: PanelTab {
    /// The row that has the focus, and what has been typed in it.
    private struct RowFocus {
        let row: Int
        /// Nil until something is typed. The story is given the text only while it is valid.
        var draft: TextEntry?
    }

    let name: TabName = .controls
    var firstRow: Int = 0
    /// Nil while the focus is on the tab itself, or in another pane.
    private var focus: RowFocus?

    func rowCount(in context: PaneContext) -> Int { context.args.count }

    func pageHeight(in context: PaneContext) -> Int {
        let spacing = rowSpacing(in: context)
        return (context.layout.panelList.list.height + spacing - 1) / spacing
    }

    func inputMode(in context: PaneContext) -> InputMode? {
        focusedArg(in: context).map { $0.isTyped ? .typedArg : .arg }
    }

    private func focusedArg(in context: PaneContext) -> StoryArg? {
        guard let row = focus?.row, context.args.indices.contains(row) else { return nil }
        return context.args[row]
    }

    /// What the story has been given. A follower runs no story, and sees the presenter's values.
    private func value(of arg: StoryArg, in context: PaneContext) -> String {
        let values = context.stage?.args ?? context.sharing.following?.slide?.args
        return values?[arg.name] ?? arg.defaultValue
    }

    // MARK: Input

    mutating func handle(_ action: BrowserAction, in context: PaneContext) -> PaneResponse {
        if let arg = focusedArg(in: context), case .handled(let followUps) = handle(action, on: arg, in: context) {
            return .handled(then: followUps)
        }
        switch action {
        case .move(let motion) where !motion.isSideways:
            // The tab itself counts as the row above the first.
            let row = focusedArg(in: context) == nil ? -1 : focus?.row ?? -1
            focusRow(row + motion.rows(page: pageHeight(in: context)), in: context)
        case .enter:
            focusRow(0, in: context)
        case .cycleFocus(let steps):
            guard let row = focus?.row, row + steps < context.args.count else { return .ignored }
            focusRow(row + steps, in: context)
        case .chooseRow(let row):
            focusRow(row, in: context)
        case .setArg(let row, let value):
            focusRow(row, in: context)
            if let arg = focusedArg(in: context) { set(arg, to: value, in: context) }
        default:
            return .ignored
        }
        return .done
    }

    private mutating func handle(_ action: BrowserAction, on arg: StoryArg, in context: PaneContext) -> PaneResponse {
        switch action {
        case .move(let motion) where motion.isSideways && arg.kind == .text:
            type(.moveCaret(motion), into: arg, in: context)
        case .move(let motion) where motion.isSideways:
            step(arg, by: motion.columns, in: context)
        case .enter where arg.isTyped:
            if let draft = focus?.draft, arg.accepts(draft.text) { focus = nil }
        case .enter:
            step(arg, by: 1, in: context)
        case .type(let edit):
            type(edit, into: arg, in: context)
        case .back:
            focus = nil
        default:
            return .ignored
        }
        return .done
    }

    mutating func observe(_ change: BrowserChange) {
        if change == .focusMoved || change == .storyEnded { focus = nil }
    }

    private mutating func focusRow(_ row: Int, in context: PaneContext) {
        let count = context.args.count
        focus = row < 0 || count == 0 ? nil : RowFocus(row: min(row, count - 1))
        reveal(row: focus?.row ?? 0, in: context)
    }

    private mutating func step(_ arg: StoryArg, by steps: Int, in context: PaneContext) {
        focus?.draft = nil
        set(arg, to: arg.value(steps, from: value(of: arg, in: context)), in: context)
    }

    private mutating func type(_ edit: TextEntry.Edit, into arg: StoryArg, in context: PaneContext) {
        var entry = entry(forFocused: arg, in: context)
        // Typing starts a number or a colour afresh, as if it were selected.
        if case .insert = edit, arg.kind != .text, focus?.draft == nil { entry = entry.applying(.clear) }
        entry = entry.applying(edit)
        // The text is split into characters again, since a typed accent joins the letter before it.
        focus?.draft = TextEntry(entry.text, caret: entry.caret)
        set(arg, to: entry.text, in: context)
    }

    private func entry(forFocused arg: StoryArg, in context: PaneContext) -> TextEntry {
        focus?.draft ?? TextEntry(value(of: arg, in: context), caret: 0)
    }

    private func set(_ arg: StoryArg, to text: String, in context: PaneContext) {
        if text != value(of: arg, in: context), arg.accepts(text) { context.stage?.setArg(arg.name, to: text) }
    }

    // MARK: Drawing

    /// 2 where there is room for a blank row between the editors, and otherwise 1.
    private func rowSpacing(in context: PaneContext) -> Int {
        2 * context.args.count - 1 <= context.layout.panelList.list.height ? 2 : 1
    }

    /// What follows a name's last dot tells `title.text` from `title.hidden`, so the cut is made before it.
    private static func shortened(_ name: String, to width: Int) -> String {
        guard name.cellWidth > width, let dot = name.lastIndex(of: ".") else { return name }
        let ending = name[dot...]
        return name[..<dot].prefix(max(0, width - ending.cellWidth - 1)) + "…" + ending
    }

    func draw(in context: PaneContext, on surface: inout Surface) {
        let args = context.args
        guard !args.isEmpty else {
            return drawEmptyMessage(
                "No controls", advice: "Give the story an arg, and its editor appears here.", in: context, on: &surface)
        }
        let (list, footer) = context.layout.panelList
        let visible = visibleRows(in: context)
        let nameWidth = min((args.map(\.name.cellWidth).max() ?? 0) + 2, list.width * 2 / 5)
        for (offset, index) in visible.enumerated() {
            let arg = args[index]
            let value = value(of: arg, in: context)
            let isFocused = index == focus?.row
            let row = list.row(offset * rowSpacing(in: context))
            let (nameArea, editorArea) = row.split(left: nameWidth)
            surface.onClick(row, .chooseRow(index))
            surface.writeRow(
                Line(Self.shortened(arg.name, to: nameWidth - 2), value == arg.defaultValue ? .muted : .changed),
                in: nameArea,
                selection: isFocused ? .cursor : nil, onClick: .chooseRow(index))
            let editor = ArgEditor(
                arg: arg, row: index, value: value, entry: isFocused ? entry(forFocused: arg, in: context) : nil,
                appearance: context.traits.appearance, backdrop: context.exhibit?.scene?.backdrop ?? .white)
            editor.draw(in: editorArea.insetBy(x: 1, y: 0), on: &surface)
        }
        ScrollBar(visible: visible, total: args.count).draw(in: list.lastColumn, on: &surface.canvas)
        surface.write(advice(in: context).wrapped(to: footer.width), in: footer)
    }

    private func advice(in context: PaneContext) -> Line {
        guard let arg = focusedArg(in: context) else {
            return Line(context.sharing.allows(.copyCommand) ? "y copies a command that reopens this" : "", .faint)
        }
        if let draft = focus?.draft, let requirement = arg.requirement(failedBy: draft.text) {
            return Line("✗ Not applied: needs \(requirement)", .error)
        }
        return Line(arg.editingAdvice, .faint)
    }
}
