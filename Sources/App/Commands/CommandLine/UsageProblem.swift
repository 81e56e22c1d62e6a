import StoryboxDiff
import StoryboxStory
import StoryboxSupport
import StoryboxTerminal

/// A command line that cannot be carried out as written.
enum UsageProblem: Problem {
    case unknownOption(String, command: String, nearest: String?)
    case missingValue(Option)
    case unexpectedValue(Option)
    case wrongChoice(String, Option)
    case extraOperand(String, first: String, nearestCommand: String?)
    case unexpectedOperand(String, command: String)
    case unknownShell(String?)
    case trait(TraitProblem)
    case noSuchPath(String, nearestCommand: String?)
    case noCatalog
    case noSource
    case noBase
    case revision(RevisionProblem)
    case terminal(TerminalProblem, advice: String)
    case guestWithoutTerminal
    case wrongRoot(String)
    case unknownStory(String, nearest: String?)
    case unknownTheme(String, themes: [String])
    case unknownOrigin(String)
    case wrongScale(String)
    case scaleWithoutPNG
    case severalStoriesForPNG(count: Int)
    case pngOnTerminal
    case malformedArg(String)
    case unknownArg(String, known: [String])
    case wrongArg(String, value: String, requirement: String)

    var message: String {
        switch self {
        case .unknownOption(let name, let command, let nearest):
            "\(command) has no option '\(name)'\(nearest.asSuggestion)"
        case .missingValue(let option):
            "\(option.flag) needs a value: \(option.synopsis)"
        case .unexpectedValue(let option):
            "\(option.flag) takes no value"
        case .wrongChoice(let value, let option):
            "unknown \(option.name) '\(value)'; \(Self.use(option.choices))"
        case .extraOperand(_, let first, let nearest?), .noSuchPath(let first, let nearest?):
            "unknown command '\(first)'\(Optional(nearest).asSuggestion)"
        case .extraOperand(let extra, let first, nil):
            "only one path can be given, but there are '\(first)' and '\(extra)'"
        case .unexpectedOperand(let word, let command):
            "\(command) takes no argument, but there is '\(word)'"
        case .unknownShell(let name?):
            "unknown shell '\(name)'; \(Self.use(Shell.names))"
        case .unknownShell(nil):
            "completions needs a shell; \(Self.use(Shell.names))"
        case .trait(let problem):
            problem.message
        case .noSuchPath(let path, nil):
            "there is no file or folder '\(path)'"
        case .noSource:
            "this executable does not know where Storybox's source is; give its git URL or folder with --from"
        case .noBase:
            "diff needs a revision to compare with, such as --base main, or --base HEAD for what is not yet committed"
        case .revision(let problem):
            problem.message
        case .terminal(let problem, let advice):
            "\(problem.message); \(advice)"
        case .guestWithoutTerminal:
            "this is a Storybox demo, which needs a terminal; connect with plain 'ssh', or add -t"
        case .wrongRoot(let path):
            "--root must be a folder with no link in its path, and '\(path)' is not"
        case .noCatalog:
            "this folder has no Stories/, Xcode project or package; give a PATH"
        case .unknownStory(let id, nil):
            "there is no story '\(id)'; 'storybox list' shows the ids"
        case .unknownStory(let id, let nearest):
            "there is no story '\(id)'\(nearest.asSuggestion)"
        case .unknownTheme(let name, let themes):
            "unknown theme '\(name)'; \(themes.isEmpty ? "this project has none" : Self.use(themes))"
        case .unknownOrigin(let name):
            "unknown origin '\(name)'; \(Self.use(StoryOrigin.allCases.map(\.rawValue)))"
        case .wrongScale(let text):
            "--scale must be a number from \(PNGRequest.scales.lowerBound.compact) to \(PNGRequest.scales.upperBound.compact), not '\(text)'"
        case .scaleWithoutPNG:
            "--scale is for --format png"
        case .severalStoriesForPNG(let count):
            "a PNG holds one story, and there are \(count); choose one with --story"
        case .pngOnTerminal:
            "a PNG is no text; give --output FILE, or press i in the browser to see it here"
        case .malformedArg(let text):
            "--arg needs NAME=VALUE, not '\(text)'"
        case .unknownArg(let name, let known):
            "unknown arg '\(name)'; \(known.isEmpty ? "the story has none" : Self.use(known))"
        case .wrongArg(let name, let value, let requirement):
            "the arg '\(name)' must be \(requirement), not '\(value)'"
        }
    }

    private static func use(_ choices: [String]) -> String { "use \(choices.joined(separator: ", "))" }
}
