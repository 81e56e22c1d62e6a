import StoryboxProject
import StoryboxStory
import StoryboxSupport

/// The stories at a path. Making one reads only what their names need.
package struct Catalog: Sendable {
    package let project: Project
    /// The file or folder that was asked for.
    package let path: FilePath
    package let isBuiltIn: Bool
    /// By component, and within one in the order written.
    package private(set) var stories: [Story]
    let formats: [any StoryFormat]
    /// Whether to evaluate code. Nil leaves that to `storybox.json`.
    private let codeChoice: Bool?
    let contents: CatalogContents
    private(set) var filter: StoryFilter = StoryFilter()

    /// - Parameter root: The project's root. By default it is the nearest folder around `path` that looks like one.
    /// - Parameter evaluatesCode: Nil leaves that to `storybox.json`.
    package init(
        files: any FileSystem, path: FilePath, root: FilePath? = nil, formats: [any StoryFormat],
        isBuiltIn: Bool = false, evaluatesCode: Bool? = nil
    ) {
        project = root.map { Project(root: $0, in: files) } ?? Project(around: path, in: files)
        self.path = path
        self.formats = formats
        self.isBuiltIn = isBuiltIn
        codeChoice = evaluatesCode
        contents = CatalogContents(at: path, in: project, formats: formats, evaluatesCode: evaluatesCode)
        stories = contents.stories
    }

    /// Lists the stories anew. A document that is as it was in `earlier` is not parsed again.
    /// - Parameter changedFiles: If they are known, no other document is even read.
    /// - Parameter evaluatesCode: Nil keeps the choice that `earlier` was made with.
    private init(
        _ earlier: Catalog, in project: Project, at path: FilePath, changedFiles: Set<FilePath>? = nil,
        evaluatesCode: Bool? = nil
    ) {
        self.project = project
        self.path = path
        formats = earlier.formats
        isBuiltIn = earlier.isBuiltIn
        codeChoice = evaluatesCode ?? earlier.codeChoice
        filter = earlier.filter
        contents = CatalogContents(
            at: path, in: project, formats: formats, evaluatesCode: codeChoice, reusing: earlier.contents,
            changedFiles: changedFiles)
        stories = filter.apply(to: contents.stories)
    }

    /// Guests are shown none, since one of them may hold internal stories.
    package var brokenFiles: [BrokenFile] { filter.hidesInternalStories ? [] : contents.brokenFiles }
    package var skipped: [SkippedPath] { contents.skipped }
    package var skippedStories: [(location: SourceLocation, reason: String)] { contents.skippedStories }
    package var evaluatesCode: Bool { contents.evaluatesCode }

    /// The document or the type of view that has a name, anywhere in the project.
    func placeable(named name: String) -> (any PlaceableSource)? {
        placeables[name]
    }

    /// Whether markup can place anything of the app's.
    package var hasPlaceables: Bool { !placeables.isEmpty }

    /// Without code there are none, so that an element which was a stand-in in older snapshots stays one.
    private var placeables: [String: any PlaceableSource] {
        guard evaluatesCode else { return [:] }
        return project.index(Placeables.self) {
            Placeables(byName: (path == root ? self : wholeProject).contents.placeables)
        }.byName
    }

    private struct Placeables {
        let byName: [String: any PlaceableSource]
    }
    /// Whether some stories are missing or stale, as Swift stories are when their file changed after the build.
    package var isOutOfDate: Bool { contents.isOutOfDate }

    package var root: FilePath { project.root }
    package var locales: [String] { project.locales }
    package var themes: [String] { project.themeNames }

    /// Every folder in which a change can affect a story.
    package var folders: [FilePath] { isBuiltIn ? [] : project.scan(root).folders }

    /// A story may appear at one of these, once its target does. They include pipes and devices.
    package var brokenLinks: [FilePath] { project.scan(root).others }

    /// Whether a change to a file or a folder calls for a reload. One to a log, say, does not.
    package func isAffected(by changed: FilePath) -> Bool {
        changed == path || project.isAffected(by: changed, storiesChange: storiesChange)
    }

    /// Whether a changed file holds stories, or did. Nil for a file that is no document of any format.
    private func storiesChange(with file: FilePath) -> Bool? {
        let scope = ListingScope(root, in: project, evaluatesCode: evaluatesCode)
        let lister = DocumentLister(scope: scope, formats: formats)
        guard lister.isDocument(file) else { return nil }
        let listed = contents.documents.first { $0.versions.files.contains(file) }
        if let listed, listed.listing.reasonToSkip == nil { return true }
        // A file outside this catalog's path is not listed, but may define a component that its stories use.
        if project.hasParsed(file) { return true }
        return project.fileSystem.kind(of: file) != nil && !lister.skips(file)
    }

    /// - Parameter changed: The paths that have changed. Nil reads everything again.
    package func reloaded(after changed: Set<FilePath>? = nil) -> Catalog {
        let (project, changedFiles) = project.reloaded(after: changed)
        return Catalog(self, in: project, at: path, changedFiles: changedFiles)
    }

    /// The catalog that the same path has in other files, such as those of an earlier revision.
    package func reading(_ files: any FileSystem) -> Catalog {
        Catalog(self, in: Project(root: root, in: files), at: path)
    }

    /// This catalog, unable to read anything outside its project.
    package var confined: Catalog {
        let files = ConfinedFiles(project.fileSystem, toRealFolder: project.fileSystem.resolvingLinks(root))
        return Catalog(self, in: Project(root: root, in: files), at: path)
    }

    /// This catalog as it is with code or without it, whatever `storybox.json` says.
    package func evaluatingCode(_ evaluates: Bool) -> Catalog {
        evaluates == evaluatesCode ? self : Catalog(self, in: project, at: path, evaluatesCode: evaluates)
    }

    /// The origins that the stories are limited to. Nil if they are not.
    package var origins: Set<StoryOrigin>? { filter.origins }

    /// With only the stories of these origins, or with those of every origin for nil.
    package func selecting(_ origins: Set<StoryOrigin>?) -> Catalog { filtered { $0.origins = origins } }

    /// Without the internal stories, the broken files and the app's own source text.
    package var forGuests: Catalog { forGuests(showingSource: false) }

    package func forGuests(showingSource: Bool) -> Catalog {
        filtered { filter in
            filter.hidesInternalStories = true
            filter.hidesAppSource = !showingSource
        }
    }

    private func filtered(_ change: (inout StoryFilter) -> Void) -> Catalog {
        var shown = self
        change(&shown.filter)
        shown.stories = shown.filter.apply(to: contents.stories)
        return shown
    }

    /// The catalog of the project's root, of which this one may be only a part.
    package var wholeProject: Catalog { path == root ? self : Catalog(self, in: project, at: root) }

    /// Whether the path leaves out nothing that somebody wrote.
    package var hasEveryStoryOfItsProject: Bool {
        let whole = wholeProject
        let ids = Set(stories.map(\.id))
        return whole.brokenFiles.count == brokenFiles.count
            && whole.stories.allSatisfy { ids.contains($0.id) || $0.isGenerated }
    }

    /// Something that was skipped, although it may be where one of these missing stories was written.
    package func skippedPath(thatMayHold storyIDs: [String]) -> SkippedPath? {
        guard !storyIDs.isEmpty else { return nil }
        return wholeProject.skipped.first { skipped in
            switch skipped.mayHold {
            case .noStory: false
            case .stories(let name): storyIDs.contains { $0 == name || $0.hasPrefix(name + "/") }
            case .anyStory: true
            }
        }
    }
}

/// A file, or a story in one, that could not be listed.
package struct BrokenFile: Hashable, Sendable {
    /// Relative to the project's root.
    package let file: String
    /// Where it belongs among the stories, with slashes between levels.
    package let name: String
    package let diagnostic: Diagnostic
}

package struct SkippedPath: Hashable, Sendable {
    /// Which stories it may have held before it was damaged.
    enum Holdings: Hashable {
        case noStory
        /// Those that would be named after its path.
        case stories(under: String)
        /// A file can give its stories any title.
        case anyStory
    }

    /// Relative to the project's root.
    package let path: String
    package let reason: String
    let mayHold: Holdings
}
