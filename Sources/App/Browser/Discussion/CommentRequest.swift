import StoryboxSupport

/// What a browser asks of the process that keeps the comments. It names no author, since that process decides.
package struct CommentRequest: Equatable, Codable, Sendable {
    /// Threads are named by their ids.
    package enum Change: Equatable, Codable, Sendable {
        case comment(String, on: ViewReference)
        case reply(String, to: String)
        case resolve(String)
        case reopen(String)
    }

    /// In characters.
    package static let longestText: Int = 500
    /// One character can hold any number of accents, so there is a limit in bytes too.
    private static let mostTextBytes = 8 * longestText

    /// Tells its receipt from the others that this browser waits for.
    package let number: Int
    package let change: Change

    package init(number: Int, change: Change) {
        self.number = number
        self.change = change
    }
}

extension CommentRequest.Change {
    /// What is wrong with it, whoever sends it.
    package var flaw: CommentRefusal? {
        switch self {
        case .comment(let text, let view): CommentRequest.flaw(in: text) ?? (view.isWithinLimits ? nil : .largeState)
        case .reply(let text, _): CommentRequest.flaw(in: text)
        case .resolve, .reopen: nil
        }
    }

    /// Nil for a new comment.
    package var threadID: String? {
        switch self {
        case .comment: nil
        case .reply(_, let id), .resolve(let id), .reopen(let id): id
        }
    }
}

extension CommentRequest {
    fileprivate static func flaw(in text: String) -> CommentRefusal? {
        let line = text.asPlainLine
        if line.isEmpty { return .empty }
        return line.count > longestText || line.utf8.count > mostTextBytes ? .tooLong : nil
    }
}

/// The answer to a request.
package struct CommentReceipt: Equatable, Codable, Sendable {
    package let number: Int
    /// Nil if the change is on the disk.
    package let refusal: CommentRefusal?

    package init(number: Int, refusal: CommentRefusal?) {
        self.number = number
        self.refusal = refusal
    }
}

/// Why a comment was not kept. Guests read these, so none names a file.
package enum CommentRefusal: Problem, Equatable, Codable {
    case commentsAreOff, empty, tooLong, largeState
    case tooFast(seconds: Int)
    case storyHasGone, threadHasGone
    case fileIsFull
    /// The words follow "the comments file".
    case unusableFile(String)

    package var message: String {
        switch self {
        case .commentsAreOff: "this demo takes no comments"
        case .empty: "write something first"
        case .tooLong: "it is too long; the limit is \(CommentRequest.longestText) characters"
        case .largeState: "this story's args are too long to keep"
        case .tooFast(let seconds): "too many at once; try again in \(seconds) s"
        case .storyHasGone: "that story is no longer shared"
        case .threadHasGone: "that comment has gone"
        case .fileIsFull: "the comments file is full"
        case .unusableFile(let reason): "the comments file \(reason)"
        }
    }
}
