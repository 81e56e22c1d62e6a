import StoryboxSystem

/// What one file adds to a catalog.
struct FileListing: Sendable {
    var stories: [Story] = []
    var components: [(name: String, location: SourceLocation)] = []
    /// What kept a story from being listed.
    var problems: [Diagnostic] = []
    var reasonToSkip: String?
}

extension FileListing {
    /// - Parameters:
    ///   - name: The file's path as a story's id, by level.
    ///   - wasNamed: Whether the user asked for this very file, which is then never skipped in silence.
    init(_ text: String, versions: DocumentVersions, name: [String], root: FilePath, wasNamed: Bool) {
        let file = versions.primary
        let isNib = NibListing.extensions.contains(file.fileExtension)
        let isExpected = wasNamed || isNib || file.isInside(root.appending("Stories"))
        let document: XMLDocument
        do {
            document = try XMLDocument(
                text, file: file.relative(to: root), keeping: isNib ? NibListing.outline : .levels(3))
        } catch {
            let isStory = isExpected || text.isEmpty || MarkupListing.looksLikeStory(text)
            self =
                isStory
                ? FileListing(problems: [error]) : FileListing(reasonToSkip: "not a story, and \(error.message)")
            return
        }
        func refusal(_ problem: some Problem) -> FileListing {
            wasNamed
                ? FileListing(problems: [.error(problem, at: document.root.location)])
                : FileListing(reasonToSkip: problem.message)
        }
        if isNib {
            do {
                self = FileListing(
                    stories: try NibListing.stories(
                        in: document, versions: versions, component: name.joined(separator: "/")))
            } catch {
                self = refusal(error)
            }
        } else if MarkupListing.isStory(document, isExpected: isExpected) {
            self = MarkupListing.read(document, versions: versions, name: name)
        } else {
            self = refusal(ListingProblem.notAStory(root: document.root.name))
        }
    }
}
