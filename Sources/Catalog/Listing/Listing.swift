import StoryboxResources
import StoryboxSystem

/// Collects the stories at a path. One broken file never hides the others.
struct Listing {
    /// What a listing can hand to the next, so that a reload parses only the files that changed.
    typealias Memory = [DocumentVersions: (textHash: Int, listing: FileListing)]

    let project: Project
    private let earlier: Memory
    private(set) var memory: Memory = [:]
    private var stories: [Story] = []
    private var components: [String: SourceLocation] = [:]
    private var broken: [BrokenFile] = []
    private var skipped: [SkippedPath] = []

    init(project: Project, earlier: Memory) {
        self.project = project
        self.earlier = earlier
    }

    mutating func add(_ path: FilePath) {
        // A token file has pages, and is no broken markup.
        if path.fileExtension != "xml", project.fileSystem.kind(of: path) == .file,
            !project.tokenSources(in: path).isEmpty
        {
            return
        }
        guard project.fileSystem.kind(of: path) == .folder else {
            if path.fileExtension != "swift" { add([DocumentVersions(path, in: project.fileSystem)], wasNamed: true) }
            return
        }
        let scan = project.scan(path)
        for folder in scan.ignored { skip(folder, because: "a folder of a tool or of dependencies") }
        for entry in scan.others { skip(entry, because: "a link that leads nowhere, or not a regular file") }
        for (folder, problem) in scan.unreadable { fail(folder, .error(problem, at: project.location(of: folder))) }
        let files = scan.files.filter { $0.fileExtension == "xml" || NibListing.extensions.contains($0.fileExtension) }
        add(DocumentVersions.grouping(files), wasNamed: false)
    }

    mutating func add(_ comparison: CompiledStories.Comparison) {
        stories += comparison.stories
        for diagnostic in comparison.problems + comparison.notices {
            fail(project.root.appending(diagnostic.location.file), diagnostic)
        }
    }

    mutating func addTokenPages(in path: FilePath) {
        stories += TokenPage.stories(in: path, of: project)
    }

    consuming func finish() -> (stories: [Story], broken: [BrokenFile], skipped: [SkippedPath]) {
        var places: [String: SourceLocation] = [:]
        var keys: [String: [UInt8]] = [:]
        var unique: [(key: [UInt8], story: Story)] = []
        for story in stories {
            if let first = places[story.id] {
                let diagnostic = Diagnostic.error(
                    ListingProblem.duplicate(id: story.id, first: first), at: story.location)
                broken.append(BrokenFile(file: story.location.file, name: story.id, diagnostic: diagnostic))
                continue
            }
            places[story.id] = story.location
            let key = keys[story.component] ?? story.component.naturalSortKey
            keys[story.component] = key
            unique.append((key, story))
        }
        let order = unique.indices.sorted { unique[$0].key.lexicographicallyPrecedes(unique[$1].key) }
        return (order.map { unique[$0].story }, broken, skipped.sorted { $0.path < $1.path })
    }

    /// - Parameter wasNamed: Whether the user asked for this very file, which is then never skipped in silence.
    private mutating func add(_ documents: [DocumentVersions], wasNamed: Bool) {
        let stems = Dictionary(documents.map { (storyPath(of: $0.primary), 1) }, uniquingKeysWith: +)
        let named = documents.map { versions in
            var name = storyPath(of: versions.primary)
            // Files of several formats can share a name.
            if stems[name] != 1, versions.primary.fileExtension != "xml" {
                name[name.count - 1] = versions.primary.name
            }
            return (versions: versions, name: name)
        }
        let read = named.mapInParallel { [project, earlier] versions, name -> Memory.Value in
            do throws(Diagnostic) {
                let text = try project.text(of: versions.primary)
                let hash = [text, name.last].hashValue
                if let known = earlier[versions], known.textHash == hash { return known }
                return (hash, FileListing(text, versions: versions, name: name, root: project.root, wasNamed: wasNamed))
            } catch {
                return (0, FileListing(problems: [error]))
            }
        }
        for (versions, entry) in zip(documents, read) {
            memory[versions] = entry
            add(entry.listing, of: versions.primary)
        }
    }

    private mutating func add(_ listing: FileListing, of file: FilePath) {
        if let reason = listing.reasonToSkip { skip(file, because: reason) }
        stories += listing.stories
        for diagnostic in listing.problems { fail(file, diagnostic) }
        for (name, location) in listing.components {
            if let first = components[name] {
                fail(file, .error(ReuseProblem.duplicate(name, first: first), at: location))
            } else {
                components[name] = location
            }
        }
    }

    /// A file's path without `Stories/`, `.lproj` folders and its extension.
    private func storyPath(of file: FilePath) -> [String] {
        let folders = file.parent.components.dropFirst(project.root.components.count).filter { !$0.hasSuffix(".lproj") }
        return (folders.first == "Stories" ? Array(folders.dropFirst()) : folders) + [DocumentVersions.name(of: file)]
    }

    private mutating func fail(_ file: FilePath, _ diagnostic: Diagnostic) {
        let name = storyPath(of: file).joined(separator: "/").composed
        broken.append(BrokenFile(file: file.relative(to: project.root), name: name, diagnostic: diagnostic))
    }

    private mutating func skip(_ path: FilePath, because reason: String) {
        skipped.append(SkippedPath(path: path.relative(to: project.root), reason: reason))
    }
}

enum ListingProblem: Problem {
    case notAStory(root: String)
    case duplicate(id: String, first: SourceLocation)

    var message: String {
        switch self {
        case .notAStory(let root): "not a story: its top element is <\(root)>, not <stories> or a view"
        case .duplicate(let id, let first): "the story '\(id)' is already defined at \(first)"
        }
    }
}
