import StoryboxPlatform
import StoryboxSupport

/// What sshd is told. These settings outrank any option in a keys file, which can only narrow them.
struct ServerSettings {
    /// Each is given only to an sshd that knows it, since an older one would refuse to start.
    static let newerOptions: [String] = [
        // From OpenSSH 9.2. It drops a connection that runs nothing.
        "UnusedConnectionTimeout=10",
        // From 9.8, sshd refuses an address after a few failed logins. One guest's stale key would then lock out a whole
        // office, or everyone who comes through a tunnel. There is no password to guess.
        "PerSourcePenalties=no",
    ]

    let endpoint: Endpoint
    let user: String
    let hostKey: FilePath
    let authorizedKeys: FilePath
    /// The command is in a script, because sshd hands it to the user's own shell, and shells differ in their quoting.
    let guestScript: FilePath

    /// The contents of `sshd_config`.
    var text: String {
        """
        ListenAddress \(endpoint.withPort(endpoint.address.description))
        HostKey \(hostKey)
        PidFile none

        AuthenticationMethods publickey
        PasswordAuthentication no
        KbdInteractiveAuthentication no
        UsePAM no
        AllowUsers "\(user)"
        PermitRootLogin prohibit-password
        AuthorizedKeysFile \(authorizedKeys)
        # The folder is private, but lies in one that anybody can write to.
        StrictModes no
        ExposeAuthInfo yes

        ForceCommand exec /bin/sh \(guestScript)
        DisableForwarding yes
        PermitTunnel no
        PermitUserEnvironment no
        PermitUserRC no
        AcceptEnv COLORTERM NO_COLOR STORYBOX_PIXELS
        MaxSessions 1
        PrintMotd no
        PrintLastLog no

        MaxStartups \(2 * ChannelServer.guestLimit)
        LoginGraceTime 30
        # That drops a silent guest after 10 seconds, or 20 in OpenSSH 9.2, which asks half as often as it is told.
        ClientAliveInterval 5
        ClientAliveCountMax 1

        """
    }

    /// The contents of `guestScript`.
    static func script(running command: [String], environment: [String: String]) -> String {
        var lines: [String] = []
        if let libraries = environment["LD_LIBRARY_PATH"] {
            lines.append("export LD_LIBRARY_PATH=\(libraries.shellQuoted)")
        }
        // After a crash, Swift would offer the guest a debugger.
        lines.append("export SWIFT_BACKTRACE=enable=no")
        lines.append("exec " + command.map(\.shellQuoted).joined(separator: " "))
        return lines.joined(separator: "\n") + "\n"
    }
}
