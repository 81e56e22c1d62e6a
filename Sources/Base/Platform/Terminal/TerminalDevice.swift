internal import Glibc

/// The terminal on standard input and output, as the kernel sees it.
package enum TerminalDevice {
    /// Whether both standard input and standard output are a terminal.
    package static var isAttached: Bool { isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1 }

    /// Nil if the terminal does not report a size.
    package static var windowSize: (columns: Int32, rows: Int32)? {
        guard let size = reportedSize else { return nil }
        return (columns: Int32(size.ws_col), rows: Int32(size.ws_row))
    }

    /// The pixels of one cell. Nil if the terminal does not report its size in pixels.
    package static var cellSize: (width: Int, height: Int)? {
        guard let size = reportedSize, size.ws_xpixel >= size.ws_col, size.ws_ypixel >= size.ws_row else { return nil }
        return (width: Int(size.ws_xpixel / size.ws_col), height: Int(size.ws_ypixel / size.ws_row))
    }

    private static var reportedSize: winsize? {
        var size = winsize()
        guard ioctl(STDOUT_FILENO, UInt(TIOCGWINSZ), &size) == 0, size.ws_col > 0, size.ws_row > 0 else { return nil }
        return size
    }

    /// Whether standard output is a terminal, which should not be sent the bytes of a file.
    package static var takesOutput: Bool { isatty(STDOUT_FILENO) == 1 }

    /// How many bytes can be read from the keyboard without blocking.
    package static var waitingByteCount: Int {
        var count: Int32 = 0
        return ioctl(STDIN_FILENO, UInt(FIONREAD), &count) == 0 ? Int(count) : 0
    }

    /// Runs `body` while the keyboard's signals are meant for the shell or for another program. Ctrl-Z then suspends
    /// this process with the rest of its job, and Ctrl-C and Ctrl-\ leave it alone.
    package static func yieldingKeyboardSignals<Result>(during body: () -> Result) -> Result {
        // A child would inherit an ignored signal, but does not inherit a handler that does nothing.
        let overrides = [
            SignalOverride(.suspend, handler: nil),
            SignalOverride(.interrupt, handler: doNothing),
            SignalOverride(.quit, handler: doNothing),
        ]
        defer { for override in overrides { override.undo() } }
        return body()
    }
}

private func doNothing(_: Int32) {}
