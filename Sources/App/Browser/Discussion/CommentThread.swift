import FoundationEssentials

/// A comment on a view, with its replies.
package struct CommentThread: Equatable, Codable, Sendable {
    /// What one person wrote.
    package struct Post: Equatable, Codable, Sendable {
        package let author: String
        package let text: String
        package let time: Date?

        package init(author: String, text: String, time: Date? = nil) {
            self.author = author
            self.text = text
            self.time = time
        }
    }

    /// What the file calls it. It stays the same through merges.
    package let id: String
    /// What people call it: its place in the file, from 1.
    package let number: Int
    package let view: ViewReference
    package let comment: Post
    package var replies: [Post] = []
    /// Who has resolved it. Nil while it is open.
    package var resolver: String?

    package init(id: String, number: Int, view: ViewReference, comment: Post) {
        self.id = id
        self.number = number
        self.view = view
        self.comment = comment
    }

    package var storyID: String { view.state.storyID }
    package var isOpen: Bool { resolver == nil }
}

extension [CommentThread] {
    /// A sentence for each thing that has happened to these threads.
    package func changes(since earlier: [CommentThread]) -> [String] {
        let known = Dictionary(earlier.map { ($0.id, $0) }) { first, _ in first }
        return flatMap { thread -> [String] in
            guard let before = known[thread.id] else {
                return ["\(thread.comment.author) left comment \(thread.number): \(thread.comment.text)"]
            }
            var sentences = thread.replies.dropFirst(before.replies.count).map { reply in
                "\(reply.author) replied to comment \(thread.number): \(reply.text)"
            }
            if before.isOpen, let resolver = thread.resolver {
                sentences.append("\(resolver) resolved comment \(thread.number).")
            }
            if !before.isOpen, thread.isOpen { sentences.append("Comment \(thread.number) is open again.") }
            return sentences
        }
    }
}
