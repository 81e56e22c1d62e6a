/// What the process exits with.
enum ExitStatus: Int32, CaseIterable {
    case success, failure, wrongUsage

    var meaning: String {
        switch self {
        case .success: "Success"
        case .failure:
            "A check failed, diff found a change, a story could not be read, or the output could not be written"
        case .wrongUsage: "Wrong usage, or diff could not compare"
        }
    }
}
