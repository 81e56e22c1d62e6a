import StoryboxSupport

/// What the browser asks of the program around it.
package enum BrowserEffect: Equatable, Sendable {
    case edit(SourceLocation)
    case copy(String)
    case dismiss(guest: Int)
    case submit(CommentRequest)
    case reload
    case redraw
    case quit
}
