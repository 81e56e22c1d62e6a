import StoryboxSupport

/// The files that were not as they are now, by their real paths. What git ignores, such as `Pods`, is not among them.
struct EarlierFiles: Sendable {
    enum Version: Sendable {
        case absent
        /// The object is its commit and its path, by which git finds the filters that a checkout would apply.
        case file(object: String, in: Git)
        case link(target: String)
    }

    private(set) var versions: [FilePath: Version] = [:]
    /// Those whose earlier commit is not here, so that they can only be taken as they are now.
    private(set) var unknownSubmodules: [FilePath] = []

    init(at revision: Revision) throws(RevisionProblem) {
        try add(revision.commit, of: revision.git)
    }

    private mutating func add(_ commit: String, of git: Git) throws(RevisionProblem) {
        // Unlike `git diff`, neither of these refreshes the index. A status starts with two letters and a space.
        let uncommitted = try git.records(
            "status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignore-submodules=none")
        let committed = try git.records(
            "diff-tree", "-r", "-z", "--name-only", "--ignore-submodules=none", commit, "HEAD", "--")
        let listed = uncommitted.map { Array($0.dropFirst(3)) } + committed
        let paths = Set(listed.map { String(decoding: $0, as: UTF8.self) } + (try Self.unwatchedPaths(in: git)))
        guard !paths.isEmpty else { return }
        for path in paths { versions[git.folder.appending(path)] = .absent }

        for record in try git.records("ls-tree", "-r", "-z", commit) {
            // It is `MODE TYPE OBJECT`, a tab, and the path.
            let halves = record.split(separator: UInt8(ascii: "\t"), maxSplits: 1).map {
                String(decoding: $0, as: UTF8.self)
            }
            guard halves.count == 2, paths.contains(halves[1]) else { continue }
            let words = halves[0].split(separator: " ").map(String.init)
            guard words.count == 3 else { continue }
            let file = git.folder.appending(halves[1])
            switch words[0] {
            case "120000": versions[file] = .link(target: try git.line("cat-file", "blob", words[2]))
            case "160000": try addSubmodule(at: file, commit: words[2])
            default: versions[file] = .file(object: "\(commit):\(halves[1])", in: git)
            }
        }
    }

    /// The files that git has been told to take as unchanged. Those that a sparse checkout leaves out are not gone.
    private static func unwatchedPaths(in git: Git) throws(RevisionProblem) -> [String] {
        let unusual = try git.records("ls-files", "-v", "-z").filter { $0.first != UInt8(ascii: "H") }
        let paths = unusual.map { String(decoding: $0.dropFirst(2), as: UTF8.self) }
        return paths.filter { DiskFiles().isOccupied(git.folder.appending($0)) }
    }

    private mutating func addSubmodule(at folder: FilePath, commit: String) throws(RevisionProblem) {
        versions[folder] = nil
        let git = Git(folder: folder)
        guard DiskFiles().isOccupied(folder.appending(".git")), git.commit(named: commit) != nil else {
            return unknownSubmodules.append(folder)
        }
        try add(commit, of: git)
    }
}
