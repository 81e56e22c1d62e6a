import Testing

/// A script stands in for sshd. It knows every option, notes those that it is started with, and ends when it is told to.
struct ServerTests {
    private let tools: Workspace
    private let demo: SharedDemo

    init() throws {
        let script = """
            #!/bin/sh
            [ "$1" = -D ] || exit 0
            folder=$(dirname "$0")
            echo "$@" > "$folder/options"
            echo "Server listening" >&2
            until [ -e "$folder/stop" ]; do sleep 0.05; done
            """
        tools = try Workspace(["script": script])
        // Another test's child can inherit a file that this process is writing, and the kernel refuses to run a file
        // that is open for writing. So another process makes the executable.
        let install = ["install", "-m", "700", tools.path + "/script", tools.path + "/sshd"]
        try #require(try ChildProcess(install, environment: [:], output: "/dev/null").waitForExit() == 0)
        demo = try SharedDemo(Workspace(), searchPath: tools.path + ":/usr/bin:/bin")
    }

    @Test func aHeadlessDemoFailsWhenItsServerEnds() throws {
        try tools.write("", to: "stop")
        #expect(try demo.server?.waitForExit() == 1)
        #expect(try demo.log().contains("error: sshd has stopped"))
    }

    @Test func oneGuestsFailuresDoNotLockOutTheirAddress() throws {
        #expect(try tools.read("options").contains("-o PerSourcePenalties=no"))
    }
}
