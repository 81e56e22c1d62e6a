import StoryboxBrowser

/// Decides, in the sharer's process, what guests may read and write.
package struct Moderator: Sendable {
    /// Nil in a demo that takes no comments.
    var file: CommentFile?
    /// The ids of the stories that guests can see. A story that has gone may have been internal, so it is not shared.
    var sharedStories: Set<String>
    private var rateLimit = RateLimit()

    package init(file: CommentFile? = nil, sharedStories: Set<String> = []) {
        self.file = file
        self.sharedStories = sharedStories
    }

    /// Nil in a demo that takes no comments.
    var threadsForGuests: [CommentThread]? { file?.log.threads.filter { sharedStories.contains($0.storyID) } }

    func isShared(_ view: ViewReference) -> Bool { sharedStories.contains(view.state.storyID) && view.isWithinLimits }

    mutating func answer(_ request: CommentRequest, from sender: Participant, at now: ContinuousClock.Instant = .now)
        -> CommentReceipt
    {
        let isGuest = sender.number != Participant.hostNumber
        var refusal = file == nil ? .commentsAreOff : request.change.flaw
        if refusal == nil, isGuest { refusal = reasonToRefuse(request.change, fromGuest: sender.name, at: now) }
        if refusal == nil {
            if isGuest { rateLimit.count(sender.name, at: now) }
            refusal = file?.append(request.change, by: sender.name)
        }
        return CommentReceipt(number: request.number, refusal: refusal)
    }

    /// What is hidden gets the same answer as what does not exist.
    private func reasonToRefuse(
        _ change: CommentRequest.Change, fromGuest name: String, at now: ContinuousClock.Instant
    )
        -> CommentRefusal?
    {
        if case .comment(_, let view) = change, !isShared(view) { return .storyHasGone }
        if let id = change.threadID, threadsForGuests?.contains(where: { $0.id == id }) != true {
            return .threadHasGone
        }
        return rateLimit.wait(for: name, at: now).map { .tooFast(seconds: $0) }
    }
}
