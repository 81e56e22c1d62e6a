import FoundationEssentials
import StoryboxCanvas
internal import StoryboxCurses
import StoryboxPlatform
import StoryboxSupport

/// The whole screen of the terminal on standard input and output. Only one may be open at a time.
@MainActor
package final class Terminal {
    package enum Event: Equatable, Sendable {
        case input(Input)
        /// The program should close the terminal and end. A lost terminal counts as `Signal.hangUp`.
        case ended(by: Signal)
    }

    private let signals: SignalPipe
    private let isEmulator: Bool
    private let profile: TerminalProfile
    private var writer: ScreenWriter
    private var probe = GraphicsProbe()
    /// What it is known to show. A change arrives as input.
    package private(set) var display: Display = Display()

    /// - Parameters:
    ///   - environment: Where `TERM`, `COLORTERM`, `NO_COLOR` and the locale are looked up.
    ///   - ascii: Whether to keep to ASCII even if the terminal seems able to do better.
    package init(environment: [String: String], ascii: Bool) throws(TerminalProblem) {
        guard TerminalDevice.isAttached else { throw .notATerminal }
        profile = TerminalProfile(environment: environment)
        if let choice = profile.chosenGraphics, Display.choices[choice] == nil { throw .unknownGraphics(choice) }
        let hasUnicode = Self.selectUnicodeLocale()
        // Stale LINES and COLUMNS variables must not outrank the window's real size.
        use_env(false)
        use_tioctl(true)
        guard var entry = profile.names.firstResult(of: TerminfoEntry.init) else { throw .noDescription }
        guard entry.canMoveCursor else { throw .cannotMoveCursor }
        entry.adapt(to: profile)

        signals = try Self.openScreen(with: entry)
        isEmulator = entry.isEmulator
        writer = ScreenWriter(
            usesColor: !profile.refusesColor, isASCIIOnly: ascii || profile.isASCIIOnly || !hasUnicode)
        Keyboard.start()
        curs_set(0)
        send(Paste.switchOn)
        display = detectedDisplay
    }

    package var size: CellSize { CellSize(width: Int(getmaxx(sb_window())), height: Int(getmaxy(sb_window()))) }

    /// Sends only what differs from the canvas shown before.
    package func show(_ canvas: Canvas) {
        // Only somebody who wants a picture has their terminal questioned.
        if !canvas.rasters.isEmpty, !probe.hasAsked { askAboutGraphics() }
        writer.show(canvas, graphics: display.graphics)
    }

    /// Sleeps until something happens on the terminal, one of `descriptors` is readable, or the time runs out.
    /// Returns all that has happened on the terminal, which may be nothing.
    package func nextEvents(watching descriptors: [Descriptor], timeout: Duration?) -> [Event] {
        Descriptor.wait(toRead: [.standardInput, signals.descriptor] + descriptors, atMost: timeout)
        guard !Descriptor.standardInput.isHungUp else { return [.ended(by: .hangUp)] }

        var events: [Event] = []
        while let signal = signals.next() { events.append(respond(to: signal)) }
        let inputs = probe.removingAnswers(from: Keyboard.pendingInput()).resolvingEscapeSequences
        let detected = detectedDisplay
        if detected != display { events.append(.input(.display(detected))) }
        display = detected
        return events + inputs.map(Event.input)
    }

    /// Hands the terminal back as it was found while `body` runs. Its size may differ afterwards.
    package func whileReleased<Result>(_ body: () -> Result) -> Result {
        writer.removePictures()
        send(Paste.switchOff)
        endwin()
        defer {
            doupdate()
            send(Paste.switchOn)
            invalidateScreen()
        }
        return TerminalDevice.yieldingKeyboardSignals(during: body)
    }

    /// Leaves the keyboard no way to suspend the program or to abort it.
    package func disableSignalKeys() { Keyboard.disable([.suspend, .quit]) }

    /// Makes the next canvas be sent in full, at the window's present size.
    package func invalidateScreen() {
        if let size = TerminalDevice.windowSize { resize_term(size.rows, size.columns) }
        writer.forgetScreen()
    }

    package func close() {
        awaitAnswers()
        writer.removePictures()
        send(Paste.switchOff)
        endwin()
        signals.uninstall()
        TerminalCrashHandler.uninstall()
    }

    /// Asks the terminal to put text on the clipboard, by OSC 52. The terminal does not say whether it has.
    package func copy(_ text: String) { send("\u{1B}]52;c;\(Data(text.utf8).base64EncodedString())\u{7}") }

    private var detectedDisplay: Display {
        Display(isInColor: writer.showsBlocks, profile: profile, probe: probe, window: size)
    }

    private func askAboutGraphics() {
        send(probe.ask(isMultiplexed: profile.isMultiplexed))
        // Some terminals print a question that they do not know.
        writer.forgetScreen()
    }

    /// An answer that came after the end would be typed into the shell.
    private func awaitAnswers() {
        let deadline = ContinuousClock.now + .milliseconds(300)
        while probe.isWaiting, .now < deadline, !Descriptor.standardInput.isHungUp {
            Descriptor.wait(toRead: [.standardInput], atMost: deadline - .now)
            _ = probe.removingAnswers(from: Keyboard.pendingInput())
        }
    }

    /// Without a UTF-8 locale ncurses blanks all but ASCII. The user's own, which has the empty name, is tried last
    /// because it may not be installed.
    private static func selectUnicodeLocale() -> Bool {
        let wideCharacter: Unicode.Scalar = "一"
        return ["C.UTF-8", "en_US.UTF-8", ""].contains { (name: String) in
            CharacterLocale.select(name) && CharacterLocale.columns(of: wideCharacter) == 2
        }
    }

    /// Starts ncurses, and returns the pipe on which signals then arrive.
    private static func openScreen(with entry: TerminfoEntry) throws(TerminalProblem) -> SignalPipe {
        // The handlers come first, because ncurses installs its own for any signal that has none.
        let signals: SignalPipe
        do {
            let originalModes = try TerminalModes.current()
            signals = try SignalPipe(catching: [.windowChange, .suspend, .resume, .interrupt, .terminate, .hangUp])
            TerminalCrashHandler.install(restoring: originalModes, resetSequence: entry.resetSequence)
        } catch {
            throw .system(error.message)
        }
        guard entry.openScreen() else {
            signals.uninstall()
            TerminalCrashHandler.uninstall()
            throw .noDescription
        }
        return signals
    }

    /// Writes a sequence for which ncurses has no call.
    private func send(_ sequence: String) {
        if isEmulator { try? Descriptor.standardOutput.writeAll(sequence) }
    }

    private func respond(to signal: Signal) -> Event {
        switch signal {
        case .suspend: whileReleased { Signal.suspend.raise() }
        case .windowChange, .resume:
            // A new font changes the size of a cell, which the kernel may not know.
            if probe.hasAsked, TerminalDevice.cellSize == nil { askAboutGraphics() }
            invalidateScreen()
        default: return .ended(by: signal)
        }
        return .input(.resize(size))
    }
}
