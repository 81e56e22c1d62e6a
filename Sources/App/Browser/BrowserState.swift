import StoryboxCanvas

/// The state of the window as a whole, which belongs to no one pane.
struct BrowserState {
    var size: CellSize
    var sharing: Sharing
    var display: Display = Display()
    var focus: FocusArea = .stories
    var isFullScreen: Bool = false
}

/// What can have the focus, in the order that Tab follows.
enum FocusArea: CaseIterable {
    case stories, preview, panel, traits
}
