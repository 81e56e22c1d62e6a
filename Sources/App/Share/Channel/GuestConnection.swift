import StoryboxBrowser
import StoryboxPlatform

/// The sharer's end of one guest's connection. Nothing here blocks.
struct GuestConnection {
    /// A browser's longest message is far shorter, so a connection that sends more is closed.
    private static let longestLine = 1 << 20

    /// Counts from 1, in order of arrival.
    let number: Int
    let socket: Descriptor
    /// Nil until the guest's process has said who has connected.
    private(set) var login: (address: String, key: String?)?
    private(set) var status: GuestStatus = GuestStatus()
    /// Whether they have been told their name.
    var isWelcomed: Bool = false
    /// Whether the connection closes once its last line is out.
    private(set) var isClosing: Bool = false
    /// Since when the guest has read nothing of what is waiting for them. It is nil while they keep up.
    private(set) var stalledSince: ContinuousClock.Instant?

    private var reader = LineReader()
    /// The rest of a line that has been started, and so must be finished.
    private var unsent: ArraySlice<UInt8> = []
    /// The lines to send after that. A newer one on the same topic replaces one of these.
    private var waiting: [(topic: ServerMessage.Topic, line: [UInt8])] = []

    init(number: Int, socket: Descriptor) {
        self.number = number
        self.socket = socket
    }

    var hasUnsent: Bool { !unsent.isEmpty || !waiting.isEmpty }
    var isFinished: Bool { reader.isClosed || reader.unfinishedCount > Self.longestLine || (isClosing && !hasUnsent) }

    mutating func enqueue(_ line: [UInt8], on topic: ServerMessage.Topic) {
        guard !isClosing else { return }
        waiting.removeAll { $0.topic == topic }
        waiting.append((topic, line))
    }

    mutating func enqueue(_ message: ServerMessage) { enqueue(WireFormat.line(for: message), on: message.topic) }

    /// Of what is waiting only the receipts are still sent, so that a guest knows which comments were kept.
    mutating func disconnect(because reason: DisconnectReason) {
        guard !isClosing else { return }
        waiting.removeAll { [.threads, .pointers].contains($0.topic) }
        enqueue(.disconnect(reason))
        isClosing = true
    }

    /// Reads what has arrived, and returns the requests among it.
    mutating func receive() -> [CommentRequest] {
        var requests: [CommentRequest] = []
        for line in reader.readLines(from: socket) {
            switch WireFormat.message(GuestMessage.self, in: line) {
            case .hello(let address, let key): login = login ?? (address, key)
            case .status(let latest): status = latest
            case .request(let request): requests.append(request)
            case nil: continue
            }
        }
        return requests
    }

    /// Sends as much as the socket takes.
    mutating func flush() {
        while hasUnsent {
            if unsent.isEmpty { unsent = waiting.removeFirst().line[...] }
            let count = socket.send(unsent)
            guard count > 0 else {
                stalledSince = stalledSince ?? .now
                return
            }
            stalledSince = nil
            unsent = unsent.dropFirst(count)
        }
    }
}
