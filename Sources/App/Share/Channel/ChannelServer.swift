import Dispatch
import StoryboxBrowser
import StoryboxPlatform
import StoryboxSupport
import Synchronization

/// The sharer's end of the channel: a Unix socket that each guest's browser connects to.
///
/// It has its own thread, so guests can come, go, point and comment while the presenter is in an editor.
package final class ChannelServer: Sendable {
    package static let guestLimit: Int = 32

    /// What the sharer is shown of the room. The sharer is woken when it changes.
    private struct RoomSummary: Equatable {
        var guests: [Guest] = []
        var pointers: [ViewPointer] = []
        /// Nil in a demo that takes no comments.
        var revision: Int?
    }

    /// What the server's thread shares with the sharer's.
    private struct SharedState {
        var room: DemoRoom
        var summary = RoomSummary()
        /// What the sharer had been told of the discussion at the last call of `readDiscussion()`.
        var told = RoomSummary()
        var notices: [String] = []
        var isClosed = false
    }

    private let socket: Descriptor
    private let stallLimit: Duration
    private let state: Mutex<SharedState>
    /// Wakes the server's thread when the sharer has changed the state.
    private let stateChanged: WakeupPipe
    /// Wakes the sharer's thread.
    private let roomChanged: WakeupPipe

    /// Only this user can connect to the socket.
    /// - Parameters:
    ///   - names: The guests' names, by their public keys.
    ///   - line: The command that lets a guest in.
    ///   - stallLimit: How long a guest may read nothing of what is sent before they are dropped.
    init(
        at path: FilePath, names: [String: String] = [:], line: String = "", moderator: Moderator = Moderator(),
        stallLimit: Duration = .seconds(10)
    ) throws(SystemError) {
        socket = try Descriptor.listening(at: path.description, permissions: 0o600)
        stateChanged = try WakeupPipe()
        roomChanged = try WakeupPipe()
        self.stallLimit = stallLimit
        state = Mutex(SharedState(room: DemoRoom(names: names, line: line, moderator: moderator)))
        DispatchQueue(label: "channel-server").async { self.serveUntilClosed() }
    }

    /// Readable from a change of the guests or of the discussion until the next call of `readGuests()`.
    package var descriptor: Descriptor { roomChanged.descriptor }

    /// Everybody who is connected.
    package func readGuests() -> [Guest] {
        roomChanged.reset()
        return state.withLock(\.summary.guests)
    }

    /// What has changed since the last call. The sharer reads every thread, and is told what is wrong with the file.
    package func readDiscussion() -> (updates: [DiscussionUpdate], notices: [String]) {
        state.withLock { state in
            var updates: [DiscussionUpdate] = []
            if let file = state.room.moderator.file, file.revision != state.told.revision {
                state.told.revision = file.revision
                updates.append(.threads(file.log.threads))
            }
            if state.room.pointers != state.told.pointers {
                state.told.pointers = state.room.pointers
                updates.append(.pointers(state.room.pointers))
            }
            defer { state.notices = [] }
            return (updates, state.notices + state.room.takeNotices())
        }
    }

    /// Sends a message to every guest, and to those who join before the next one.
    package func broadcast(_ message: ServerMessage) {
        let line = WireFormat.line(for: message)
        update { $0.room.broadcast(line, on: message.topic) }
    }

    /// Says which stories guests can see now, and so read comments on.
    package func share(stories: Set<String>) { update { $0.room.share(stories: stories) } }

    package func showPointer(_ pointer: ViewPointer?) { update { $0.room.hostPointer = pointer } }

    /// For the sharer's own comments.
    package func answer(_ request: CommentRequest, from host: Participant) -> CommentReceipt {
        update { $0.room.answer(request, from: host) }
    }

    package func dismiss(guest number: Int) { update { $0.room.dismiss(guest: number) } }

    /// Tells each guest that the demo has ended, as far as that can be done without waiting, and stops serving.
    func close() {
        update { state in
            state.room.close()
            state.isClosed = true
        }
    }

    private func update<Result: Sendable>(_ change: (inout SharedState) -> Result) -> Result {
        defer { stateChanged.wake() }
        return state.withLock { change(&$0) }
    }

    private func serveUntilClosed() {
        var isOpen = true
        while isOpen {
            waitForWork()
            isOpen = state.withLock { state in
                if !state.isClosed { serve(&state) }
                return !state.isClosed
            }
        }
    }

    private func waitForWork() {
        let (connections, file) = state.withLock { ($0.room.connections, $0.room.moderator.file?.descriptor) }
        let nextDrop = connections.compactMap(dropTime).min()
        Descriptor.wait(
            toRead: [socket, stateChanged.descriptor, file].compactMap(\.self) + connections.map(\.socket),
            toWrite: connections.filter(\.hasUnsent).map(\.socket), atMost: nextDrop.map { $0 - .now })
        stateChanged.reset()
    }

    private func serve(_ state: inout SharedState) {
        while let guestSocket = socket.accept() { state.room.admit(guestSocket) }
        state.room.exchange(dropping: hasStalledTooLong)
        let summary = RoomSummary(
            guests: state.room.guests, pointers: state.room.pointers, revision: state.room.moderator.file?.revision)
        let notices = state.room.takeNotices()
        if summary != state.summary || !notices.isEmpty { roomChanged.wake() }
        state.summary = summary
        state.notices += notices
    }

    /// When a stalled connection will be dropped. It is nil for one that keeps up.
    private func dropTime(of connection: GuestConnection) -> ContinuousClock.Instant? {
        connection.stalledSince.map { $0 + stallLimit }
    }

    private func hasStalledTooLong(_ connection: GuestConnection) -> Bool {
        guard let time = dropTime(of: connection) else { return false }
        return time <= .now
    }
}
