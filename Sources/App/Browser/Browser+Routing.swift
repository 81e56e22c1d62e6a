import StoryboxCanvas
import StoryboxScene
import StoryboxSupport

/// From an input to an action, and from an action to whoever carries it out.
extension Browser {
    /// The cells that one notch of the wheel scrolls.
    private static let wheelStep = CellPoint(x: 4, y: 3)

    func action(for input: Input) -> BrowserAction? {
        if let edit = TextEntry.Edit(input), inputMode.takesText { return .type(edit) }
        switch input {
        case .key(let key):
            // A key that this role lacks is still answered, with the reason.
            return state.sharing.commands.action(for: key) ?? KeyCommand.all.action(for: key)
        case .paste:
            return nil
        case .click(let point):
            return action(forClickAt: point)
        case .scroll(_, let notches) where panes.sheets.isOpen:
            return .move(notches.y < 0 ? .up : .down)
        case .scroll(let point, let notches):
            let step = CellPoint(x: Self.wheelStep.x * notches.x, y: Self.wheelStep.y * notches.y)
            return wheelAction(at: point, by: step)
        case .resize(let size):
            return .resize(size)
        case .display(let display):
            return .adapt(to: display)
        }
    }

    /// A click on a view picks it while one is picked, and for a guest who follows. Little else can be clicked while a
    /// comment is written.
    private func action(forClickAt point: CellPoint) -> BrowserAction? {
        let action = surface.action(at: point)
        if case .inspect(let path) = action, panes.composer.draft?.isReply != true {
            let isPicking = panes.picker.path != nil || panes.composer.isOpen
            if isPicking || (isFollowing && layout.preview.contains(point)) { return .pick(path: path) }
        }
        return panes.composer.isOpen && action?.followsFocus != true ? nil : action
    }

    /// Over a view of the story, the wheel may scroll a scroll view around it. Anywhere else it scrolls the pane.
    private func wheelAction(at point: CellPoint, by step: CellPoint) -> BrowserAction? {
        guard let area = layout.scrollableArea(at: point) else { return nil }
        switch surface.action(at: point) {
        case .touch(let path, _):
            return .turnWheel(over: path, by: step)
        case .inspect(let path) where area == .preview && !panes.preview.variants.isShown:
            return .turnWheel(over: path, by: step)
        default:
            return .scroll(area, by: step)
        }
    }

    /// Carries out an action and all that follows from it.
    mutating func perform(_ action: BrowserAction) -> BrowserEffect? {
        if let reason = state.sharing.reasonToRefuse(action) {
            announce(reason)
            return nil
        }
        if panes.sheets.isOpen, !action.isResize {
            if case .handled(let followUps) = panes.sheets.intercept(action, in: context) { return perform(followUps) }
        }
        if let area = action.areaToFocus { focus(area) }

        switch action {
        case .resize(let size): state.size = size
        case .adapt(let display): state.display = display
        case .focus(let area): focus(area)
        case .toggleFullScreen:
            state.isFullScreen.toggle()
            focus(state.isFullScreen ? .preview : .stories)
        case .toggleReview: toggleReview()
        case .edit: return openEditor()
        case .effect(let effect): return effect

        case .follow: follow()
        case .summon: summon()
        case .copyInvitation: return copyInvitation()

        case .visit(let view): visit(view)
        case .jumpToPointer(let owner): jumpToPointer(of: owner)
        case .openThread(let id): return perform(actionsToOpenThread(id))
        case .copyLink: return copyLink()

        case .announce(let notice): announce(notice)
        case .broadcast(let change): panes.observe(change)
        case .refreshStory(let animated): refreshStory(animated: animated)
        case .pressButton(let path): pressButton(at: path)
        case .record(let step, let args): record(step, argsBefore: args)
        case .forgetSteps: forgetSteps()
        default: return offerToPanes(action)
        }
        return nil
    }

    private mutating func perform(_ actions: [BrowserAction]) -> BrowserEffect? {
        var lastEffect: BrowserEffect?
        for action in actions {
            lastEffect = perform(action) ?? lastEffect
        }
        return lastEffect
    }

    private mutating func offerToPanes(_ action: BrowserAction) -> BrowserEffect? {
        if case .handled(let followUps) = panes.handle(action, in: context) { return perform(followUps) }
        // Tab leaves a pane that has no use for it.
        if case .cycleFocus(let steps) = action {
            let areas: [FocusArea] = state.isFullScreen ? [.preview, .traits] : FocusArea.allCases
            focus(areas.cycling(from: state.focus, by: steps) ?? .preview)
        }
        return nil
    }

    mutating func focus(_ area: FocusArea) {
        state.focus = area
        if area == .stories || area == .panel { state.isFullScreen = false }
        panes.observe(.focusMoved)
    }

    private mutating func openEditor() -> BrowserEffect? {
        guard !catalog.isBuiltIn else {
            announce("The built-in catalog has no files to edit.")
            return nil
        }
        return locationToEdit.map(BrowserEffect.edit)
    }

    /// What the user is looking at: a warning, the highlighted view, the step that failed, the first problem, or else
    /// the story.
    private var locationToEdit: SourceLocation? {
        let context = context
        if state.focus == .panel, let place = panes.panel.openTab.locationUnderCursor(in: context) { return place }
        if let source = context.highlightedView?.source { return source }
        if let failure = panes.preview.lastStep?.failure { return failure.location }
        if context.exhibit?.scene == nil, let problem = context.diagnostics.first {
            return problem.location
        }
        return context.selection?.node.location
    }
}
