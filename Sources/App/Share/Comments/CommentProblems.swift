import StoryboxStory
import StoryboxSupport

/// Why a file cannot hold comments. The message is worded to follow the file's name.
package enum CommentFileProblem: Problem, Equatable {
    case file(FileProblem)
    case notComments
    case tooLarge

    package var message: String {
        switch self {
        case .file(let problem): problem.message
        case .notComments: "holds something other than comments, which are one JSON object to a line"
        case .tooLarge: "is larger than the limit of \(CommentFile.mostBytes >> 20) MiB"
        }
    }
}

/// Why one line of a comments file is passed over.
enum CommentLineProblem: Problem {
    case malformed(JSONProblem)
    case notAnObject
    case notText
    case conflictMarker
    case missing(String)
    case wrongValue(String, String)
    case wrongTime(String)
    case trait(TraitProblem)
    case tooLong
    case repeatedThread(String)
    case unknownThread(String)

    var message: String { "this line is skipped: " + reason }

    private var reason: String {
        switch self {
        case .malformed(let problem): problem.isAtEnd ? "it is cut short" : problem.message
        case .notAnObject: "it is not a JSON object"
        case .notText: "it is not valid UTF-8"
        case .conflictMarker: "it marks a conflict in git; delete the marks, and keep both sides"
        case .missing(let name): "it has no \"\(name)\""
        case .wrongValue(let name, let value): "its \"\(name)\" cannot be '\(value.excerpt)'"
        case .wrongTime(let value): "its \"time\" is '\(value.excerpt)'; write it as 2026-06-15T09:41:00Z"
        case .trait(let problem): problem.message
        case .tooLong: "its args or steps are too long"
        case .repeatedThread(let id): "an earlier comment starts the thread '\(id.excerpt)' too"
        case .unknownThread(let id): "no comment starts the thread '\(id.excerpt)'"
        }
    }
}
