import StoryboxBrowser
import StoryboxSupport

/// What the sharer sends to a guest. Each replaces those before it on its topic, so a guest who falls behind skips to
/// the last.
package enum ServerMessage: Equatable, Codable, Sendable {
    /// The demo is headless, and each guest explores alone.
    case noPresenter
    case showing(Presentation)
    case discussion(DiscussionUpdate)
    /// The last message of a connection.
    case disconnect(DisconnectReason)

    private enum CodingKeys: String, CodingKey {
        case noPresenter, showing, discussion
        case disconnect = "farewell"
    }

    /// What a message is about.
    enum Topic: Hashable {
        case stage, admission, threads, pointers
        case receipt(Int)
    }

    var topic: Topic {
        switch self {
        case .noPresenter, .showing, .disconnect: .stage
        case .discussion(.admitted): .admission
        case .discussion(.threads): .threads
        case .discussion(.pointers): .pointers
        case .discussion(.receipt(let receipt)): .receipt(receipt.number)
        }
    }
}

/// Why a guest's connection is over.
package enum DisconnectReason: String, Codable, Problem {
    case ended, dismissed, full
    /// The channel closed with no reason given.
    case lost

    package var message: String {
        switch self {
        case .ended: "The demo has ended. Thank you for coming."
        case .dismissed: "The presenter has disconnected you."
        case .full:
            "This demo is full: it has its limit of \(ChannelServer.guestLimit) guests. Try again when one has left."
        case .lost: "The demo has ended, or your connection could not keep up with it."
        }
    }
}

/// What a guest's browser sends to the sharer.
enum GuestMessage: Equatable, Codable, Sendable {
    /// Says who has connected, as sshd told it. Only the first counts.
    /// - Parameter key: The public key that let them in, in base64.
    case hello(address: String, key: String?)
    case status(GuestStatus)
    case request(CommentRequest)
}

/// What a guest is doing. Each replaces those before it.
struct GuestStatus: Equatable, Codable, Sendable {
    var isFollowing: Bool = false
    var pointedView: ViewReference?
}
