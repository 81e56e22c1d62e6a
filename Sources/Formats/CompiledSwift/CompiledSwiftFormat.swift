import StoryboxCatalog
import StoryboxDiscovery
import StoryboxProject
import StoryboxStory
import StoryboxSupport

/// Swift stories that were compiled into this executable. They are listed for the files that the project still has.
///
/// Once a file has changed, its stories are left to be evaluated. If that is not allowed, they come with a warning.
package struct CompiledSwiftFormat: StoryFormat {
    private let compiled: CompiledStories

    package init(_ compiled: CompiledStories) {
        self.compiled = compiled
    }

    /// The stories come from the executable and not from a file's text. But a Swift file that the user names is
    /// claimed, so that no other format reports it as broken.
    package func claims(_ file: FilePath, in scope: ListingScope) -> Bool {
        scope.isOneFile && file.fileExtension == "swift"
    }

    package func projectListing(in scope: ListingScope) -> StoryListing {
        if scope.evaluatesCode, compiled.stories.isEmpty || !compiled.isCurrent(in: scope.project) {
            return StoryListing()
        }
        let storiesByFile = Dictionary(grouping: compiled.stories, by: \.story.location.file)
        var listing = StoryListing()
        var rebuildWarnings: [Diagnostic] = []
        for file in scope.files where file.fileExtension == "swift" {
            let name = file.relative(to: scope.project.root)
            let compiledHash = compiled.sourceHashes[name]
            guard compiled.mayHoldStories(name) || scope.isOneFile else { continue }
            if scope.evaluatesCode, compiledHash == nil { continue }
            let bytes: [UInt8]
            do {
                bytes = try scope.project.fileSystem.bytes(of: file)
            } catch {
                // A file that the user names has been reported already, as a document that cannot be read.
                if !scope.isOneFile { listing.problems.append(.error(error, at: SourceLocation(file: name))) }
                continue
            }
            let stories = storiesByFile[name] ?? []
            if compiledHash == bytes.stableHash {
                listing.stories += stories.map(\.story)
                listing.problems += compiled.problems.filter { $0.location.file == name }
                continue
            }
            // The file has changed or is new. Of its compiled stories, those that it still has are kept.
            let scanner = SwiftScanner(String(decoding: bytes, as: UTF8.self), file: name)
            let functions = Set(scanner.stories.map(\.function))
            listing.stories += stories.filter { functions.contains($0.function) }.map(\.story)
            if compiledHash != nil {
                rebuildWarnings.append(.warning(RebuildProblem.stale, at: SourceLocation(file: name)))
            } else if !functions.isEmpty {
                rebuildWarnings.append(.warning(RebuildProblem.missing, at: SourceLocation(file: name)))
            }
        }
        listing.problems += rebuildWarnings
        listing.isOutOfDate = !rebuildWarnings.isEmpty
        return listing
    }
}

private enum RebuildProblem: Problem {
    case missing, stale

    var message: String {
        switch self {
        case .missing:
            "these Swift stories are not in this executable, and code is not being evaluated; allow that, or "
                + "run 'swift run' in a package that has them, which 'storybox init --swift' writes"
        case .stale:
            "this file has changed since this executable was built; rebuild it with 'swift run'"
        }
    }
}
