import StoryboxSupport

/// A commit of the repository that a folder lies in.
package struct Revision: Sendable {
    private static let mainBranches = ["main", "master", "origin/HEAD", "origin/main", "origin/master"]

    /// As the user knows it, such as `main`.
    package let name: String
    let commit: String
    /// At the top of the work tree.
    let git: Git

    /// - Parameter name: Anything that git takes for a commit. Nil is where this branch left the main one.
    package init(named name: String?, around folder: FilePath) throws(RevisionProblem) {
        do {
            git = Git(folder: FilePath(try Git(folder: folder).line("rev-parse", "--show-toplevel")))
        } catch {
            guard case .refused(let reason) = error, reason.contains("not a git repository") else { throw error }
            throw .noRepository(folder)
        }
        guard (try? Git(folder: folder).bytes(["check-ignore", "--quiet", "."])) == nil else { throw .ignored(folder) }
        if name == nil, let fork = Self.fork(in: git) {
            (self.name, commit) = fork
            return
        }
        self.name = name ?? "HEAD"
        guard let found = git.commit(named: self.name) else { throw Self.problem(finding: self.name, in: git) }
        commit = found
    }

    /// Nil on the main branch itself, and on one that has no commit of its own.
    private static func fork(in git: Git) -> (name: String, commit: String)? {
        let fork = mainBranches.firstResult { branch in
            (try? git.line("merge-base", "HEAD", branch)).map { (name: branch, commit: $0) }
        }
        return fork?.commit == git.commit(named: "HEAD") ? nil : fork
    }

    private static func problem(finding name: String, in git: Git) -> RevisionProblem {
        guard git.commit(named: "HEAD") != nil else { return .noCommits }
        let listing = (try? git.bytes(["for-each-ref", "--format=%(refname:short)"])) ?? []
        let names = String(decoding: listing, as: UTF8.self).split(separator: "\n").map(String.init)
        // A checkout for CI has the remote's branches, and none of its own.
        if let remote = names.first(where: { $0.hasSuffix("/" + name) }) {
            return .unknownRevision(name, nearest: remote)
        }
        guard (try? git.line("rev-parse", "--is-shallow-repository")) != "true" else { return .shallowClone(name) }
        return .unknownRevision(name, nearest: name.nearest(in: names))
    }
}
