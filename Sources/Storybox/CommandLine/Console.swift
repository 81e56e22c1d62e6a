import Glibc
import StoryboxSystem

/// Where a command's output goes.
@MainActor
protocol Console {
    /// Writes a line of the result.
    func output(_ line: String)
    /// Writes a line about the run, apart from the result.
    func remark(_ line: String)
    /// Why the result could not be written, once that has happened.
    var writeFailure: String? { get }
}

final class StandardConsole: Console {
    private(set) var writeFailure: String?

    init() {
        // A closed pipe or a limit on file size becomes an error that can be reported, in place of a silent death.
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
    }

    func output(_ line: String) {
        if writeFailure == nil { writeFailure = write(line, to: STDOUT_FILENO) }
    }

    func remark(_ line: String) {
        _ = write(line, to: STDERR_FILENO)
    }

    private func write(_ line: String, to descriptor: Int32) -> String? {
        var rest = Array((line + "\n").utf8)[...]
        while !rest.isEmpty {
            let written = rest.withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) }
            guard written >= 0 || errno == EINTR else { return systemErrorText() }
            rest = rest.dropFirst(max(0, written))
        }
        return nil
    }
}
