import Glibc

/// A program that this one has started. It shares this one's terminal.
package struct Subprocess {
    private let id: pid_t

    /// Starts the program that the first argument names, looking in `PATH`. Fails if it cannot be started.
    package init?(_ arguments: [String], environment: [String: String]) {
        guard let program = arguments.first else { return nil }
        let words = arguments.map { strdup($0) }
        let variables = environment.map { strdup("\($0.key)=\($0.value)") }
        defer { for string in words + variables { free(string) } }
        var id: pid_t = 0
        guard posix_spawnp(&id, program, nil, nil, words + [nil], variables + [nil]) == 0 else { return nil }
        self.id = id
    }

    /// Waits for the end, and returns the status as a shell gives it: 128 plus the number of a fatal signal.
    package func wait() -> Int32 {
        var status: Int32 = 0
        while waitpid(id, &status, 0) < 0, errno == EINTR {}
        let signal = status & 0x7F
        return signal == 0 ? status >> 8 & 0xFF : 128 + signal
    }
}
