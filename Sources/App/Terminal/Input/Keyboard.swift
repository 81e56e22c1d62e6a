import StoryboxCanvas
internal import StoryboxCurses
import StoryboxPlatform

/// Reads keys and the mouse from ncurses.
@MainActor
enum Keyboard {
    /// How long the rest of an escape sequence may take to follow its first byte.
    private static let escapeMilliseconds: Int32 = 25
    /// A key code for the bracket that opens a paste, far above any that ncurses gives to a key.
    private static let pasteOpening: Int32 = 0x7000
    private static let functionKeys: [Int32: Key] = [
        KEY_UP: .up, KEY_DOWN: .down, KEY_LEFT: .left, KEY_RIGHT: .right, KEY_PPAGE: .pageUp, KEY_NPAGE: .pageDown,
        KEY_HOME: .home, KEY_END: .end, KEY_ENTER: .enter, KEY_BTAB: .backTab, KEY_BACKSPACE: .backspace,
        KEY_DC: .delete,
    ]

    private static var paste: Paste?

    static func start() {
        cbreak()
        noecho()
        // Ctrl-C becomes a key, so that it ends this program and not the script around it. Ctrl-Z stays a signal,
        // which must reach the whole job.
        disable([.interrupt])

        keypad(sb_window(), true)
        nodelay(sb_window(), true)
        set_escdelay(escapeMilliseconds)
        // Otherwise ncurses breaks off drawing whenever input is waiting.
        typeahead(-1)
        mousemask(SB_PRESS | SB_RELEASE | SB_WHEEL_UP | SB_WHEEL_DOWN | SB_SHIFT, nil)
        // A press is reported at once, with no wait to see whether it becomes a double click.
        mouseinterval(0)
        define_key(Paste.opening, pasteOpening)
    }

    /// Makes ordinary keys of these, and of Ctrl-S, which would freeze the screen.
    static func disable(_ keys: [TerminalModes.SignalKey]) {
        guard var modes = try? TerminalModes.current() else { return }
        for key in keys { modes.disable(key) }
        modes.disableFlowControl()
        modes.apply()
        // ncurses goes back to the modes that it saves here, as after a suspension.
        def_prog_mode()
    }

    /// All that has been typed, pasted or clicked since the last call. It never blocks.
    static func pendingInput() -> [Input] {
        var inputs: [Input] = []
        while let next = paste == nil ? readKey() : readPaste() { inputs += next }
        return inputs
    }

    /// Nil if nothing is waiting.
    private static func readKey() -> [Input]? {
        var code: UInt32 = 0
        // Only the status tells a function key from the character with the same number.
        switch wget_wch(sb_window(), &code) {
        case ERR: return nil
        case KEY_CODE_YES: return read(functionKey: Int32(code))
        default: return Unicode.Scalar(code).map { [.key(Key($0))] } ?? []
        }
    }

    /// Nil until the paste is whole. It goes round ncurses, which makes several system calls for every byte.
    private static func readPaste() -> [Input]? {
        var waiting = TerminalDevice.waitingByteCount
        while waiting > 0, let count = paste?.bytesToCome {
            guard let bytes = Descriptor.standardInput.read(atMost: min(count, waiting)) else { break }
            waiting = waiting > bytes.count ? waiting - bytes.count : TerminalDevice.waitingByteCount
            if let input = paste?.read(bytes) {
                paste = nil
                return [input]
            }
        }
        return nil
    }

    private static func read(functionKey code: Int32) -> [Input] {
        switch code {
        case pasteOpening:
            paste = Paste()
            return []
        case KEY_MOUSE:
            return mouseInput()
        default:
            return functionKeys[code].map { [.key($0)] } ?? []
        }
    }

    private static func mouseInput() -> [Input] {
        var inputs: [Input] = []
        var event = MEVENT()
        while getmouse(&event) == OK {
            if let input = input(for: event) { inputs.append(input) }
        }
        // ncurses gathers reports that arrive together, and hands out the newest first.
        return inputs.reversed()
    }

    private static func input(for event: MEVENT) -> Input? {
        let point = CellPoint(x: Int(event.x), y: Int(event.y))
        if event.bstate & SB_PRESS != 0 { return .click(point) }
        guard event.bstate & (SB_WHEEL_UP | SB_WHEEL_DOWN) != 0 else { return nil }
        let step = event.bstate & SB_WHEEL_UP != 0 ? -1 : 1
        let isSideways = event.bstate & SB_SHIFT != 0
        return .scroll(at: point, by: isSideways ? CellPoint(x: step, y: 0) : CellPoint(x: 0, y: step))
    }
}
