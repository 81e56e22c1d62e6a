import Dispatch
import StoryboxBrowser
import StoryboxPlatform
import StoryboxSupport

/// A guest's end of the channel.
package struct ChannelClient {
    private let socket: Descriptor
    private var reader = LineReader()
    private var status = GuestStatus()
    /// What has arrived, until `takeDiscussionUpdates()` hands it on.
    private var discussionUpdates: [DiscussionUpdate] = []
    /// The message that `waitForAdmission()` read, until `receive()` hands it on.
    private var firstMessage: ServerMessage?

    /// Connects and says who the guest is. The result is nil if nobody is sharing there.
    /// - Parameter environment: Where sshd says who has connected.
    package init?(channel: FilePath, environment: [String: String]) {
        guard let socket = try? Descriptor.connected(to: channel.description) else { return nil }
        self.socket = socket
        // `SSH_CONNECTION` starts with the guest's address. `SSH_USER_AUTH` names a file with the key that they used.
        let address = environment["SSH_CONNECTION"]?.prefix { $0 != " " } ?? "this machine"
        let login = environment["SSH_USER_AUTH"].flatMap { try? DiskFiles().text(of: FilePath($0)) }
        let key = login.flatMap { PublicKey(line: $0) }
        send(.hello(address: String(address), key: key?.base64))
    }

    /// Readable when a message has arrived.
    package var descriptor: Descriptor { socket }

    /// The latest message about the stage that has arrived since the last call. It never blocks.
    package mutating func receive() -> ServerMessage? {
        var latest = firstMessage
        firstMessage = nil
        for message in WireFormat.serverMessages(in: reader.readLines(from: socket)) {
            if case .discussion(let update) = message { discussionUpdates.append(update) } else { latest = message }
        }
        if case .disconnect = latest { return latest }
        return reader.isClosed ? .disconnect(.lost) : latest
    }

    /// What `receive()` has read of comments and pointers since the last call.
    package mutating func takeDiscussionUpdates() -> [DiscussionUpdate] {
        defer { discussionUpdates = [] }
        return discussionUpdates
    }

    /// Waits for the first message, and leaves it for `receive()`. Returns the reason if the guest is turned away.
    package mutating func waitForAdmission() -> DisconnectReason? {
        while firstMessage == nil {
            Descriptor.wait(toRead: [socket])
            firstMessage = receive()
        }
        guard case .disconnect(let reason) = firstMessage else { return nil }
        return reason
    }

    package mutating func report(isFollowing: Bool, pointingAt view: ViewReference?) {
        let latest = GuestStatus(isFollowing: isFollowing, pointedView: view)
        guard latest != status else { return }
        status = latest
        send(.status(status))
    }

    /// The receipt arrives among the updates.
    package func submit(_ request: CommentRequest) { send(.request(request)) }

    /// Ends this process soon after the channel closes, even if it is stuck writing to a frozen terminal.
    package func exitWhenChannelCloses() {
        let watchdog = DispatchQueue(label: "watchdog")
        watchdog.async { [socket] in
            socket.waitForHangUp()
            // A browser that is not stuck needs a moment to restore the terminal and to say why it ends.
            watchdog.asyncAfter(deadline: .now() + .seconds(1)) { CurrentProcess.exitImmediately(status: 1) }
        }
    }

    /// Half a line would spoil the next one too, so this waits for room. The sharer's thread is always reading.
    private func send(_ message: GuestMessage) {
        var rest = WireFormat.line(for: message)[...]
        while true {
            rest = rest.dropFirst(socket.send(rest))
            guard !rest.isEmpty, !socket.isHungUp else { return }
            Descriptor.wait(toRead: [], toWrite: [socket])
        }
    }
}
