import StoryboxSupport

/// A comment or a reply that has not been saved.
struct CommentDraft {
    enum Subject {
        case view(ViewReference)
        case thread(CommentThread)
    }

    var subject: Subject
    var entry: TextEntry
    /// Why it was not kept the last time that it was sent.
    var refusal: CommentRefusal?

    var isReply: Bool {
        if case .thread = subject { true } else { false }
    }

    var text: String { entry.text.asPlainLine }

    var change: CommentRequest.Change {
        switch subject {
        case .view(let view): .comment(text, on: view)
        case .thread(let thread): .reply(text, to: thread.id)
        }
    }
}
