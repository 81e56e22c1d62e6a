import StoryboxCanvas
import StoryboxCatalog
import StoryboxStory
import StoryboxSupport

/// All that the rows of the Comments tab depend on.
struct CommentListing: Equatable {
    private static let indent = 2

    let threads: [CommentThread]
    /// The id of the thread under the cursor, if that is resolved. A move among open ones then changes no row.
    let unfolded: String?
    let catalog: LoadedCatalog
    let width: Int
    /// Whether there is room for a blank row after each thread.
    let isSpaced: Bool

    /// The rows of each thread. One that is resolved takes a single row, unless the cursor is on it.
    static func items(of listing: CommentListing) -> [[Line]] {
        guard listing.width > 0 else { return listing.threads.map { _ in [Line()] } }
        return listing.threads.map { thread in
            guard thread.isOpen || thread.id == listing.unfolded else {
                let words = " \(thread.number) \(thread.comment.author): \(thread.comment.text)"
                return [(Line("✓", .literal) + Line(words, .faint)).truncated(to: listing.width)]
            }
            return listing.rows(of: thread) + (listing.isSpaced ? [Line()] : [])
        }
    }

    private func rows(of thread: CommentThread) -> [Line] {
        let mark = thread.isOpen ? thread.pin : Line("✓ \(thread.number)", .literal)
        let heading =
            mark + Line(" " + thread.comment.author, .strong) + Line(" on ", .muted) + Line(thread.view.name, .accent)
        var paragraphs = [Line(thread.comment.text, .plain)]
        for reply in thread.replies {
            paragraphs.append(Line("↳ ", .faint) + Line(reply.author + ": ", .strong) + Line(reply.text))
        }
        if let resolver = thread.resolver { paragraphs.append(Line("✓ Resolved by " + resolver, .literal)) }
        if !catalog.hasStory(thread.storyID) { paragraphs.append(Line("▲ Its story has gone", .warning)) }
        let circumstances = [catalog.name(ofStory: thread.storyID)] + thread.circumstances
        paragraphs.append(Line(circumstances.joined(separator: " · "), .faint))
        let body = paragraphs.flatMap { $0.wrapped(to: width - Self.indent) }.map { .spaces(Self.indent) + $0 }
        return [heading.truncated(to: width)] + body
    }
}

extension CommentThread {
    /// The traits and args, the place in the source, and the day.
    fileprivate var circumstances: [String] {
        let words = view.state.options.filter { $0 != "--arg" }.map { $0.removingPrefix("--") ?? String($0.excerpt) }
        let source = view.source.map { "\(FilePath($0.file).name):\($0.line)" }
        let day = comment.time.flatMap { Moment($0) }?.written(in: "en", pattern: "d\u{A0}MMM")
        return [words.joined(separator: " "), source ?? "", day ?? ""].filter { !$0.isEmpty }
    }
}
