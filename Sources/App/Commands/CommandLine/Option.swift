import StoryboxDesign
import StoryboxShare
import StoryboxStory

/// What a shell offers for an option's value or a command's operand.
enum Candidates: Equatable, Sendable {
    case nothing, files, folders, stories
    case words([String])
}

/// An option of the command line. Parsing, help, the manual page and completions all come from these.
struct Option: Equatable, Sendable {
    let name: String
    /// What help calls the value, such as `FILE`. It is nil for a switch, which takes none.
    var valueName: String?
    /// The only values that are allowed, if there is such a list.
    var choices: [String] = []
    /// What a shell offers for the value, if there are no `choices`.
    var suggests: Candidates = .nothing
    let help: String

    /// The name as it is typed, such as `--story`.
    var flag: String { "--" + name }

    var isSwitch: Bool { valueName == nil }

    var candidates: Candidates { choices.isEmpty ? suggests : .words(choices) }

    /// Such as `--strict`, `--story ID` or `--format text|json`.
    var synopsis: String {
        guard let valueName else { return flag }
        return "\(flag) \(choices.isEmpty ? valueName : choices.joined(separator: "|"))"
    }
}

/// Every option. Each command lists those that it takes.
extension Option {
    static let story: Option = Option(name: "story", valueName: "ID", suggests: .stories, help: "The story to show")
    static let storyGlob: Option = Option(
        name: "story", valueName: "GLOB", suggests: .stories,
        help: "Only the stories whose id matches, such as 'Controls/*'")
    static let arg: Option = Option(
        name: "arg", valueName: "NAME=VALUE", help: "Set one of the story's args; may be repeated")
    static let origin: Option = Option(
        name: "origin", valueName: "A,B", suggests: .words(StoryOrigin.allCases.map(\.rawValue)),
        help: "Only stories of these origins, such as preview")
    static let noCode: Option = Option(name: "no-code", help: "Evaluate no Swift source")
    static let showSource: Option = Option(name: "show-source", help: "Let guests read the app's own Swift source")
    static let play: Option = Option(name: "play", help: "Play the story's steps first")
    static let asSaved: Option = Option(
        name: "as-saved", help: "Lay documents out as the Xcode that saved them did")
    static let strict: Option = Option(name: "strict", help: "Treat warnings as errors")
    static let all: Option = Option(
        name: "all", help: "List each finding, with none folded")
    static let baseline: Option = Option(
        name: "baseline", valueName: "FILE", suggests: .files, help: "Fail only on findings that this file lacks")
    static let writeBaseline: Option = Option(
        name: "write-baseline", valueName: "FILE", suggests: .files, help: "Record the present findings there")
    static let comments: Option = Option(
        name: "comments", valueName: "FILE", suggests: .files, help: "Keep comments on views in this file")
    static let verbose: Option = Option(name: "verbose", help: "Say what was skipped, and why")
    static let terminalBidi: Option = Option(
        name: "terminal-bidi", help: "Leave Arabic and Hebrew for the terminal to order")
    static let noAnimation: Option = Option(name: "no-animation", help: "Show each change at once")
    static let ascii: Option = Option(name: "ascii", help: "Draw with ASCII characters only")
    static let record: Option = Option(
        name: "record", valueName: "MODE", choices: ["never", "missing", "failed", "all"],
        help: "Which snapshots to write")
    static let prune: Option = Option(name: "prune", help: "Remove the snapshots of stories that are gone")
    static let snapshots: Option = Option(
        name: "snapshots", valueName: "DIR", suggests: .folders, help: "Their folder (default: Tests/Snapshots)")
    static let junit: Option = Option(name: "junit", valueName: "FILE", suggests: .files, help: "Write a JUnit report")
    static let swift: Option = Option(name: "swift", help: "Write a package too, for stories in Swift")
    static let from: Option = Option(
        name: "from", valueName: "URL", suggests: .folders, help: "The git URL or folder of Storybox, for that package")
    static let output: Option = Option(
        name: "output", valueName: "DIR", suggests: .folders, help: "The folder to write the site in")
    static let diffOutput: Option = Option(
        name: "output", valueName: "DIR", suggests: .folders, help: "Also write a page of the changes in this folder")
    static let base: Option = Option(
        name: "base", valueName: "REV", help: "The git revision to compare with, such as main")
    static let reviewBase: Option = Option(
        name: "base", valueName: "REV", help: "What D compares with (default: the main branch)")
    static let everyStory: Option = Option(name: "all", help: "Render even the stories that no edit reaches")
    static let outputFile: Option = Option(
        name: "output", valueName: "FILE", suggests: .files, help: "Write to a file, and not to standard output")
    static let scale: Option = Option(
        name: "scale", valueName: "N", help: "Pixels per point in a PNG (default: the device's)")
    static let guest: Option = Option(name: "guest", help: "Only look: no editor, and no internal stories")
    static let channel: Option = Option(
        name: "channel", valueName: "SOCKET", suggests: .files,
        help: "With --guest, join the demo that is shared there")
    static let root: Option = Option(
        name: "root", valueName: "DIR", suggests: .folders,
        help: "With --guest, the real path of the project's root")
    static let builtIn: Option = Option(name: "built-in", help: "Show the catalog built into the executable")
    static let authorizedKeys: Option = Option(
        name: "authorized-keys", valueName: "FILE", suggests: .files,
        help: "The guests' public keys (default: a new key)")
    static let listen: Option = Option(
        name: "listen", valueName: "ADDRESS", help: "Where to listen (default: only this machine)")
    static let port: Option = Option(name: "port", valueName: "N", help: "The port (default: \(Endpoint.defaultPort))")
    static let headless: Option = Option(name: "headless", help: "Serve with no presenter")
    static let help: Option = Option(name: "help", help: "Show help")
    static let version: Option = Option(name: "version", help: "Show the version")

    /// What every command with stories takes, to choose which of them there are.
    static let selection: [Option] = [.origin, .noCode]

    static let formatName: String = "format"

    /// `--format`, for a command that writes text by default and can also write these.
    static func format(or others: OutputFormat...) -> Option {
        let choices = ([.text] + others).map(\.rawValue)
        return Option(
            name: formatName, valueName: "FORMAT", choices: choices, help: "The output format (default: text)")
    }

    static let traits: [Option] = [
        Option(name: "dark", help: "Dark mode"),
        Option(name: "light", help: "Light mode"),
        Option(name: "rtl", help: "Right-to-left layout"),
        Option(name: "ltr", help: "Left-to-right layout"),
        Option(name: "portrait", help: "Hold the device upright"),
        Option(
            name: "size", valueName: "SIZE", suggests: .words(TextSize.allCases.map(\.rawValue)),
            help: "Text size: xs s m l xl xxl xxxl ax1..ax5 (default: l)"),
        Option(
            name: "device", valueName: "DEVICE", suggests: .words(Device.all.map(\.name)),
            help: "A name or WIDTHxHEIGHT[+TOP+BOTTOM] (default: \(Device.standard.name))"
        ),
        Option(name: "landscape", help: "Turn the device on its side"),
        Option(name: "locale", valueName: "TAG", help: "The language of strings, such as de or ar"),
        Option(name: "theme", valueName: "NAME", help: "The theme that tokens come from"),
        Option(
            name: "ios", valueName: "VERSION", choices: SystemMetrics.offeredVersions.map(String.init),
            help: "The sizes of controls and bars (default: \(Traits().iOS))"),
    ]
}
