import StoryboxBrowser
import StoryboxPlatform

/// Everybody who is connected to a demo, and what they have been told. Nothing here waits for a guest.
struct DemoRoom {
    /// The guests' names, by their public keys.
    private let names: [String: String]
    /// The command that lets a guest in.
    private let line: String
    private(set) var moderator: Moderator
    private(set) var connections: [GuestConnection] = []
    /// What the presenter points at.
    var hostPointer: ViewPointer?

    /// How many guests have ever connected.
    private var arrivals = 0
    /// The last broadcast on each topic, which a newcomer is sent.
    private var latestLines: [ServerMessage.Topic: [UInt8]] = [:]
    /// The revision of the file that guests have. Nil if they must be sent it again.
    private var sentRevision: Int?
    private(set) var pointers: [ViewPointer] = []

    init(names: [String: String], line: String, moderator: Moderator) {
        self.names = names
        self.line = line
        self.moderator = moderator
        shareDiscussion()
    }

    var guests: [Guest] {
        connections.compactMap { connection in
            guard let name = participant(on: connection)?.name, let login = connection.login else { return nil }
            return Guest(
                number: connection.number, name: name, address: login.address,
                isFollowing: connection.status.isFollowing)
        }
    }

    // MARK: What the sharer does

    mutating func broadcast(_ line: [UInt8], on topic: ServerMessage.Topic) {
        latestLines[topic] = line
        for index in connections.indices { connections[index].enqueue(line, on: topic) }
    }

    mutating func share(stories: Set<String>) {
        if stories != moderator.sharedStories { sentRevision = nil }
        moderator.sharedStories = stories
    }

    mutating func answer(_ request: CommentRequest, from sender: Participant) -> CommentReceipt {
        moderator.answer(request, from: sender)
    }

    mutating func takeNotices() -> [String] { moderator.file?.takeNotices() ?? [] }

    mutating func dismiss(guest number: Int) {
        guard let index = connections.firstIndex(where: { $0.number == number }) else { return }
        connections[index].disconnect(because: .dismissed)
    }

    /// Tells each guest that the demo has ended, as far as that can be done without waiting.
    mutating func close() {
        for var connection in connections {
            connection.disconnect(because: .ended)
            connection.flush()
        }
        connections = []
    }

    // MARK: Serving

    mutating func admit(_ socket: Descriptor) {
        arrivals += 1
        var connection = GuestConnection(number: arrivals, socket: socket)
        for topic in [ServerMessage.Topic.stage, .threads, .pointers] {
            if let line = latestLines[topic] { connection.enqueue(line, on: topic) }
        }
        let isFull = connections.count { !$0.isClosing } >= ChannelServer.guestLimit
        if isFull { connection.disconnect(because: .full) }
        connections.append(connection)
    }

    /// Reads from every guest, answers them, and sends what has changed.
    mutating func exchange(dropping hasStalled: (GuestConnection) -> Bool) {
        moderator.file?.readChanges()
        var receipts: [Int: [CommentReceipt]] = [:]
        for index in connections.indices { receipts[connections[index].number] = listen(at: index) }
        connections.removeAll(where: \.isFinished)
        // A receipt follows the threads that hold its comment.
        shareDiscussion()
        for index in connections.indices {
            for receipt in receipts[connections[index].number] ?? [] {
                connections[index].enqueue(.discussion(.receipt(receipt)))
            }
            connections[index].flush()
        }
        connections.removeAll { $0.isFinished || hasStalled($0) }
        shareDiscussion()
    }

    private mutating func listen(at index: Int) -> [CommentReceipt] {
        let requests = connections[index].receive()
        guard let sender = participant(on: connections[index]) else { return [] }
        if !connections[index].isWelcomed {
            connections[index].isWelcomed = true
            connections[index].enqueue(.discussion(.admitted(as: sender, line: line)))
        }
        return requests.map { moderator.answer($0, from: sender) }
    }

    private mutating func shareDiscussion() {
        if moderator.file?.revision != sentRevision, let threads = moderator.threadsForGuests {
            sentRevision = moderator.file?.revision
            broadcast(.threads(threads))
        }
        let ofGuests = connections.compactMap { connection -> ViewPointer? in
            guard let owner = participant(on: connection), let view = connection.status.pointedView else { return nil }
            return ViewPointer(owner: owner, view: view)
        }
        let shared = ([hostPointer].compactMap(\.self) + ofGuests).filter { moderator.isShared($0.view) }
        if shared != pointers { broadcast(.pointers(shared)) }
        pointers = shared
    }

    private mutating func broadcast(_ update: DiscussionUpdate) {
        let message = ServerMessage.discussion(update)
        broadcast(WireFormat.line(for: message), on: message.topic)
    }

    /// Nil until they have said hello, and once they have been sent away.
    private func participant(on connection: GuestConnection) -> Participant? {
        guard let login = connection.login, !connection.isClosing else { return nil }
        return Participant(number: connection.number, cleaning: login.key.flatMap { names[$0] })
    }
}
