/// Something that every pane is told of, so that each can update its own state.
enum BrowserChange: Equatable {
    /// A key or a click is about to be carried out, so what was shown "until the next action" goes.
    case userActed
    /// The focus has been put on a pane as a whole, even if that pane had it already.
    case focusMoved
    /// The user has selected something other than the story in the preview.
    case selectionMoved
    /// The story has been left or reset, so positions within it mean nothing any more.
    case storyEnded
    case stepPlayed
    case catalogReloaded
    /// The tree has been narrowed to what differs from a revision, or is whole again.
    case reviewStarted, reviewEnded
    /// The user has been led to the view at this path.
    case viewPointedOut(path: String)
    /// The user has been led to what a comment or a pointer names.
    case stateRestored(SavedState)
    case startedFollowing
    case slideArrived(Presentation.Slide)
}
