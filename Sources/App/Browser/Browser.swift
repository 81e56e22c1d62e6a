import StoryboxCanvas
import StoryboxCatalog
import StoryboxDesign
import StoryboxPlatform
import StoryboxStage
import StoryboxStory

/// The catalog browser, with no terminal in it: input goes in, and a canvas comes out.
///
/// It composes the panes, which hold their own state, and the runner, which holds the selected story. An input becomes
/// an action, the action goes to the pane that takes it, and `settle` then brings the story and the panes up to date.
@MainActor
package struct Browser {
    var state: BrowserState
    var panes: Panes
    private(set) var runner: StoryRunner
    private(set) var loadedCatalog: LoadedCatalog
    /// Nil unless the tree is narrowed to what has changed.
    var reviewer: Reviewer?
    /// What `D` compares with. Nil is where this branch left the main one.
    package var baseRevision: String?
    private let terminalBidi: Bool

    /// - Parameters:
    ///   - storyID: The story to start on. With none, it looks for one that is worth seeing.
    ///   - args: Values for the args of the story that it starts on.
    ///   - terminalBidi: Whether the terminal orders and joins right-to-left text itself.
    package init(
        catalog: Catalog, size: CellSize, storyID: String? = nil, traits: TraitOverrides = TraitOverrides(),
        args: [String: String] = [:], animates: Bool = true, terminalBidi: Bool = false, role: BrowserRole = .author
    ) {
        self.terminalBidi = terminalBidi
        loadedCatalog = LoadedCatalog(catalog)
        state = BrowserState(size: size, sharing: Sharing(role: role))
        runner = StoryRunner(animates: animates)
        panes = Panes(
            sidebar: Sidebar(showing: loadedCatalog.tree), traitBar: TraitBar(overrides: traits),
            sheets: SheetHost(opening: role.invitation == nil ? nil : .guests))
        if let story = catalog.stories.first(where: { $0.id == storyID }) {
            start(on: story, args: args)
        } else if !args.isEmpty, let story = OpeningChoice(among: catalog.stories).candidate {
            start(on: story, args: args)
        } else {
            startOnStoryWorthSeeing()
        }
        panes.sidebar.revealCursor(in: context)
        settle()
    }

    package var catalog: Catalog { loadedCatalog.catalog }

    /// The selected story, running. Nil on a broken file, and for a guest who follows the presenter.
    var stage: Stage? { runner.stage }

    // MARK: Opening

    private mutating func start(on story: Story, args: [String: String]) {
        runner.saveArgs(args, ofStory: story.id)
        panes.sidebar.start(on: story)
    }

    /// Runs a few stories in turn. The last is most often the one that is chosen, and then it is not built again.
    private mutating func startOnStoryWorthSeeing() {
        var choice = OpeningChoice(among: catalog.stories)
        while let story = choice.candidate {
            let start = ResourceUse.threadTime
            let subject = StorySubject.story(story, in: loadedCatalog)
            runner.show(subject, traits: panes.traitBar.overrides, recalledIndex: nil, animated: false)
            choice.judge(runner.exhibit?.rendering, builtIn: ResourceUse.threadTime - start)
        }
        panes.sidebar.start(on: choice.story)
        // With nothing selected, the preview says what was looked for. A broken file has more to say.
        if choice.story == nil, catalog.brokenFiles.isEmpty { panes.sidebar.rest() }
    }

    // MARK: Events

    @discardableResult
    package mutating func handle(_ input: Input) -> BrowserEffect? {
        guard input != .key(.control("l")) else { return .redraw }
        let action = action(for: input)
        noteActivityOfGuest(input, meaning: action)
        guard let action else { return nil }

        let earlierSize = state.size
        let earlierPosition = panes.sidebar.position
        if !action.isResize { panes.observe(.userActed) }
        let effect = perform(action)
        if state.size != earlierSize || panes.sidebar.position != earlierPosition {
            panes.sidebar.revealCursor(in: context)
        }
        settle(after: action)
        if !action.decidesPan, panes.picker.path == nil { panes.preview.revealFocusedControl(in: context) }
        catchUpWithPresenter()
        return effect
    }

    /// Shows a newer catalog. The selection, traits, folds and scroll positions stay.
    package mutating func reload(_ newer: Catalog) {
        if reviewer != nil { startComparing(newer) }
        list(newer)
        settle()
        panes.preview.revealFocusedControl(in: context)
    }

    /// Makes the tree anew, from all of a catalog's stories or from those under review.
    mutating func list(_ catalog: Catalog) {
        let wasCursorVisible = panes.sidebar.isCursorVisible(in: context)
        loadedCatalog = LoadedCatalog(catalog, review: reviewer?.review)
        panes.observe(.catalogReloaded)
        if panes.sidebar.isResting, reviewer == nil { startOnStoryWorthSeeing() }
        panes.sidebar.revealSelection(in: loadedCatalog.tree)
        if wasCursorVisible { panes.sidebar.revealCursor(in: context) }
    }

    /// Whether the user is searching. Only then is it worth reading what the stories show.
    package var wantsIndex: Bool { panes.sidebar.isFiltering }

    /// The locale that the user has chosen, in which the filter should find text.
    package var chosenLocale: String? { panes.traitBar.overrides.locale }

    /// Lets the filter find more stories by what they show.
    package mutating func receive(_ update: IndexUpdate) {
        panes.sidebar.receive(update, in: context)
        settle()
    }

    /// How long until the screen changes by itself; nil if it never will.
    package var nextDeadline: Duration? { runner.nextDeadline }

    package mutating func advance(by time: Duration) {
        let canScreenChange = nextDeadline != nil
        runner.advance(by: time)
        if canScreenChange { settle() }
    }

    /// Shows a message until the next action.
    package mutating func announce(_ notice: String) { panes.statusBar.show(notice) }

    // MARK: Drawing

    package func draw() -> Canvas { surface.canvas }

    /// The screen, with what a click on each part of it does.
    var surface: Surface {
        let context = context
        var surface = Surface(size: state.size, terminalBidi: terminalBidi)
        for rule in context.layout.rules {
            surface.canvas.fill(rule.row(0), style: .raised)
            surface.canvas.fill(rule, with: Glyph("│"), style: .rule)
        }
        panes.draw(in: context, on: &surface)
        return surface
    }

    // MARK: What the panes are given

    var layout: ScreenLayout {
        ScreenLayout(
            state, wantsPanel: panes.panel.wantsToBeOpen, showsVariants: panes.preview.variants.isShown,
            draft: panes.composer.draft)
    }

    /// The browser as a pane sees it at this instant.
    var context: PaneContext {
        var context = PaneContext(
            state: state, layout: layout, terminalBidi: terminalBidi, catalog: loadedCatalog,
            selection: panes.sidebar.selectedLeaf(in: loadedCatalog), filter: panes.sidebar.filter,
            overrides: panes.traitBar.overrides, showsVariants: panes.preview.variants.isShown, stage: stage,
            exhibit: runner.exhibit, substitute: runner.substitute, recalledIndex: panes.panel.recalledIndex)
        context.isIndexing = panes.sidebar.isIndexing
        context.reviewProgress = reviewer?.progress
        context.publicArgs = runner.argsForGuests ?? [:]
        context.steps = runner.stepsForGuests
        context.pickedPath = panes.picker.path
        context.focusedPath = panes.preview.focusedControl(of: runner.exhibit)?.path
        context.showsCommentsTab = panes.panel.openTab.name == .comments && !context.layout.panel.isEmpty
        // The panes answer these two from the rest of the context.
        context.inputMode = panes.inputMode(in: context)
        context.highlightedPath = panes.panel.highlightedPath(in: context)
        return context
    }

    var inputMode: InputMode { context.inputMode }

    // MARK: Keeping up

    /// Brings the story and then every pane up to date. Each event that can change them ends with this.
    /// - Parameter action: What the user did, if the event was an input.
    mutating func settle(after action: BrowserAction? = nil) {
        let earlierControl = panes.preview.focusedControl(of: runner.exhibit)?.path
        refreshStory(animated: true)
        let context = context
        panes.settle(after: action, in: context)
        if panes.preview.focusedControl(of: runner.exhibit)?.path != earlierControl {
            panes.preview.revealFocusedControl(in: context)
        }
    }

    /// Catches up with the selection, the traits and whatever has happened on the stage.
    mutating func refreshStory(animated: Bool) {
        let subject = StorySubject(panes.sidebar.selectedLeaf(in: loadedCatalog), following: state.sharing.following)
        if runner.leavesStory(for: subject) { panes.observe(.storyEnded) }
        runner.show(
            subject, traits: panes.traitBar.overrides, recalledIndex: panes.panel.recalledIndex,
            animated: animated && panes.preview.canAnimate)
        panes.preview.fitPicture(in: context)
    }

    mutating func pressButton(at path: String) { runner.pressButton(at: path) }

    mutating func record(_ step: ReplayStep, argsBefore: [String: String]) {
        runner.record(step, argsBefore: argsBefore)
    }

    mutating func forgetSteps() { runner.forgetSteps() }

    /// Returns whether the story still takes all of the args.
    mutating func restore(_ saved: SavedState, of story: Story, fleeting: ViewReference? = nil) -> Bool {
        runner.restore(saved, of: story, in: loadedCatalog, fleeting: fleeting)
    }

    mutating func saveArgs(of slide: Presentation.Slide) { runner.saveArgs(slide.args, ofStory: slide.storyID) }
}
