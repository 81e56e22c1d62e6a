import Glibc

/// Turns signals into bytes on a pipe, so that the event loop can wait for them along with everything else, and
/// restores the terminal when a signal leaves no time for that.
@MainActor
struct Signals {
    private static let forwarded = [SIGWINCH, SIGTSTP, SIGCONT, SIGINT, SIGTERM, SIGHUP]
    private static let fatal = [SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGABRT, SIGFPE, SIGQUIT]

    /// Readable when a signal has arrived.
    let descriptor: Int32

    /// Call this before ncurses starts, which otherwise installs handlers of its own.
    init?(resetSequence: [UInt8]) {
        var ends: [Int32] = [0, 0]
        var modes = termios()
        guard pipe(&ends) == 0, tcgetattr(STDIN_FILENO, &modes) == 0 else { return nil }
        for end in ends {
            _ = fcntl(end, F_SETFL, O_NONBLOCK)
            _ = fcntl(end, F_SETFD, FD_CLOEXEC)
        }
        descriptor = ends[0]
        let previous = (0...SIGSYS).map { number in
            var action = sigaction()
            sigaction(number, nil, &action)
            return action
        }
        context = HandlerContext(pipe: ends[1], modes: modes, resetSequence: resetSequence, previous: previous)

        // A stack overflow leaves no room on the usual stack for a handler.
        let size = 1 << 18
        var stack = stack_t(ss_sp: malloc(size), ss_flags: 0, ss_size: size)
        sigaltstack(&stack, nil)
        for number in Self.forwarded { Self.handle(number, with: forward) }
        for number in Self.fatal { Self.handle(number, with: restoreAndDie) }
    }

    func next() -> Int32? {
        var number: UInt8 = 0
        return read(descriptor, &number, 1) == 1 ? Int32(number) : nil
    }

    /// Runs `body` while the keyboard's signals are meant for the shell or for another program.
    func yieldingKeyboard<Result>(_ body: () -> Result) -> Result {
        signal(SIGTSTP, SIG_DFL)
        // Unlike SIG_IGN, a handler is not inherited by a child.
        for number in [SIGINT, SIGQUIT] { Self.handle(number, with: disregard) }
        defer {
            for number in [SIGTSTP, SIGINT] { Self.handle(number, with: forward) }
            Self.handle(SIGQUIT, with: restoreAndDie)
        }
        return body()
    }

    func uninstall() {
        guard let installed = context else { return }
        for number in Self.forwarded + Self.fatal { installed.reinstatePreviousAction(for: number) }
        context = nil
        close(installed.pipe)
        close(descriptor)
    }

    private static func handle(_ number: Int32, with handler: @escaping @convention(c) (Int32) -> Void) {
        var action = sigaction()
        action.__sigaction_handler.sa_handler = handler
        action.sa_flags = SA_ONSTACK | SA_RESTART
        sigaction(number, &action, nil)
    }
}

/// All that a handler needs, prepared beforehand because a handler may not allocate.
private struct HandlerContext {
    let pipe: Int32
    let modes: termios
    let resetSequence: [UInt8]
    let previous: [sigaction]

    func reinstatePreviousAction(for number: Int32) {
        var action = previous[Int(number)]
        sigaction(number, &action, nil)
    }
}

/// Written only while no handler is installed.
nonisolated(unsafe) private var context: HandlerContext?

private func forward(_ number: Int32) {
    let interrupted = errno
    var byte = UInt8(truncatingIfNeeded: number)
    if let context { write(context.pipe, &byte, 1) }
    errno = interrupted
}

private func disregard(_: Int32) {}

private func restoreAndDie(_ number: Int32) {
    guard let context else { return }
    var modes = context.modes
    write(STDOUT_FILENO, context.resetSequence, context.resetSequence.count)
    tcsetattr(STDIN_FILENO, TCSANOW, &modes)
    // The earlier handler may be Swift's, whose backtrace can now be read.
    context.reinstatePreviousAction(for: number)
    raise(number)
}
