import StoryboxSupport

/// Why a project cannot be read as it was at a revision.
package enum RevisionProblem: Problem, Equatable {
    case noGit
    case noRepository(FilePath)
    case ignored(FilePath)
    case noCommits
    case unknownRevision(String, nearest: String?)
    case shallowClone(String)
    /// In git's own words.
    case refused(String)

    package var message: String {
        switch self {
        case .noGit:
            "comparing with a revision needs git, which is not installed"
        case .noRepository(let folder):
            "\(folder) is not in a git repository, so there is no revision to compare it with"
        case .ignored(let folder):
            "git ignores \(folder), so no revision has it"
        case .noCommits:
            "this repository has no commit yet, so there is no revision to compare with"
        case .unknownRevision(let name, let nearest):
            "git knows no revision '\(name)'\(nearest.asSuggestion)"
        case .shallowClone(let name):
            "this is a shallow clone, and '\(name)' is not in it; run 'git fetch --unshallow', "
                + "or give actions/checkout 'fetch-depth: 0'"
        case .refused(let reason):
            "git failed: \(reason.split(whereSeparator: \.isNewline).map(\.trimmed).joined(separator: " "))"
        }
    }
}
