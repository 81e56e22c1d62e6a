import StoryboxCanvas
import StoryboxStage
import StoryboxStory

// MARK: Presenting

extension Browser {
    /// What guests should see now.
    package var presentation: Presentation { Presentation(slide: slide, summonses: state.sharing.summonses) }

    private var slide: Presentation.Slide? {
        let context = context
        guard let exhibit = context.exhibit, !context.isWithheldFromGuests, let args = runner.argsForGuests else {
            return nil
        }
        let preview = panes.preview
        let tiles = preview.variants.tiles(in: context).compactMap { tile in
            tile.exhibit.scene.map { Presentation.Tile(name: tile.name, scene: FlatScene($0)) }
        }
        let scene = context.recalledEntry?.scene ?? exhibit.scene
        return Presentation.Slide(
            storyID: exhibit.story.id, traits: context.overrides, declaredArgs: context.args, args: args,
            scene: scene.map(FlatScene.init), variants: tiles, outlinesEveryView: preview.outlinesEveryView,
            pointedPath: context.highlightedPath ?? preview.focusedControl(of: exhibit)?.path,
            anchorPath: preview.ruler.anchor, showsPixels: preview.pictureStyle(in: context).pixels != nil,
            pan: preview.panFraction(in: context), isInspecting: context.highlightedPath != nil, steps: context.steps,
            isComparison: context.review != nil && !tiles.isEmpty)
    }

    /// Takes the list of those who are connected.
    package mutating func seat(_ guests: [Guest]) {
        state.sharing.guests = guests
        settle()
    }

    mutating func summon() {
        state.sharing.summonses += 1
        announce("Everyone is following you.")
    }

    mutating func copyInvitation() -> BrowserEffect? {
        announce("Copied the line, if the terminal allows it.")
        return state.sharing.role.invitation.map { .copy($0.line) }
    }
}

// MARK: Following

/// A guest who follows runs no story. They draw the presenter's scene, with the presenter's story selected.
extension Browser {
    package var isFollowing: Bool { state.sharing.isFollowing }

    /// For a guest who came by a line to one story.
    package mutating func exploreUntilCalled() { state.sharing.startsAlone = true }

    package mutating func receive(_ presentation: Presentation) {
        guard !panes.composer.isOpen else {
            state.sharing.heldPresentation = presentation
            return
        }
        let earlier = state.sharing.presentation
        state.sharing.presentation = presentation
        if earlier == nil, state.sharing.startsAlone {
            settle()
        } else if earlier?.summonses != presentation.summonses {
            if earlier != nil, !isFollowing { announce("The presenter has called everyone back.") }
            follow()
        } else if isFollowing {
            // A notice lasts until the next key, and a follower presses none.
            if earlier?.slide != presentation.slide { panes.statusBar.dismissNotice() }
            showLatestSlide(after: earlier?.slide)
        }
    }

    /// Shows what the presenter has done while a comment was being written.
    mutating func catchUpWithPresenter() {
        guard !panes.composer.isOpen, let held = state.sharing.heldPresentation else { return }
        state.sharing.heldPresentation = nil
        receive(held)
    }

    mutating func follow() {
        state.sharing.followLatestSlide()
        panes.observe(.startedFollowing)
        panes.observe(.storyEnded)
        focus(.stories)
        // A very narrow window shows only the pane that has the focus.
        if layout.preview.isEmpty { focus(.preview) }
        showLatestSlide(after: nil)
    }

    /// A guest's key or click stops the following, and starts the presenter's story afresh with their traits and args.
    mutating func noteActivityOfGuest(_ input: Input, meaning action: BrowserAction?) {
        guard state.sharing.role == .guest, input.startsExploring(meaning: action), !panes.composer.isOpen else {
            return
        }
        // While they point, the arrows and Esc are for the pointer.
        if panes.picker.path != nil, action?.followsFocus == true { return }
        state.sharing.hasActed = true
        guard isFollowing else { return }
        state.sharing.stopFollowing()
        panes.sidebar.revealCursor(in: context)
        settle()
    }

    private mutating func showLatestSlide(after earlier: Presentation.Slide?) {
        state.sharing.followLatestSlide()
        guard let slide = state.sharing.following?.slide else { return settle() }
        saveArgs(of: slide)
        panes.observe(.slideArrived(slide))
        panes.sidebar.revealCursor(in: context)
        settle()
        panes.preview.pan(following: slide, after: earlier, in: context)
    }
}

extension Input {
    /// Whether a guest means to look around alone by this. The wheel only pans, as a trackpad is easily brushed.
    fileprivate func startsExploring(meaning action: BrowserAction?) -> Bool {
        switch self {
        case .key, .click: action?.keepsFollowing != true
        case .paste, .scroll, .resize, .display: false
        }
    }
}

extension BrowserAction {
    /// A guest points at and comments on what the presenter shows, so that must stay on their screen.
    fileprivate var keepsFollowing: Bool {
        switch self {
        case .follow, .togglePixels, .effect(.quit), .point, .pick, .comment, .jumpToPointer: true
        default: false
        }
    }
}
