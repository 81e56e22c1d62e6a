import FoundationEssentials
import StoryboxBrowser
import StoryboxPlatform
import StoryboxSupport

/// A catalog being shared: an sshd, its keys, and the channel to the guests whom it lets in.
///
/// Nothing outlives the process, whatever ends it. The kernel ends sshd, a guest's browser ends when the channel
/// closes, and the private folder is removed with the key and the socket in it.
package final class Demo {
    package static let serverStoppedMessage: String = "sshd has stopped, so nobody can join"

    package let invitation: Invitation
    package let channel: ChannelServer
    private let folder: PrivateFolder
    private var server: SSHServer

    /// - Parameters:
    ///   - authorizedKeys: The file of the guests' public keys, or nil to make a key for this one demo.
    ///   - moderator: Has the comments file, and says which stories are shared.
    ///   - guestArguments: What this program runs with for a guest, given the channel's path.
    package init(
        on endpoint: Endpoint, authorizedKeys: FilePath?, moderator: Moderator, environment: [String: String],
        guestArguments: (FilePath) -> [String]
    ) throws(ShareProblem) {
        let guestKeys = try authorizedKeys.map(PublicKey.all) ?? []
        let programs = try OpenSSH(environment: environment)
        let account = try SharingAccount()
        let hostKey = try Self.hostKey(keptIn: account.stateFolder(environment: environment), programs: programs)
        let folder = try PrivateFolder(environment: environment)

        let demoKey = folder.path.appending("\(folder.path.name).key")
        if authorizedKeys == nil { try programs.makeKey(at: demoKey) }
        invitation = Invitation(
            to: endpoint, user: account.name, hostKey: try programs.publicKey(of: hostKey),
            fingerprint: try programs.fingerprint(of: hostKey), demoKey: authorizedKeys == nil ? demoKey : nil,
            folder: folder.path)
        _ = try folder.write(invitation.line + "\n", to: Invitation.fileName)

        let socket = folder.path.appending("channel")
        // Guests get this very program, even if its file is rebuilt during the demo.
        let program = try folder.link(FilePath(CurrentProcess.executableLink), as: "storybox")
        let script = ServerSettings.script(running: ["\(program)"] + guestArguments(socket), environment: environment)
        let settings = ServerSettings(
            endpoint: endpoint, user: account.name, hostKey: try folder.link(hostKey, as: "host_key"),
            authorizedKeys: try folder.link(authorizedKeys ?? FilePath("\(demoKey).pub"), as: "authorized_keys"),
            guestScript: try folder.write(script, to: "guest"))
        let configuration = try folder.write(settings.text, to: "sshd_config")

        let channel = try Self.openChannel(
            at: socket, guestKeys: guestKeys, line: invitation.line, moderator: moderator)
        do {
            server = try SSHServer(programs, configuration: configuration, endpoint: endpoint)
        } catch {
            channel.close()
            throw error
        }
        self.channel = channel
        self.folder = folder
    }

    /// One of these is readable when the guests or the discussion have changed, or when sshd has logged something.
    package var descriptors: [Descriptor] { [channel.descriptor, server.descriptor].compactMap { $0 } }

    /// What sshd has logged since the last call that the sharer should know.
    package func readServerErrors() -> [String] { server.readErrors() }

    package var hasServerEnded: Bool { server.hasEnded }

    package func end() {
        server.stop()
        channel.close()
        folder.remove()
    }

    /// The key is made once, so that a guest sees the same fingerprint at every demo.
    private static func hostKey(keptIn folder: FilePath, programs: OpenSSH) throws(ShareProblem) -> FilePath {
        let file = folder.appending("host_key")
        guard DiskFiles().kind(of: file) == nil else { return file }
        // If this fails, so does making the key, with a message that says why.
        try? FileManager.default.createDirectory(
            atPath: folder.description, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        try programs.makeKey(at: file)
        return file
    }

    /// A guest is named by the comment of their key.
    private static func openChannel(at socket: FilePath, guestKeys: [PublicKey], line: String, moderator: Moderator)
        throws(ShareProblem) -> ChannelServer
    {
        var names: [String: String] = [:]
        for key in guestKeys where !key.comment.isEmpty && names[key.base64] == nil { names[key.base64] = key.comment }
        do {
            return try ChannelServer(at: socket, names: names, line: line, moderator: moderator)
        } catch {
            throw .failed("open \(socket)", because: error.message)
        }
    }
}
