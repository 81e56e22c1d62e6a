/// Somebody who can comment, and in a demo can point.
package struct Participant: Equatable, Codable, Sendable {
    /// The number of whoever shares. Guests count from 1.
    package static let hostNumber: Int = 0

    package let number: Int
    package let name: String

    package init(number: Int, name: String) {
        self.number = number
        self.name = name
    }
}

/// A view that somebody is pointing at.
package struct ViewPointer: Equatable, Codable, Sendable {
    package let owner: Participant
    package let view: ViewReference

    package init(owner: Participant, view: ViewReference) {
        self.owner = owner
        self.view = view
    }
}

/// What a browser is told by the process that keeps the comments and passes pointers on.
package enum DiscussionUpdate: Equatable, Codable, Sendable {
    /// Who the user is. In a demo, `line` is the command that lets a guest in.
    case admitted(as: Participant, line: String?)
    /// All that the user may read.
    case threads([CommentThread])
    /// Everybody's, the user's own included.
    case pointers([ViewPointer])
    case receipt(CommentReceipt)
}

/// What a browser knows of comments and pointers.
struct Discussion {
    var user: Participant?
    /// The command that lets a guest in. Nil outside a demo.
    var line: String?
    /// Nil unless comments are kept.
    var threads: [CommentThread]?
    /// Those of other people.
    var pointers: [ViewPointer] = []

    func thread(withID id: String?) -> CommentThread? { threads?.first { $0.id == id } }

    func openThreads(on storyID: String?) -> [CommentThread] {
        threads?.filter { $0.isOpen && $0.storyID == storyID } ?? []
    }

    var openCount: Int { threads?.count(where: \.isOpen) ?? 0 }
}
