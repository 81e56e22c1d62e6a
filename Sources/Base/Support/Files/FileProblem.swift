/// Why a file cannot be read or written. The message is worded to follow the file's name.
package enum FileProblem: Problem, Equatable {
    /// Reading failed, for a reason in the system's words.
    case system(String)
    /// Writing failed, for a reason in the system's words.
    case unwritable(String)
    case tooLarge
    case notText(encoding: String)

    package static let missing: FileProblem = .system("No such file or directory")

    package var message: String {
        switch self {
        case .system(let reason): "cannot be read: \(reason)"
        case .unwritable(let reason): "cannot be written: \(reason)"
        case .tooLarge: "is larger than the limit of \(Limits.fileBytes >> 20) MiB"
        case .notText(let encoding): "is not valid \(encoding) text; save it as UTF-8"
        }
    }
}
