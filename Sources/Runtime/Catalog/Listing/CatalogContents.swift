import StoryboxProject
import StoryboxStory
import StoryboxSupport

/// All that the formats list at a path, merged. One broken file never hides the others.
struct CatalogContents: Sendable {
    private(set) var stories: [Story] = []
    private(set) var brokenFiles: [BrokenFile] = []
    private(set) var skipped: [SkippedPath] = []
    private(set) var skippedStories: [(location: SourceLocation, reason: String)] = []
    private(set) var isOutOfDate = false
    /// The inferred stories of types that have others. Markup can still place those types.
    private var needlessInferences: [Story] = []
    let evaluatesCode: Bool
    /// Kept for the next reload.
    let documents: [DocumentLister.Listed]
    private let project: Project
    /// Where each name was first defined, by its noun and then the name.
    private var definitions: [String: [String: SourceLocation]] = [:]

    /// - Parameter codeChoice: Nil leaves it to `storybox.json`. One that cannot be read may mean to forbid code.
    init(
        at path: FilePath, in project: Project, formats: [any StoryFormat], evaluatesCode codeChoice: Bool?,
        reusing earlier: CatalogContents? = nil, changedFiles: Set<FilePath>? = nil
    ) {
        self.project = project
        let permission = Result { () throws(Diagnostic) -> Bool in
            if let codeChoice { return codeChoice }
            return try project.configuration().allowsCode() ?? true
        }
        evaluatesCode = permission == .success(true)
        let scope = ListingScope(path, in: project, evaluatesCode: evaluatesCode)
        let lister = DocumentLister(scope: scope, formats: formats)
        // With code or without it, the same file may go to another format.
        let reusable = earlier?.evaluatesCode == evaluatesCode ? earlier?.documents : nil
        documents = lister.list(reusing: reusable ?? [], changedFiles: changedFiles)
        if case .failure(let problem) = permission {
            fail(project.root.appending(Configuration.fileName), problem.asWarning)
        }
        if !scope.isOneFile { add(project.scan(scope.path), isDocument: lister.isDocument) }
        for document in documents { add(document.listing, of: document.versions.primary) }
        for format in formats { add(format.projectListing(in: scope), of: nil) }
        removeNeedlessInferences()
        numberTiedPreviews()
        removeDuplicateStories()
        sortStories()
        skipped.sort { $0.path < $1.path }
    }

    private mutating func add(_ scan: FolderScan, isDocument: (FilePath) -> Bool) {
        for folder in scan.ignored { skip(folder, because: "a folder of a tool or of dependencies") }
        for entry in scan.others {
            // One with no extension may have been a folder.
            let mayBeFolder = entry.fileExtension.isEmpty && !entry.name.hasPrefix(".")
            let reason = "a link that leads nowhere, or not a regular file"
            skip(entry, because: reason, mayHold: isDocument(entry) || mayBeFolder ? .anyStory : .noStory)
        }
        for (folder, problem) in scan.unreadable { fail(folder, .error(problem, at: project.location(of: folder))) }
    }

    /// - Parameter file: Nil for a listing of the whole project, whose problems each name their own.
    private mutating func add(_ listing: StoryListing, of file: FilePath?) {
        stories += listing.stories.filter { evaluatesCode || !$0.isEvaluated }
        skippedStories += listing.skippedStories
        isOutOfDate = isOutOfDate || listing.isOutOfDate
        if let file, let reason = listing.reasonToSkip {
            skip(file, because: reason, mayHold: listing.mayBeDamaged ? .anyStory : .stories(under: name(of: file)))
        }
        for problem in listing.problems + listing.definitions.compactMap({ define($0) }) {
            fail(file ?? project.root.appending(problem.location.file), problem)
        }
    }

    /// Returns an error if the name is taken.
    private mutating func define(_ definition: StoryListing.Definition) -> Diagnostic? {
        if let first = definitions[definition.noun]?[definition.name] {
            let problem = DuplicateDefinition(definition.noun, named: definition.name, first: first)
            return .error(problem, at: definition.location)
        }
        definitions[definition.noun, default: [:]][definition.name] = definition.location
        return nil
    }

    /// Nobody chose the id of a preview, so it gives way: `Login.swift` must not displace a story of `Login.xib`.
    private mutating func numberTiedPreviews() {
        let previews = stories.indices.filter { stories[$0].origin.isFoundInApp }
        guard !previews.isEmpty else { return }
        let chosenIDs = Set(stories.lazy.filter { !$0.origin.isFoundInApp }.map(\.id))
        var takenIDs = Set(stories.map(\.id))
        for index in previews where chosenIDs.contains(stories[index].id) {
            var number = 2
            while !takenIDs.insert(stories[index].numbered(number).id).inserted { number += 1 }
            stories[index] = stories[index].numbered(number)
        }
    }

    private mutating func removeDuplicateStories() {
        var firstPlaces: [String: SourceLocation] = [:]
        var unique: [Story] = []
        for story in stories {
            guard let first = firstPlaces[story.id] else {
                firstPlaces[story.id] = story.location
                unique.append(story)
                continue
            }
            let error = Diagnostic.error(
                DuplicateDefinition("story", named: story.id, first: first), at: story.location)
            brokenFiles.append(BrokenFile(file: story.location.file, name: story.id, diagnostic: error))
        }
        stories = unique
    }

    /// By component, and within one in the order written.
    private mutating func sortStories() {
        let components = stories.indices.map { stories[$0].component }
        var keysByComponent: [String: [UInt8]] = [:]
        for component in components where keysByComponent[component] == nil {
            keysByComponent[component] = component.naturalSortKey
        }
        let keys = components.map { keysByComponent[$0] ?? [] }
        // A story is large, so it is their positions that are sorted.
        let order = stories.indices.sorted { keys[$0].lexicographicallyPrecedes(keys[$1]) }
        stories = order.map { stories[$0] }
    }

    private mutating func fail(_ file: FilePath, _ diagnostic: Diagnostic) {
        brokenFiles.append(
            BrokenFile(file: file.relative(to: project.root), name: name(of: file), diagnostic: diagnostic))
    }

    /// Where a file belongs among the stories.
    private func name(of file: FilePath) -> String { project.storyPath(of: file).joined(separator: "/").composed }

    private mutating func skip(_ path: FilePath, because reason: String, mayHold: SkippedPath.Holdings = .noStory) {
        skipped.append(SkippedPath(path: path.relative(to: project.root), reason: reason, mayHold: mayHold))
    }
}

/// Two stories, or two components, have the same name.
package struct DuplicateDefinition: Problem {
    package let message: String

    package init(_ noun: String, named name: String, first: SourceLocation) {
        message = "the \(noun) '\(name)' is already defined at \(first)"
    }
}

extension CatalogContents {
    /// A type that has a story needs no inferred one, though markup can still place it.
    fileprivate mutating func removeNeedlessInferences() {
        var shown: Set<String> = []
        var takenIDs: Set<String> = []
        for index in stories.indices where stories[index].origin != .inferred {
            shown.formUnion(stories[index].ownSubjects)
            if stories[index].origin == .preview { takenIDs.insert(stories[index].id) }
        }
        var needless: [Story] = []
        stories.removeAll { story in
            guard story.origin == .inferred else { return false }
            guard story.subjects.contains(where: shown.contains) || !takenIDs.insert(story.id).inserted else {
                return false
            }
            needless.append(story)
            return true
        }
        needlessInferences = needless
    }

    /// What markup can place, by name. Of a class and its document, the document is the whole view.
    var placeables: [String: any PlaceableSource] {
        let inferred = stories.filter { $0.origin == .inferred } + needlessInferences
        var sources: [String: any PlaceableSource] = [:]
        for story in stories.filter({ $0.origin != .inferred }) + inferred {
            guard !story.subjects.isEmpty, let source = story.source as? any PlaceableSource else { continue }
            for name in story.subjects where sources[name] == nil { sources[name] = source }
        }
        return sources
    }
}

extension Story {
    /// The types that need no inferred story besides this one.
    ///
    /// A class that a document of another name uses, as a storyboard does, still gets one. That story lies where its
    /// source does, and gives it sample content.
    fileprivate var ownSubjects: [String] {
        origin == .interfaceBuilder ? subjects.filter { $0 == FilePath(location.file).stem } : subjects
    }
}
