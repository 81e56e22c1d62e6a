import StoryboxCanvas
import StoryboxDesign
import StoryboxStory

/// The rows under the picture that say who points at what, and what has been said about the story.
@MainActor
struct DiscussionNotes {
    struct Row {
        let line: Line
        let onClick: BrowserAction
    }

    /// They take at most one row in this many of the pane.
    private static let shareOfPane = 7

    let context: PaneContext

    private var width: Int { context.layout.preview.width - 2 }

    var rows: [Row] {
        let room = max(1, context.layout.preview.height / Self.shareOfPane)
        let pointers = context.discussion.pointers.prefix(room).map(row)
        return pointers + commentRows(atMost: room - pointers.count)
    }

    private func row(for pointer: ViewPointer) -> Row {
        let owner = Line(" \(pointer.owner.name) ", .tag(pointer.owner.color)).truncated(to: width / 3)
        let state = pointer.view.state
        let isHere = pointer.view.view(in: context.exhibit) != nil
        let key = Line("  " + KeyCommand.label(for: .jumpToPointer(of: nil)), .accent) + Line(" go there", .muted)
        let way = isHere && state.traits == context.overrides ? Line() : key
        let place = isHere ? Line() : Line(" in " + context.catalog.name(ofStory: state.storyID), .muted)
        let words = owner + Line(" points at ", .muted) + Line(pointer.view.name) + place
        return Row(
            line: words.truncated(to: width - way.width) + way, onClick: .jumpToPointer(of: pointer.owner.number))
    }

    /// Those on the view that is being looked at come first, and then the newest.
    private func commentRows(atMost room: Int) -> [Row] {
        guard room > 0, !context.showsCommentsTab else { return [] }
        let open = context.discussion.openThreads(on: context.exhibit?.story.id).reversed()
        let marked = context.pickedPath ?? context.highlightedPath
        let threads = open.filter { $0.view.path == marked } + open.filter { $0.view.path != marked }
        let shown = threads.prefix(room)
        return shown.flatMap { thread in
            let hasMore = thread.id == shown.last?.id && threads.count > room
            let key = Line("  " + KeyCommand.label(for: .showTab(.comments)), .accent)
            let rest = hasMore ? key + Line(" +\(threads.count - room)", .muted) : Line()
            let lines = thread.summary.wrapped(to: width - rest.width, indent: 4, atMost: room / shown.count)
            return lines.map { Row(line: $0 + rest, onClick: .openThread(thread.id)) }
        }
    }
}

extension CommentThread {
    /// Its number, as on the picture.
    var pin: Line { Line(" \(number) ", .comment) }

    fileprivate var summary: Line {
        let count = replies.isEmpty ? "" : " ↳\(replies.count)"
        // The limit does not bind a text that was written into the file by hand.
        let text = String(comment.text.prefix(CommentRequest.longestText))
        return pin + Line(" \(comment.author): ", .strong) + Line(text) + Line(count, .muted)
    }
}

extension Participant {
    /// Each is dark enough for white letters, and unlike the marks of inspecting, measuring and comments.
    private static let colors: [RGBA] = [0xC2186B, 0x7446F0, 0x0E8A4F, 0x0A64E8, 0x00808C, 0x8A5A2B].map { RGBA($0) }

    var color: RGBA {
        let ofGuests = Self.colors.dropFirst()
        return number <= Self.hostNumber ? Self.colors[0] : Self.colors[1 + (number - 1) % ofGuests.count]
    }
}
