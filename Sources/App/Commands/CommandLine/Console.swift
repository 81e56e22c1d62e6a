import StoryboxPlatform

/// Where a command's output goes.
@MainActor
protocol Console {
    /// Writes a line of the result, as to standard output.
    func output(_ line: String)
    /// Writes a result that is no text. Returns false, having written nothing, if that would reach a terminal.
    func output(bytes: [UInt8]) -> Bool
    /// Writes a line about the run, as to standard error.
    func remark(_ line: String)
    /// Why the result could not be written, once that has happened.
    var writeFailure: String? { get }
}

extension Console {
    /// A console takes only text, unless it says otherwise.
    func output(bytes: [UInt8]) -> Bool { false }
}

/// The process's standard output and standard error.
final class StandardConsole: Console {
    private(set) var writeFailure: String?

    init() {
        // A closed pipe or a limit on file size becomes an error that can be reported, in place of a silent death.
        Signal.brokenPipe.ignore()
        Signal.fileTooLarge.ignore()
    }

    func output(_ line: String) { write(Array((line + "\n").utf8)) }

    func output(bytes: [UInt8]) -> Bool {
        guard !TerminalDevice.takesOutput else { return false }
        write(bytes)
        return true
    }

    private func write(_ bytes: [UInt8]) {
        guard writeFailure == nil else { return }
        do { try Descriptor.standardOutput.writeAll(bytes) } catch { writeFailure = error.message }
    }

    func remark(_ line: String) {
        try? Descriptor.standardError.writeAll(line + "\n")
    }
}
