import StoryboxCatalog
import StoryboxDesign
import StoryboxPlatform
import StoryboxStory
import StoryboxSupport

/// The stories, traits and args that a command line asks for, checked against the catalog.
@MainActor
struct RequestedStories {
    let stories: [Story]
    let traits: TraitOverrides
    let args: [String: String]

    init(_ invocation: Invocation, in catalog: Catalog) throws(UsageProblem) {
        traits = try invocation.traits()
        args = try invocation.args()
        if let theme = traits.theme, catalog.project.themeSource(named: theme) == nil {
            throw .unknownTheme(theme, themes: catalog.themes)
        }
        if let id = invocation.value(of: .story) {
            stories = try Self.stories(withID: id, in: catalog)
        } else {
            stories = catalog.stories
        }
        if !stories.isEmpty, !args.isEmpty { try checkArgs(against: stories.flatMap { catalog.render($0).args }) }
    }

    private static func stories(withID id: String, in catalog: Catalog) throws(UsageProblem) -> [Story] {
        let matches = catalog.stories.filter { $0.id == id }
        // The story may be in a file that cannot be read, and then that file is the thing to report.
        guard matches.isEmpty, catalog.brokenFiles.isEmpty else { return matches }
        // The id may be misspelt, or may be only the last part of one, as `Plain` is of `Tag/Plain`.
        let ids = catalog.stories.map(\.id)
        let nearest = id.nearest(in: ids) ?? ids.first { $0.lowercased().hasSuffix("/" + id.lowercased()) }
        throw .unknownStory(id, nearest: nearest)
    }

    private func checkArgs(against declared: [StoryArg]) throws(UsageProblem) {
        for (name, value) in args.sorted(by: <) {
            let matches = declared.filter { $0.name == name }
            guard !matches.isEmpty else { throw .unknownArg(name, known: Set(declared.map(\.name)).sorted()) }
            if let requirement = matches.firstResult(of: { $0.requirement(failedBy: value) }) {
                throw .wrongArg(name, value: value, requirement: requirement)
            }
        }
    }
}

extension Catalog {
    /// The stories that `--story GLOB` leaves. A star crosses slashes.
    func stories(matching invocation: Invocation) throws(UsageProblem) -> [Story] {
        guard let glob = invocation.value(of: .storyGlob)?.composed else { return stories }
        let matches = stories.filter { $0.isMatched(by: glob) }
        if matches.isEmpty, brokenFiles.isEmpty {
            throw .unknownStory(glob, nearest: glob.nearest(in: stories.map(\.id)))
        }
        return matches
    }
}

extension Story {
    /// An id may itself hold a star or a bracket.
    func isMatched(by glob: String) -> Bool { id == glob || id.matches(glob: glob) }
}
