import StoryboxCanvas
import StoryboxDesign
import StoryboxDrawing
import StoryboxScene
import StoryboxStage
import StoryboxSupport

/// The story's picture or its variants, under a title and over some notes. It pans, and passes input on to the story.
struct PreviewPane: Pane {
    /// The size that pictures shrink to fit, and the exhibit for which it was measured.
    private struct PictureFit {
        let exhibit: Exhibit?
        let room: CellSize
    }

    /// What lies in the pane, and where.
    private struct PreviewArrangement {
        let picture: (any StoryPicture)?
        /// In place of the picture while variants are shown.
        let grid: PlacedVariants?
        let viewport: Viewport
        /// All of the pane above the notes. A callout may take part of it from the viewport.
        let desk: CellRect
        let notes: [Line]
    }

    /// How many columns `←` and `→` pan.
    private static let sidewaysStep = 4
    /// The share of a scroll view's height that a page key scrolls, so that some of what was shown stays.
    private static let pageShare = 0.8

    private(set) var variants = VariantGrid()
    private(set) var outlinesEveryView: Bool = false
    /// The step of the story's script that was played last.
    private(set) var lastStep: PlayedStep?
    private(set) var ruler = Ruler()
    private var pixelSwitch = PixelSwitch()
    private var controlFocus = ControlFocus()
    /// From the picture's top leading corner.
    private var pan = CellPoint.zero
    /// Shown in the notes until the next action.
    private var copiedCommand: String?
    private var fit = PictureFit(exhibit: nil, room: CellSize(width: 0, height: 0))

    /// Each frame in pixels would be megabytes to send.
    var canAnimate: Bool { !variants.isShown && !pixelSwitch.isOn }

    /// Nil unless the focus is inside the story.
    func focusedControl(of exhibit: Exhibit?) -> StageControl? { controlFocus.control(of: exhibit) }

    func inputMode(in context: PaneContext) -> InputMode? {
        switch focusedControl(of: context.exhibit)?.behavior {
        case nil: .preview
        case .button, .toggle: .button
        case .slider, .stepper: .adjustable
        case .field: .field
        }
    }

    // MARK: Input

    mutating func handle(_ action: BrowserAction, in context: PaneContext) -> PaneResponse {
        if case .handled(let followUps) = controlFocus.handle(action, in: context) { return .handled(then: followUps) }
        switch action {
        case .move(let motion): return move(motion, in: context)
        case .enter: return .handled(then: [.enterStory])
        case .back where variants.ownsWindow(in: context): return .handled(then: [.toggleVariants])
        case .back:
            return .handled(then: [.focus(context.isFullScreen && controlFocus.isInStory ? .preview : .stories)])
        case .scroll(.preview, let step): pan(by: step, in: context)
        case .turnWheel(let path, let step): return turnWheel(over: path, by: step, in: context)

        case .reveal(let path): reveal(path, in: context)
        case .revealChanges(let earlier):
            if let path = context.exhibit?.firstChangedText(since: earlier) { reveal(path, in: context) }
        case .revealHighlightedView:
            guard let path = context.highlightedPath else { break }
            reveal(path, in: context)
            return .handled(then: [.broadcast(.viewPointedOut(path: path))])

        case .toggleVariants:
            pan = .zero
            return .handled(then: variants.toggle(in: context))
        case .togglePixels:
            pan = .zero
            return pixelSwitch.toggle(on: context.state.display)
        case .markView: return ruler.toggle(in: context)
        case .toggleOutlines: outlinesEveryView.toggle()

        case .playStep, .playAll: return play(all: action == .playAll, in: context)
        case .resetStory:
            context.stage?.reset()
            return .handled(then: [.forgetSteps, .broadcast(.storyEnded), .announce("The story is reset.")])
        case .copyCommand: return copyCommand(in: context)
        default: return .ignored
        }
        return .done
    }

    mutating func observe(_ change: BrowserChange) {
        switch change {
        case .userActed: copiedCommand = nil
        case .focusMoved: controlFocus.leaveStory()
        case .selectionMoved: pan = .zero
        case .catalogReloaded:
            controlFocus.noteEdit()
            lastStep = nil
        case .storyEnded:
            controlFocus = ControlFocus()
            ruler.anchor = nil
            lastStep = nil
        case .reviewStarted, .reviewEnded:
            variants.isShown = change == .reviewStarted
            pan = .zero
        case .stateRestored(let saved):
            variants.isShown = saved.showsVariants
            pan = .zero
        case .slideArrived(let slide):
            variants.isShown = !slide.variants.isEmpty
            outlinesEveryView = slide.outlinesEveryView
            ruler.anchor = slide.anchorPath
            pixelSwitch.follow(slide)
        default: break
        }
    }

    mutating func settle(after action: BrowserAction?, in context: PaneContext) {
        if !ControlFocus.canEnterStory(in: context) { controlFocus.leaveStory() }
        ruler.settle(in: context)
        controlFocus.follow(among: context.exhibit?.controls ?? [])
    }

    private mutating func play(all: Bool, in context: PaneContext) -> PaneResponse {
        guard let stage = context.stage, let earlier = context.exhibit, !stage.steps.isEmpty else {
            return .handled(then: [.announce("This story has no steps to play.")])
        }
        let record = BrowserAction.record(ReplayStep(all ? .playAll : .playStep), argsBefore: stage.publicArgs)
        lastStep = all ? PlayedStep(playingAllOn: stage) : PlayedStep(playingNextOn: stage)
        // A step may act on a view that is out of sight.
        return .handled(then: [
            record, .broadcast(.stepPlayed), .refreshStory(animated: true), .revealChanges(since: earlier),
        ])
    }

    private mutating func copyCommand(in context: PaneContext) -> PaneResponse {
        guard let stage = context.stage else { return .done }
        let command = ShellCommand(
            opening: stage.story, in: context.catalog.catalog, traits: context.overrides, args: stage.publicArgs)
        copiedCommand = command.text
        return .handled(then: [
            .announce("Copied this command, if the terminal allows it."), .effect(.copy(command.text)),
        ])
    }

    // MARK: Scrolling and panning

    /// A page key scrolls a scroll view inside the story if one can move. Any other motion pans.
    private mutating func move(_ motion: Motion, in context: PaneContext) -> PaneResponse {
        let step = CellPoint(
            x: Self.sidewaysStep * motion.columns, y: motion.rows(page: pictureArea(in: context).height))
        if motion.isByPage {
            for scrollView in scrollViewsByPreference(in: context) {
                let page = Point(x: 0, y: Double(step.y.signum()) * scrollView.frame.height * Self.pageShare)
                if scrollStory(around: scrollView.path, by: page, in: context) {
                    return .handled(then: [.refreshStory(animated: false)])
                }
            }
        }
        pan(by: step, in: context)
        return .done
    }

    /// The scroll views around the focused control, innermost first, and then all of them in order.
    private func scrollViewsByPreference(in context: PaneContext) -> [SceneNode] {
        let all = (context.exhibit?.views ?? []).map(\.node).filter { $0.overflow == .scrolls }
        guard let control = focusedControl(of: context.exhibit) else { return all }
        let around = all.filter { control.path.hasPrefix($0.path + "/") }
        return around.reversed() + all
    }

    private mutating func turnWheel(over path: String, by step: CellPoint, in context: PaneContext) -> PaneResponse {
        let offset = Point(
            x: Axis.horizontal.pointsPerCell * Double(step.x), y: Axis.vertical.pointsPerCell * Double(step.y))
        if scrollStory(around: path, by: offset, in: context) {
            return .handled(then: [.refreshStory(animated: false)])
        }
        pan(by: step, in: context)
        return .done
    }

    /// Returns whether a scroll view moved. Those of a scene from the log cannot.
    private func scrollStory(around path: String, by offset: Point, in context: PaneContext) -> Bool {
        guard context.recalledIndex == nil, let stage = context.stage else { return false }
        return stage.scroll(around: path, by: offset)
    }

    private mutating func pan(by step: CellPoint, in context: PaneContext) {
        guard let viewport = arrange(context.substitute ?? context.exhibit, in: context)?.viewport else { return }
        pan = viewport.moving(pan, by: step)
    }

    /// Pans no further than it takes to show a view, with a cell to spare around it.
    private mutating func reveal(_ path: String, in context: PaneContext) {
        guard !variants.isShown, let arrangement = arrange(context.exhibit, in: context),
            let cells = arrangement.picture?.cellsWithBezel(of: path)
        else { return }
        pan = arrangement.viewport.revealing(cells.insetBy(x: -1, y: -1), from: pan)
    }

    mutating func revealFocusedControl(in context: PaneContext) {
        if let control = focusedControl(of: context.exhibit) { reveal(control.path, in: context) }
    }

    /// How far the picture is panned on each axis, from 0 to 1, which carries over to a guest's window.
    func panFraction(in context: PaneContext) -> Point {
        arrange(context.exhibit, in: context)?.viewport.fraction(of: pan) ?? .zero
    }

    /// Pans as the presenter has. A guest's own panning stays until the presenter pans or points at something else.
    mutating func pan(following slide: Presentation.Slide, after earlier: Presentation.Slide?, in context: PaneContext)
    {
        let hasMoved = earlier?.storyID != slide.storyID || earlier?.pan != slide.pan
        if hasMoved { pan = arrange(context.exhibit, in: context)?.viewport.pan(atFraction: slide.pan) ?? .zero }
        if let path = slide.pointedPath, hasMoved || path != earlier?.pointedPath { reveal(path, in: context) }
    }

    // MARK: Arranging

    /// Measures the room that pictures shrink to fit.
    ///
    /// The room depends on the notes, and the notes depend on the picture, since they repeat a field that is too short
    /// for its text. So a new exhibit is fitted to the whole pane, and from the next event on to what its notes leave.
    mutating func fitPicture(in context: PaneContext) {
        let area = fit.exhibit == context.exhibit ? pictureArea(in: context) : context.layout.preview
        fit = PictureFit(exhibit: context.exhibit, room: area.size)
    }

    /// The pane without its notes.
    func pictureArea(in context: PaneContext) -> CellRect {
        context.layout.preview.split(bottom: notes(in: context).count).top
    }

    func pictureStyle(in context: PaneContext) -> PictureStyle {
        let display = context.state.display
        let options = Preview.Options(
            outlinesEveryView: outlinesEveryView, terminalBidi: context.terminalBidi, fitting: fit.room,
            isInColor: display.isInColor)
        return PictureStyle(options: options, pixels: pixelSwitch.display(among: display))
    }

    /// Nil if there is no scene to show.
    private func arrange(_ exhibit: Exhibit?, in context: PaneContext) -> PreviewArrangement? {
        guard let exhibit, exhibit.scene != nil || variants.comparison(in: context) != nil else { return nil }
        let notes = notes(in: context)
        let area = context.layout.preview.split(bottom: notes.count).top
        var style = pictureStyle(in: context)
        // The notes do not depend on a picture in pixels, so that can take just what they leave.
        if style.pixels != nil { style.options.fitting = area.size }
        if let grid = variants.placed(in: area.size, style: style, context: context) {
            let viewport = Viewport(pane: area, content: grid.layout.size, isMirrored: false)
            return PreviewArrangement(picture: nil, grid: grid, viewport: viewport, desk: area, notes: notes)
        }
        var room = area
        if style.pixels != nil, let callout = ViewCallout(in: context), let size = style.picture(of: exhibit)?.size {
            room = callout.roomLeft(on: area, besidePixels: size)
            style.options.fitting = room.size
        }
        guard let picture = style.picture(of: exhibit) else { return nil }
        let viewport = Viewport(pane: room, content: picture.size, isMirrored: context.traits.direction == .rightToLeft)
        return PreviewArrangement(picture: picture, grid: nil, viewport: viewport, desk: area, notes: notes)
    }

    private func notes(in context: PaneContext) -> [Line] {
        if let comparison = variants.comparison(in: context) {
            let pane = context.layout.preview
            let lines = comparison.notes.flatMap { $0.wrapped(to: pane.width - 2, indent: 4, atMost: 2) }
            return DiscussionNotes(context: context).rows.map(\.line) + lines.prefix(pane.height / 3)
        }
        guard let exhibit = context.exhibit, exhibit.scene != nil else { return [] }
        let style = pictureStyle(in: context)
        let focus = controlFocus.focused(in: exhibit)
        let hidesCaret =
            focus.map { $0.entry != nil && style.picture(of: exhibit)?.showsCaret(of: $0) == false } ?? false
        let notes = PreviewNotes(
            context: context, exhibit: exhibit, variants: variants.tiles(in: context), copiedCommand: copiedCommand,
            overflowingField: hidesCaret ? focus?.entry : nil, lastStep: lastStep,
            measurement: ruler.summary(in: context), callout: variants.isShown ? ViewCallout(in: context) : nil,
            showsPixels: style.pixels != nil)
        return DiscussionNotes(context: context).rows.map(\.line) + notes.lines
    }

    // MARK: Drawing

    func draw(in context: PaneContext, on surface: inout Surface) {
        let title = PreviewTitle(
            context: context, variantCount: variants.tiles(in: context).count, style: pictureStyle(in: context),
            lastStep: lastStep)
        title.draw(on: &surface)
        surface.onClick(context.layout.preview, .focus(.preview))
        guard let arrangement = arrange(context.substitute ?? context.exhibit, in: context) else {
            return PreviewPlaceholder(context: context).draw(on: &surface)
        }

        let viewport = arrangement.viewport
        let corner = viewport.origin(at: pan)
        // Among variants, the scroll bars lie on the browser's own dark ground.
        let backdrop = Backdrop(arrangement.picture?.exhibit.traits.appearance ?? .dark)
        let marks = ViewMarks(
            highlighted: context.highlightedPath, anchor: ruler.anchor,
            focus: controlFocus.focused(in: context.exhibit),
            tags: context.viewTags,
            isPicking: context.sharing.isFollowing || [.pointing, .commenting].contains(context.inputMode))
        if let picture = arrangement.picture {
            surface.canvas.fill(arrangement.desk, style: backdrop.style)
            picture.draw(at: corner, desk: viewport.window.size, within: viewport.window, marks: marks, on: &surface)
        }
        arrangement.grid?.draw(at: corner, within: viewport.window, marks: marks, on: &surface)
        backdrop.drawScrollBars(of: viewport, at: pan, on: &surface.canvas)
        drawCallout(of: arrangement, at: corner, in: context, on: &surface)

        let noteArea = context.layout.preview.split(top: arrangement.desk.height).bottom
        surface.write(arrangement.notes, in: noteArea.insetBy(x: 1, y: 0))
        if !context.diagnostics.isEmpty { surface.onClick(noteArea, .showTab(.warnings)) }
        for (index, row) in DiscussionNotes(context: context).rows.enumerated() {
            surface.onClick(noteArea.row(index), row.onClick)
        }
    }

    private func drawCallout(
        of arrangement: PreviewArrangement, at corner: CellPoint, in context: PaneContext, on surface: inout Surface
    ) {
        guard let picture = arrangement.picture, let callout = ViewCallout(in: context),
            let view = context.describedView.flatMap({ picture.cellsWithBezel(of: $0.path) })
        else { return }
        let window = arrangement.viewport.window
        let isInCells = pictureStyle(in: context).pixels == nil
        let marked = ruler.anchor.flatMap(picture.cellsWithBezel).map(view.union) ?? view
        callout.draw(
            beside: marked.offsetBy(x: corner.x, y: corner.y),
            of: CellRect(origin: corner, size: picture.size).intersection(window),
            on: isInCells ? window : arrangement.desk, coversPicture: isInCells, &surface)
    }
}
