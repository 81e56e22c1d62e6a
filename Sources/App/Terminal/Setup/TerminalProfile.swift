import StoryboxSupport

/// What the environment says about a terminal, beyond its terminfo entry.
struct TerminalProfile: Equatable {
    /// Words in `TERM` that name a terminal with 24-bit colour.
    private static let trueColorNames: Set<Substring> = ["direct", "kitty", "ghostty", "alacritty", "wezterm", "foot"]
    /// How `TERM` starts for terminals that are older than Unicode.
    private static let asciiPrefixes = ["vt1", "vt2", "vt3", "vt4", "vt5", "ansi"]

    /// The terminfo entries to try, best first.
    let names: [String]
    let refusesColor: Bool
    let hasTrueColor: Bool
    let isASCIIOnly: Bool
    /// Whether tmux or screen lies between, so that the variables of the outer terminal mean nothing.
    let isMultiplexed: Bool
    /// What the terminal's name suggests, until it has been asked.
    let likelyGraphics: GraphicsProtocol?
    /// The value of `STORYBOX_PIXELS`, which outranks what the terminal says.
    let chosenGraphics: String?

    init(environment: [String: String]) {
        let variables = environment.filter { !$0.value.isEmpty }
        let name = variables["TERM"] ?? ""
        names = [name, "xterm-256color", "xterm", "vt100"].filter { !$0.isEmpty }
        refusesColor = variables["NO_COLOR"] != nil

        // SSH passes TERM on but not COLORTERM, so the name has to speak for some terminals.
        let declaresTrueColor = ["truecolor", "24bit"].contains(variables["COLORTERM"]?.lowercased())
        hasTrueColor = declaresTrueColor || name.split(separator: "-").contains(where: Self.trueColorNames.contains)

        isASCIIOnly = Self.localeRulesOutUnicode(variables) || Self.asciiPrefixes.contains(where: name.hasPrefix)
        isMultiplexed = variables["TMUX"] != nil || ["tmux", "screen"].contains(where: name.hasPrefix)
        let ownNames = [name] + ["TERM_PROGRAM", "LC_TERMINAL"].compactMap { variables[$0] }
        likelyGraphics = isMultiplexed ? nil : ownNames.firstResult(of: GraphicsProtocol.init(terminalName:))
        chosenGraphics = variables["STORYBOX_PIXELS"]
    }

    /// A locale that is unset, or only `C` by default, says nothing about the terminal. `LC_ALL=C` is a request, and so
    /// is a locale with another character set, such as `de_DE.ISO-8859-1`.
    private static func localeRulesOutUnicode(_ variables: [String: String]) -> Bool {
        if ["C", "POSIX"].contains(variables["LC_ALL"]) { return true }
        let locale = variables["LC_ALL"] ?? variables["LC_CTYPE"] ?? variables["LANG"] ?? ""
        guard let characterSet = locale.split(separator: ".").dropFirst().first else { return false }
        return !characterSet.lowercased().filter { $0 != "-" }.hasPrefix("utf8")
    }
}
