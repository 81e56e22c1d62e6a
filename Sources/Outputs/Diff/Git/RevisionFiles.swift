import FoundationEssentials
import StoryboxPlatform
import StoryboxSupport
import Synchronization

/// The disk as it was at a revision. Only the files that differ come from git, each when it is first read.
struct RevisionFiles: FileSystem {
    /// As many links as Linux follows.
    private static let longestChain = 40

    let earlier: EarlierFiles
    /// The names of the earlier files and folders within each folder. The disk may lack them.
    private var restoredNames: [FilePath: Set<String>] = [:]
    private let disk = DiskFiles()
    private let contents = Cache<FilePath, Result<[UInt8], FileProblem>>()
    private let refusal = Refusal()
    private let linkTargets = Cache<FilePath, String?>()

    init(at revision: Revision) throws(RevisionProblem) {
        earlier = try EarlierFiles(at: revision)
        for (file, version) in earlier.versions {
            if case .absent = version { continue }
            for path in file.ancestry.dropLast() { restoredNames[path.parent, default: []].insert(path.name) }
        }
    }

    /// Why git could not give a file, if that has happened. What was made from these files is then wrong.
    var failure: RevisionProblem? { refusal.first.withLock { $0 } }

    /// Whether reading a file here may give other bytes than reading it from the disk.
    func differs(at file: FilePath) -> Bool {
        let real = resolvingLinks(file)
        return version(of: real) != nil || real != disk.resolvingLinks(file)
    }

    func kind(of path: FilePath) -> FileKind? {
        let real = resolvingLinks(path)
        guard restoredNames[real] == nil else { return .folder }
        switch version(of: real) {
        case nil: return disk.kind(of: real)
        case .file: return .file
        case .absent, .link: return nil
        }
    }

    func entries(in folder: FilePath) throws(FileProblem) -> [FileEntry] {
        let real = resolvingLinks(folder)
        let restored = restoredNames[real] ?? []
        let present = restored.isEmpty || disk.kind(of: real) == .folder ? try disk.entries(in: real) : []
        return restored.union(present.map(\.path.name)).sorted().compactMap { name in
            let path = folder.appending(name)
            if let kind = kind(of: path) { return FileEntry(path: path, kind: kind) }
            if case .absent = version(of: real.appending(name)) { return nil }
            return FileEntry(path: path, kind: .other)
        }
    }

    func bytes(of file: FilePath) throws(FileProblem) -> [UInt8] {
        let real = resolvingLinks(file)
        guard let version = version(of: real) else { return try disk.bytes(of: real) }
        guard case .file(let object, let git) = version else { throw .missing }
        return try contents.valueOrError(for: real) { () throws(FileProblem) in
            let bytes: [UInt8]
            do throws(RevisionProblem) {
                bytes = try git.bytes(["cat-file", "--filters", object])
            } catch {
                refusal.first.withLock { $0 = $0 ?? error }
                throw .system(error.message)
            }
            guard bytes.count <= Limits.fileBytes else { throw .tooLarge }
            return bytes
        }
    }

    func head(of file: FilePath, count: Int) -> [UInt8] {
        let real = resolvingLinks(file)
        guard version(of: real) != nil else { return disk.head(of: real, count: count) }
        return Array(((try? bytes(of: real)) ?? []).prefix(count))
    }

    /// A link may have led elsewhere at the revision, so the system cannot be asked.
    func resolvingLinks(_ path: FilePath) -> FilePath {
        var path = path
        for _ in 0..<Self.longestChain {
            guard let link = path.ancestry.last(where: { target(of: $0) != nil }), let target = target(of: link) else {
                break
            }
            let rest = path.components.dropFirst(link.components.count)
            path = link.parent.appending(target).appending(rest.joined(separator: "/"))
        }
        return path
    }

    private func target(of path: FilePath) -> String? {
        linkTargets.value(for: path) {
            guard let version = version(of: path) else {
                return try? FileManager.default.destinationOfSymbolicLink(atPath: path.description)
            }
            return if case .link(let target) = version { target } else { nil }
        }
    }

    /// Nil for what is as it was. Git names only the top of a repository that has been put within this one.
    private func version(of path: FilePath) -> EarlierFiles.Version? {
        earlier.versions[path] ?? (path.ancestry.contains { earlier.versions[$0] != nil } ? .absent : nil)
    }
}

private final class Refusal: Sendable {
    let first = Mutex<RevisionProblem?>(nil)
}
