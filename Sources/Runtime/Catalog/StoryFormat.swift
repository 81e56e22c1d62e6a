import StoryboxProject
import StoryboxStory
import StoryboxSupport

/// A way of writing stories. A catalog is given its formats, and knows them only through this.
package protocol StoryFormat: Sendable {
    /// Whether a file is one of this format's documents. It goes to the first format that claims it.
    func claims(_ file: FilePath, in scope: ListingScope) -> Bool

    /// The stories of a claimed document. The catalog keeps the result until the document changes, so it must depend
    /// on nothing else. Documents are listed on several threads at once.
    func listing(of document: StoryDocument) -> StoryListing

    /// The stories that no one document gives, such as pages made from a theme. It is asked at every reload.
    func projectListing(in scope: ListingScope) -> StoryListing

    /// The pieces of the files that the format makes stories from without claiming them. It may leave out any file
    /// that is not among those given.
    @MainActor
    func inputs(among files: [FilePath], in scope: ListingScope) -> [FilePath: [StoryInput]]
}

extension StoryFormat {
    package func listing(of document: StoryDocument) -> StoryListing { StoryListing() }

    package func projectListing(in scope: ListingScope) -> StoryListing { StoryListing() }
    package func inputs(among files: [FilePath], in scope: ListingScope) -> [FilePath: [StoryInput]] { [:] }
}

/// The file or folder whose stories are wanted.
package struct ListingScope: Sendable {
    package let project: Project
    package let path: FilePath
    /// Whether the user named one file, which is then never skipped in silence.
    package let isOneFile: Bool
    /// False under `--no-code`, or with `"code": false` in `storybox.json`. A format then claims no file that it would
    /// have to evaluate.
    package internal(set) var evaluatesCode: Bool

    init(_ path: FilePath, in project: Project, evaluatesCode: Bool) {
        self.project = project
        self.path = path
        self.evaluatesCode = evaluatesCode
        isOneFile = project.fileSystem.kind(of: path) != .folder
    }

    package var files: [FilePath] { isOneFile ? [path] : project.scan(path).files }
}

/// A claimed file, as a format gets it.
package struct StoryDocument: Hashable, Sendable {
    package let text: String
    package let versions: DocumentVersions
    /// The path from the project's root, which diagnostics give.
    package let file: String
    /// Its place in the catalog, by level: `Stories/Controls/Button.xml` has `["Controls", "Button"]`.
    package let storyPath: [String]
    /// Whether another document has the same `storyPath`, as `Login.xib` and `Login.storyboard` do.
    package let sharesStoryPath: Bool
    /// Whether the user named this very file.
    package let wasNamed: Bool
}

/// What a format adds to a catalog.
package struct StoryListing: Sendable {
    /// Something besides a story whose name must be unique in the catalog, such as a component.
    package struct Definition: Sendable {
        let noun: String
        let name: String
        let location: SourceLocation

        /// - Parameter noun: What a message calls such a thing.
        package init(_ noun: String, named name: String, at location: SourceLocation) {
            self.noun = noun
            self.name = name
            self.location = location
        }
    }

    package var stories: [Story]
    package var definitions: [Definition] = []
    /// What kept stories from being listed.
    package var problems: [Diagnostic]
    /// The stories that are left out on purpose, such as previews for watchOS. That is no fault.
    package var skippedStories: [(location: SourceLocation, reason: String)] = []
    /// Why a document turned out to be no story at all, which is no fault.
    package var reasonToSkip: String?
    /// Whether a skipped document may be one of stories that has been damaged. Its snapshots are then kept.
    package var mayBeDamaged: Bool = false
    /// Whether stories are missing or out of date although `problems` only warns of it. A check then fails.
    package var isOutOfDate: Bool = false

    package init(stories: [Story] = [], problems: [Diagnostic] = [], reasonToSkip: String? = nil) {
        self.stories = stories
        self.problems = problems
        self.reasonToSkip = reasonToSkip
    }

    /// Notes a syntax error in code that may hold stories. Browsing goes on without them, but a check must not.
    package mutating func loseStories(to error: Diagnostic) {
        problems.append(error.asWarning)
        isOutOfDate = true
    }

    /// For a document that holds no stories: it is skipped, unless the user asked for it.
    package init(refusing document: StoryDocument, because problem: some Problem, at location: SourceLocation) {
        if document.wasNamed {
            self.init(problems: [.error(problem, at: location)])
        } else {
            self.init(reasonToSkip: problem.message)
        }
    }
}
