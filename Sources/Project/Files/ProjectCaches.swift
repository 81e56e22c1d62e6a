import StoryboxSupport
import Synchronization

/// What a project knows of which files there are. It holds until one that matters comes or goes.
final class FileTreeCaches: Sendable {
    let scans = Cache<FilePath, FolderScan>()
    let filesByName = Lazy<[String: [FilePath]]>()
    /// Every file and folder of the project.
    let paths = Lazy<[FilePath: FileKind]>()

    // Names are kept in lower case, since a search ignores case.
    private let searchedNames = Mutex<Set<String>>([])
    private let lateFiles = Mutex<[String: Set<FilePath>]>([:])

    func hasSearched(for name: String) -> Bool { searchedNames.withLock { $0.contains(name.lowercased()) } }

    /// For a file that has come or gone since the scan, and whose name nothing has searched for.
    func noteLate(_ file: FilePath) {
        lateFiles.withLock { _ = $0[file.name.lowercased(), default: []].insert(file) }
    }

    /// The files that have this name now.
    func search(for name: String, in project: Project) -> [FilePath] {
        searchedNames.withLock { _ = $0.insert(name) }
        let byName = filesByName.value { Dictionary(grouping: project.files) { $0.name.lowercased() } }
        let scanned = byName[name] ?? []
        guard let late = lateFiles.withLock({ $0[name] }) else { return scanned }
        return late.union(scanned).filter { project.fileSystem.kind(of: $0) == .file }.sortedNaturally(
            by: \.description)
    }
}

/// The files that a project has parsed. Each holds until its own file changes.
struct ParsedFiles: Sendable {
    struct ReadingKey: Hashable {
        let file: FilePath
        let type: ObjectIdentifier
    }

    private(set) var dataDocuments = Cache<FilePath, Result<DataDocument, Diagnostic>>()
    private(set) var documents = Cache<FilePath, Result<XMLDocument, Diagnostic>>()
    private(set) var outlines = Cache<FilePath, Result<XMLDocument, Diagnostic>>()
    private(set) var wholeElements = Cache<SourceLocation, Result<XMLElement, Diagnostic>>()
    private(set) var stringFiles = Cache<FilePath, Result<any StringFile, Diagnostic>>()
    private(set) var xcodeProjects = Cache<FilePath, XcodeSettings?>()
    private(set) var readings = Cache<ReadingKey, any Sendable>()

    func without(_ changed: Set<FilePath>, root: FilePath) -> ParsedFiles {
        let names = Set(changed.map { $0.relative(to: root) })
        return ParsedFiles(
            dataDocuments: dataDocuments.removing(changed.contains), documents: documents.removing(changed.contains),
            outlines: outlines.removing(changed.contains),
            wholeElements: wholeElements.removing { names.contains($0.file) },
            stringFiles: stringFiles.removing(changed.contains),
            xcodeProjects: xcodeProjects.removing(changed.contains),
            readings: readings.removing { changed.contains($0.file) }
        )
    }
}
