import StoryboxBrowser
import StoryboxPlatform
import StoryboxSupport

extension Invitation {
    /// The file with a copy of the line. Some terminals add line breaks to text that is copied from the screen.
    static let fileName: String = "line.txt"

    /// - Parameter demoKey: The private key that guests must be sent, or nil if they have their own.
    init(
        to endpoint: Endpoint, user: String, hostKey: PublicKey, fingerprint: String, demoKey: FilePath?,
        folder: FilePath
    ) {
        let host = endpoint.host
        let isLocal = endpoint.address.isLoopback
        // With the host key in the line, ssh asks no question, and refuses any other server.
        let arguments = [
            "-o", "KnownHostsCommand=/bin/echo %H \(hostKey.type) \(hostKey.base64)", "-o", "SendEnv=COLORTERM",
            // A picture in pixels is megabytes long, and mostly one colour.
            "-C",
            // Without this, ssh asks for no terminal once a story is added to the line.
            "-t",
            "-p", "\(endpoint.port)", "\(user)@\(host)",
        ]
        let words = [Self.sshCommand(demoKey: demoKey, isLocal: isLocal)] + arguments.map(\.shellQuoted)

        var remarks = ["The line is also in \(folder.appending(Self.fileName))"]
        if isLocal { remarks.append("Only this machine can connect. To let others in, add --listen 0.0.0.0.") }
        remarks.append("Host key: \(fingerprint)")
        self.init(
            address: endpoint.withPort(host), line: words.joined(separator: " "),
            instructions: Self.instructions(demoKey: demoKey), remarks: remarks)
    }

    /// The invitation for a terminal or a log, where the line can be selected whole.
    package var text: String {
        let heading = "Sharing on \(address), with up to \(ChannelServer.guestLimit) guests."
        let paragraphs = [[heading], instructions, [line], remarks]
        return paragraphs.map { $0.joined(separator: "\n") }.joined(separator: "\n\n")
    }

    /// The start of the line, up to the arguments that name the server.
    private static func sshCommand(demoKey: FilePath?, isLocal: Bool) -> String {
        guard let demoKey else { return "ssh" }
        // A guest on another machine has a copy of the key, in the current folder or in Downloads.
        let key = isLocal ? demoKey.description : demoKey.name
        let findKey = isLocal ? "" : "test -f \(key) || cd ~/Downloads; "
        // ssh refuses a key that others can read, which a downloaded one is.
        return "\(findKey)chmod 600 \(key) && ssh -i \(key) -o IdentitiesOnly=yes"
    }

    private static func instructions(demoKey: FilePath?) -> [String] {
        guard let demoKey else {
            return ["Send this line to each guest whose key is in your file, to paste into a terminal:"]
        }
        return [
            "Send this key, which is deleted when you quit:", "\(demoKey)", "and this line, to paste into a terminal:",
        ]
    }
}
