import Foundation
import StoryboxBrowser
import StoryboxSupport
import Testing

@testable import StoryboxShare

@Suite struct InvitationTests {
    private func invitation(listen: String?, key: FilePath?) throws -> Invitation {
        try Invitation(
            to: Endpoint(address: listen, port: nil), user: "demo",
            hostKey: #require(PublicKey(line: "ssh-ed25519 AAAAhost")), fingerprint: "SHA256:abc", demoKey: key,
            folder: FilePath("/demo"))
    }

    @Test func onLoopbackItSaysHowToLetOthersIn() throws {
        #expect(
            try invitation(listen: nil, key: nil).text == """
                Sharing on 127.0.0.1:2222, with up to 32 guests.

                Send this line to each guest whose key is in your file, to paste into a terminal:

                ssh -o 'KnownHostsCommand=/bin/echo %H ssh-ed25519 AAAAhost' -o SendEnv=COLORTERM -C -t -p 2222 demo@127.0.0.1

                The line is also in /demo/line.txt
                Only this machine can connect. To let others in, add --listen 0.0.0.0.
                Host key: SHA256:abc
                """)
    }

    /// A shell function stands in for ssh, and prints the mode of the key that it is given.
    @Test(arguments: ["Downloads", "."])
    func theLineFindsADownloadedKeyAndMakesItPrivate(place: String) throws {
        let home = try PrivateFolder(environment: [:])
        let key = try home.write("key", to: "\(place)/demo.key")
        try FileManager.default.setAttributes([.posixPermissions: 0o644], ofItemAtPath: key.description)
        let line = try invitation(listen: "192.0.2.1", key: FilePath("/elsewhere/demo.key")).line
        let script = "ssh() { stat -c %a \"$2\"; }; HOME=\(home.path); cd; \(line)"
        #expect(Subprocess.run(["/bin/sh", "-c", script]).output == "600")
        withExtendedLifetime(home) {}
    }

    @Test func withoutSshdItSaysWhatToInstall() {
        let problem = #expect(throws: ShareProblem.self) { try OpenSSH(searching: []) }
        #expect(
            problem?.message
                == "sharing needs OpenSSH's sshd, which is not installed; run 'sudo apt install openssh-server'")
    }

    @Test(arguments: [
        ("ssh-ed25519 AAAAkey design laptop", "design laptop"),
        (#"from="127.0.0.1",command="a b" ssh-rsa AAAAkey desk"#, "desk"),
        ("ssh-ed25519 AAAAkey\r", ""), ("# ssh-ed25519 AAAAkey old", nil), ("", nil),
    ])
    func aKeyIsNamedByItsComment(line: String, name: String?) {
        #expect(PublicKey(line: line)?.comment == name)
    }
}
