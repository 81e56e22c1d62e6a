import Foundation
import Testing

/// `storybox share` on a free port of 127.0.0.1, and the real ssh to visit it with.
final class SharedDemo {
    let project: Workspace
    let port: Int
    /// Holds the sharer's host key and temporary folder.
    let home: Workspace
    private(set) var server: ChildProcess?
    private(set) var presenter: TerminalWindow?
    private(set) var invitation: String = ""

    /// - Parameters:
    ///   - folder: The folder to share, within the project.
    ///   - presents: Whether to open a presenter's window, in place of a headless server.
    ///   - searchPath: Where the demo looks for sshd, in place of this process's `PATH`.
    init(
        _ project: Workspace, folder: String = "", options: [String] = [], presents: Bool = false,
        home: Workspace? = nil, searchPath: String? = nil
    ) throws {
        self.project = project
        self.home = try home ?? Workspace([:])
        port = try Self.freePort()
        let command = [Workspace.executable, "share", "\(project.path)/\(folder)", "--port", "\(port)"] + options
        var variables = ["TMPDIR": self.home.path, "HOME": self.home.path]
        variables["PATH"] = searchPath
        if presents {
            presenter = try TerminalWindow(self.home, command: command, variables: variables, columns: 400, rows: 30)
            invitation = try presenter?.expect("Host key") ?? ""
        } else {
            server = try ChildProcess(
                command + ["--headless"], environment: project.environment(variables), output: self.home.path + "/log")
            try waitUntil("it said: \(invitation)") {
                invitation = try log()
                return invitation.contains("Host key")
            }
        }
    }

    deinit {
        server?.send(signal: SIGTERM)
        _ = try? server?.waitForExit()
    }

    func log() throws -> String { try home.read("log") }

    /// What a guest pastes.
    var line: String { invitation.split(separator: "\n").first { $0.contains("KnownHosts") }.map(String.init) ?? "" }

    var demoKey: String { invitation.firstMatch(of: /\/\S+\.key/).map { String($0.output) } ?? "" }

    /// What is left of the demo's temporary folder.
    var leftovers: [String] {
        Self.names(in: home.path).filter { $0.hasPrefix("storybox-") }
    }

    /// The command lines of the demo's sshd, clean-up shell and guests, which all name its temporary folder.
    /// An ssh client names that folder too, for the key in it, and is left out.
    var processes: [String] {
        let commandLines = Self.names(in: "/proc").compactMap { id in
            let bytes = try? FileHandle(forReadingAtPath: "/proc/\(id)/cmdline")?.readToEnd()
            return bytes.map { String(decoding: $0, as: UTF8.self) }
        }
        return commandLines.filter { $0.contains(home.path + "/storybox-") && !$0.contains(".key") }
    }

    /// The start of a command line for ssh, scp or sftp, which reads nothing of this user's set-up.
    func client(_ program: String = "ssh", key: String? = nil) -> [String] {
        let options = [
            "Port=\(port)", "BatchMode=yes", "StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null",
            "IdentitiesOnly=yes", "IdentityAgent=none", "LogLevel=INFO", "ExitOnForwardFailure=yes",
        ]
        return [program, "-F", "/dev/null", "-i", key ?? demoKey] + options.flatMap { ["-o", $0] }
    }

    /// A guest in a window that stays open afterwards.
    /// - Parameter request: What follows the host's name in the guest's command.
    func guest(
        key: String? = nil, asking request: String? = nil, options: [String] = [], variables: [String: String] = [:]
    ) throws -> TerminalWindow {
        let command = ["sh", "-c", #""$@"; echo "status $?"; read line"#, "sh"] + client(key: key) + options
        let destination = request.map { ["-t", "127.0.0.1", $0] } ?? ["127.0.0.1"]
        return try TerminalWindow(Workspace([:]), command: command + destination, variables: variables)
    }

    /// Binding to port 0 makes the system choose one.
    static func freePort() throws -> Int {
        let probe = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
        defer { close(probe) }
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
        var size = socklen_t(MemoryLayout<sockaddr_in>.size)
        let isBound = withUnsafeMutablePointer(to: &address) { pointer in
            pointer.withMemoryRebound(to: sockaddr.self, capacity: 1) { genericAddress in
                Glibc.bind(probe, genericAddress, size) == 0 && getsockname(probe, genericAddress, &size) == 0
            }
        }
        try #require(isBound)
        return Int(address.sin_port.bigEndian)
    }

    private static func names(in folder: String) -> [String] {
        (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
    }
}
