import StoryboxSystem

/// What can be wrong with a component or an include.
enum ReuseProblem: Problem {
    case cycle([String])
    case duplicate(String, first: SourceLocation)
    case builtIn(String)
    case tooDeep
    case argTooLong(String)

    static let longestArg = 10_000

    var message: String {
        switch self {
        case .cycle(let chain): "\(chain.first ?? "") includes itself: \(chain.joined(separator: " → "))"
        case .duplicate(let name, let first): "the component '\(name)' is already defined at \(first)"
        case .builtIn(let name): "<\(name)> is built in; give the component another name"
        case .tooDeep: "views are nested more than \(Limits.nesting) deep"
        case .argTooLong(let name): "the arg '\(name)' is longer than \(Self.longestArg) bytes"
        }
    }
}
