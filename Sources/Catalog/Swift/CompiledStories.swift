import StoryboxDiscovery
import StoryboxLayout
import StoryboxResources
import StoryboxSystem

/// The Swift stories and elements that were compiled into this executable.
package struct CompiledStories: Sendable {
    package var stories: [(story: Story, function: String)] = []
    package var elements: [String: CompiledElement] = [:]
    package var owners: [String: OwnerFactory] = [:]
    /// What kept a story from being listed.
    package var problems: [Diagnostic] = []
    /// A hash of each Swift file as it was compiled, by its path from the project's root.
    package var sourceHashes: [String: UInt64] = [:]

    package init() {}

    struct Comparison {
        var stories: [Story] = []
        var problems: [Diagnostic] = []
        /// One for each file that is missing from the executable, or stale in it.
        var notices: [Diagnostic] = []
    }

    /// The stories that belong to a project, and the files of that project which this build does not match.
    func compared(with project: Project, under path: FilePath) -> Comparison {
        let isFolder = project.fileSystem.kind(of: path) == .folder
        let files = (isFolder ? project.scan(path).files : [path]).filter { $0.fileExtension == "swift" }
        let byFile = Dictionary(grouping: stories, by: \.story.location.file)
        var comparison = Comparison()
        for file in files {
            let name = file.relative(to: project.root)
            // An app has thousands of Swift files, so only likely ones are read.
            guard
                sourceHashes[name] != nil || name.hasPrefix("Stories/") || file.stem.hasSuffix("Stories") || !isFolder,
                let bytes = try? project.fileSystem.bytes(of: file)
            else { continue }
            guard sourceHashes[name] != bytes.stableHash else {
                comparison.stories += byFile[name, default: []].map(\.story)
                comparison.problems += problems.filter { $0.location.file == name }
                continue
            }
            let written = Set(SwiftScanner(String(decoding: bytes, as: UTF8.self), file: name).stories.map(\.function))
            comparison.stories += byFile[name, default: []].filter { written.contains($0.function) }.map(\.story)
            if sourceHashes[name] != nil || !written.isEmpty {
                let problem: RebuildProblem = sourceHashes[name] == nil ? .missing : .stale
                comparison.notices.append(.warning(problem, at: SourceLocation(file: name)))
            }
        }
        return comparison
    }
}

private enum RebuildProblem: Problem {
    case missing, stale

    var message: String {
        switch self {
        case .missing:
            "these Swift stories are not in this executable; run 'swift run' in a package that has them, "
                + "which 'storybox init --swift' writes"
        case .stale:
            "this file has changed since this executable was built; rebuild it with 'swift run'"
        }
    }
}

/// A Swift view that markup can use as an element.
package typealias CompiledElement = @MainActor @Sendable (ElementUse, inout [Diagnostic]) throws(Diagnostic) -> ViewNode

/// One place where markup uses a Swift view.
package struct ElementUse {
    package let context: StoryContext
    package let location: SourceLocation
    package let children: [ViewNode]
    /// The value of an attribute, which then counts as the view's own.
    package let read: @MainActor (String, PropertyType) -> PropertyValue?
}
