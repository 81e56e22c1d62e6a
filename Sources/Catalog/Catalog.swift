import StoryboxDesign
import StoryboxLayout
import StoryboxResources
import StoryboxScene
import StoryboxSystem

/// The stories at a path. Making one reads only what their names need.
package struct Catalog: Sendable {
    package let project: Project
    /// The file or folder that was asked for.
    package let path: FilePath
    package let isBuiltIn: Bool
    /// By component, and within one in the order written.
    package private(set) var stories: [Story]
    package private(set) var brokenFiles: [BrokenFile]
    package let skipped: [SkippedPath]
    /// Whether the project has Swift stories that this executable lacks, or has an older build of.
    package let lacksCurrentSwiftStories: Bool

    private var isForGuests = false
    private let memory: Listing.Memory
    private let compiled: CompiledStories
    private let components: ComponentIndex

    package init(
        files: any FileSystem, path: FilePath, compiled: CompiledStories = CompiledStories(), isBuiltIn: Bool = false
    ) {
        self.init(files: files, path: path, compiled: compiled, isBuiltIn: isBuiltIn, earlier: nil)
    }

    private init(files: any FileSystem, path: FilePath, compiled: CompiledStories, isBuiltIn: Bool, earlier: Catalog?) {
        self.compiled = compiled
        project = Project(around: path, in: files)
        components = ComponentIndex(project: project)
        self.path = path
        self.isBuiltIn = isBuiltIn
        var listing = Listing(project: project, earlier: earlier?.root == project.root ? earlier?.memory ?? [:] : [:])
        listing.add(path)
        listing.addTokenPages(in: path)
        let comparison = compiled.compared(with: project, under: path)
        listing.add(comparison)
        lacksCurrentSwiftStories = !comparison.notices.isEmpty
        memory = listing.memory
        (stories, brokenFiles, skipped) = listing.finish()
    }

    package var root: FilePath { project.root }
    package var locales: [String] { project.locales }
    package var themes: [String] { project.themeNames }

    /// Every folder in which a change can affect a story.
    package var folders: [FilePath] { isBuiltIn ? [] : project.scan(root).folders }

    package func reloaded() -> Catalog {
        let newer = listed(at: path, in: project.fileSystem)
        return isForGuests ? newer.forGuests : newer
    }

    /// This catalog, unable to read anything outside its project.
    package var confined: Catalog { listed(at: path, in: ConfinedFiles(project.fileSystem, to: root)) }

    /// Without the internal stories, and without the broken files, since one of those may hold some.
    package var forGuests: Catalog {
        var shown = self
        (shown.stories, shown.brokenFiles, shown.isForGuests) = (stories.filter { !$0.isInternal }, [], true)
        return shown
    }

    /// The catalog that no path filters.
    package var wholeProject: Catalog { path == root ? self : listed(at: root, in: project.fileSystem) }

    private func listed(at path: FilePath, in files: any FileSystem) -> Catalog {
        Catalog(files: files, path: path, compiled: compiled, isBuiltIn: isBuiltIn, earlier: self)
    }

    /// Whether the path leaves out nothing that somebody wrote.
    package var hasEveryStoryOfItsProject: Bool {
        let (whole, ids) = (wholeProject, Set(stories.map(\.id)))
        return whole.brokenFiles.count == brokenFiles.count
            && whole.stories.allSatisfy { ids.contains($0.id) || $0.isGenerated }
    }

    package func sourceText(of story: Story) -> String { story.source.text(in: project) }

    /// The story as it starts. A `Stage` keeps one running.
    @MainActor
    package func render(_ story: Story, traits: TraitOverrides = TraitOverrides(), args: [String: String] = [:])
        -> Rendering
    {
        draft(in: context(for: story, traits: traits, state: StoryState(args: args))).laidOut()
    }

    /// The user's choices, else the story's own, else the defaults.
    package func traits(of story: Story, overriddenBy overrides: TraitOverrides) -> Traits {
        var traits = overrides.applied(to: story.traits.applied())
        traits.theme = traits.theme ?? themes.first
        return traits
    }

    @MainActor
    package func context(for story: Story, traits overrides: TraitOverrides, state: StoryState) -> StoryContext {
        StoryContext(
            story: story, project: project, traits: traits(of: story, overriddenBy: overrides), args: state.args,
            build: StoryBuild(state: state),
            elements: compiled.elements, owners: compiled.owners, components: components)
    }

    @MainActor
    package func draft(in context: StoryContext) -> Draft {
        var diagnostics: [Diagnostic] = []
        var view: ViewNode?
        do { view = try context.story.source.view(for: context, diagnostics: &diagnostics) } catch {
            diagnostics.append(error)
        }
        return Draft(
            traits: context.traits, view: view, diagnostics: diagnostics, missingStrings: context.build.missingStrings,
            extent: context.story.extent,
            args: context.story.args + context.build.args)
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
    /// Relative to the project's root.
    package let path: String
    package let reason: String
}
