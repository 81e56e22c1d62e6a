import StoryboxCanvas
import StoryboxSupport

/// Why the terminal cannot be used for a full-screen program.
package enum TerminalProblem: Problem, Equatable {
    case notATerminal, cannotMoveCursor, noDescription
    case unknownGraphics(String)
    case system(String)

    package var message: String {
        switch self {
        case .notATerminal: "the browser needs a terminal"
        case .cannotMoveCursor: "the browser needs a terminal that can move its cursor, and TERM names one that cannot"
        case .noDescription: "no terminal descriptions are installed (they are in the package ncurses-base)"
        case .unknownGraphics(let name):
            "STORYBOX_PIXELS is '\(name)', and must be one of \(Display.choices.keys.sorted().joined(separator: ", "))"
        case .system(let reason): "the terminal cannot be opened: \(reason)"
        }
    }
}
