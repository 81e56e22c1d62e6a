import StoryboxCanvas
import StoryboxSupport

/// Asks the terminal how it takes pictures. It answers among the keys, so this works over SSH, and nothing waits.
struct GraphicsProbe {
    /// The terminal's name, and the sizes of a cell and of the window in pixels.
    private static let questions = "\u{1B}[>0q\u{1B}[16t\u{1B}[14t"
    /// It offers kitty a picture of one pixel, which is checked and not shown.
    private static let kittyQuestion = "\u{1B}_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\u{1B}\\"
    /// Every terminal answers this request for its attributes, so that answer is the last.
    private static let lastQuestion = "\u{1B}[c"
    /// The attribute of a terminal that has sixel graphics.
    private static let sixelAttribute = 4
    private static let longestAnswer = 256

    /// The best that the answers have named.
    private(set) var graphics: GraphicsProtocol?
    private(set) var cellSize: PixelSize?
    private(set) var windowSize: PixelSize?
    private(set) var hasAsked: Bool = false
    /// How many rounds of questions have not been answered.
    private var unanswered = 0
    /// What may be the start of an answer.
    private var held: [Input] = []

    var isWaiting: Bool { unanswered > 0 }

    /// What to send to the terminal.
    /// - Parameter isMultiplexed: tmux and screen would take the question for kitty as a title.
    mutating func ask(isMultiplexed: Bool) -> String {
        hasAsked = true
        unanswered += 1
        return Self.questions + (isMultiplexed ? "" : Self.kittyQuestion) + Self.lastQuestion
    }

    /// Takes the answers out of some input, so that none of their letters runs a command.
    mutating func removingAnswers(from inputs: [Input]) -> [Input] {
        guard isWaiting else { return inputs }
        var others: [Input] = []
        for input in inputs {
            let text = isWaiting ? (held + [input]).text : nil
            if let text, read(answer: text) {
                held = []
            } else if let text, Self.startsAnswer(text) {
                held.append(input)
            } else {
                others += held
                held = []
                if isWaiting, input == .key(.escape) { held = [input] } else { others.append(input) }
            }
        }
        // ncurses has waited for more to follow, so this is the key.
        if held == [.key(.escape)] { others.append(held.removeLast()) }
        return others
    }

    private static func startsAnswer(_ text: String) -> Bool {
        let start = /\e(\[(\?[\d;]*|[46](;[\d;]*)?)?|P(>(\|[^\e]*\e?)?)?|_(G[^\e]*\e?)?)?/
        return text.utf8.count < longestAnswer && text.wholeMatch(of: start) != nil
    }

    /// Returns whether the text is a whole answer.
    private mutating func read(answer text: String) -> Bool {
        if let name = text.wholeMatch(of: /\eP>\|([^\e]*)\e\\/)?.1 {
            graphics = GraphicsProtocol(terminalName: name) ?? graphics
        } else if let verdict = text.wholeMatch(of: /\e_G([^\e]*)\e\\/)?.1 {
            if verdict.hasSuffix(";OK") { graphics = graphics ?? .kitty }
        } else if let (_, kind, height, width) = text.wholeMatch(of: /\e\[([46]);(\d+);(\d+)t/)?.output {
            guard let width = Int(width), let height = Int(height), width > 0, height > 0 else { return true }
            let size = PixelSize(width: width, height: height)
            if kind == "6" { cellSize = size } else { windowSize = size }
        } else if let list = text.wholeMatch(of: /\e\[\?([\d;]*)c/)?.1 {
            // The first number is the terminal's class.
            let attributes = list.split(separator: ";").dropFirst().compactMap { Int($0) }
            if attributes.contains(Self.sixelAttribute) { graphics = graphics ?? .sixel }
            unanswered -= 1
        } else {
            return false
        }
        return true
    }
}

extension GraphicsProtocol {
    /// For a name as `TERM`, `TERM_PROGRAM` or the terminal itself gives it. Sixel is known by no name.
    init?(terminalName: some StringProtocol) {
        let name = terminalName.lowercased()
        if ["kitty", "ghostty"].contains(where: name.contains) {
            self = .kitty
        } else if ["iterm", "wezterm", "mintty"].contains(where: name.contains) {
            self = .iterm2
        } else {
            return nil
        }
    }
}

extension [Input] {
    /// The characters that the terminal sent. Nil if there is any other input among them.
    fileprivate var text: String? {
        var text = ""
        for input in self {
            switch input {
            case .key(.escape): text.append("\u{1B}")
            case .key(.character(let character)): text.append(character)
            default: return nil
            }
        }
        return text
    }
}
