import StoryboxCanvas
import StoryboxDesign

/// What a key or a click asks for, or what one pane asks of another. Views are named by their paths in the scene.
enum BrowserAction: Equatable {
    // For the pane that has the focus.
    case move(Motion)
    case enter, back
    case cycleFocus(Int)
    case type(TextEntry.Edit)

    // For the window.
    case resize(CellSize)
    case adapt(to: Display)
    case focus(FocusArea)
    case scroll(FocusArea, by: CellPoint)
    case toggleFullScreen
    case toggleReview
    case toggleSheet(SheetKind)
    case edit
    case effect(BrowserEffect)
    case follow, summon, copyInvitation

    // For the sidebar.
    case choose(StoryTree.RowID)
    case startFilter, toggleInferred

    // For the trait bar.
    case adjust(TraitControl, by: Int)
    case stepTextSize(Int)
    case setTraits(TraitOverrides)

    // For the preview.
    case enterStory
    /// A click on a control. The fraction is how far across the control it was, from the leading edge.
    case touch(path: String, fraction: Double)
    case turnWheel(over: String, by: CellPoint)
    case toggleVariants, toggleOutlines, togglePixels
    /// Marks the inspected view as the one to measure from.
    case markView
    case playStep, playAll, resetStory, copyCommand
    /// Pans no further than it takes to show a view.
    case reveal(path: String)
    case revealHighlightedView
    /// Pans to the first text that is new or different.
    case revealChanges(since: Exhibit)

    // For the panel and its open tab.
    case togglePanel
    case cycleTab(Int)
    case showTab(TabName)
    /// Opens the Inspect tab at a view.
    case inspect(path: String)
    /// Moves the cursor of the Inspect tab, which is open, to a view.
    case selectView(path: String)
    /// Gives the details of the inspected view the whole panel.
    case showDetails
    /// A click on a row of the open tab.
    case chooseRow(Int)
    case setArg(row: Int, to: String)

    // For pointing and commenting.
    /// Starts pointing, or stops.
    case point
    case pick(path: String)
    case stopPointing
    /// Goes to what somebody points at. Nil leaves it open who.
    case jumpToPointer(of: Int?)
    /// Starts a comment, or in the Comments tab a reply. Threads are named by their ids.
    case comment
    case reply(to: String)
    case toggleResolved
    case openThread(String)
    case request(CommentRequest.Change)
    case visit(ViewReference)
    case copyLink

    // For the browser, from a pane.
    case announce(String)
    case broadcast(BrowserChange)
    /// Shows what has just been done to the stage, so that the actions after this one see the new scene.
    case refreshStory(animated: Bool)
    case pressButton(path: String)
    /// Notes what has just been done to the stage, for a comment to lead back to.
    case record(ReplayStep, argsBefore: [String: String])
    case forgetSteps
}

extension BrowserAction {
    /// Whether only the pane that has the focus is offered it. Any other action goes to the first pane that takes it.
    var followsFocus: Bool {
        switch self {
        case .move, .enter, .back, .cycleFocus, .type: true
        default: false
        }
    }

    /// Where the focus moves before the action is carried out.
    var areaToFocus: FocusArea? {
        switch self {
        case .choose, .startFilter: .stories
        case .enterStory, .touch: .preview
        case .chooseRow, .setArg, .showDetails: .panel
        default: nil
        }
    }

    /// Whether it decides which part of the story shows. After any other action, the focused control is panned to.
    var decidesPan: Bool {
        switch self {
        case .move, .scroll, .turnWheel, .touch, .playStep, .playAll: true
        default: false
        }
    }

    /// Whether the window has changed, and the user has asked for nothing.
    var isResize: Bool {
        switch self {
        case .resize, .adapt: true
        default: false
        }
    }
}
