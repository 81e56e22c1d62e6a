import StoryboxCatalog
import StoryboxCompiledSwift
import StoryboxEvaluator
import StoryboxProject
import StoryboxStory
import StoryboxSupport
import StoryboxSyntax
import StoryboxUIKit
import StoryboxUIKitBridge

/// The previews and the `story_` functions in a project's Swift files, which are evaluated from their source.
package struct SwiftSourceFormat: StoryFormat {
    private let compiled: CompiledStories

    /// - Parameter compiled: While these are current, they are used in place of the same functions in the source.
    package init(besides compiled: CompiledStories) {
        self.compiled = compiled
    }

    /// An app has thousands of Swift files and few hold a story, so they are searched as a whole and not claimed.
    package func claims(_ file: FilePath, in scope: ListingScope) -> Bool { false }

    package func projectListing(in scope: ListingScope) -> StoryListing {
        guard scope.evaluatesCode else { return StoryListing() }
        let project = scope.project
        let files = scope.files.filter { $0.isSwiftSource && (scope.isOneFile || !$0.isInCheckout(below: scope.path)) }
        let compiledFiles = compiledFiles(in: project)
        let inference = InferredStories(
            among: project.files.filter(\.isSwiftSource).mapInParallel { project.sourceFile(at: $0).types })
        let listings = files.mapInParallel { file in
            let source = project.sourceFile(at: file)
            // A file that the user names has been reported already, as a document that cannot be read.
            if let problem = source.problem { return [StoryListing(problems: scope.isOneFile ? [] : [problem])] }
            let functions = compiledFiles.contains(source.path) ? StoryListing() : source.functions.listing
            return [source.previews, functions, StoryListing(stories: inference.stories(in: source))]
        }
        var all = StoryListing()
        for listing in listings.joined() {
            all.stories += listing.stories
            all.problems += listing.problems
            all.skippedStories += listing.skippedStories
            all.isOutOfDate = all.isOutOfDate || listing.isOutOfDate
        }
        do { _ = try project.sourceFolders() } catch { all.problems.append(error.asWarning) }
        return all
    }

    package func inputs(among files: [FilePath], in scope: ListingScope) -> [FilePath: [StoryInput]] {
        guard scope.evaluatesCode else { return [:] }
        let project = scope.project
        let program = project.wholeProgram
        var outlines = Dictionary(program.sourceFiles.map { (project.root.appending($0.path), $0) }) { first, _ in first
        }
        // One for another platform is in no program, and an edit to it reaches nothing unless it joins one.
        let outside = files.filter { $0.isSwiftSource && outlines[$0] == nil }
        outlines.merge(outside.map { ($0, SwiftFile("", path: $0.name)) }) { first, _ in first }

        let types = Set(outlines.values.flatMap(SourceInputs.typesInExtensions))
        let reader = SourceInputs(
            ownTypes: types.filter(program.isOwnType), libraryTypes: types.filter(program.isLibraryType),
            protocols: Set(outlines.values.flatMap(SourceInputs.protocols)))
        return Dictionary(uniqueKeysWithValues: zip(outlines.keys, Array(outlines.values).mapInParallel(reader.inputs)))
    }

    /// The elements and the owners that a story in markup can use.
    @Sendable
    package func parts(for context: StoryContext) -> SwiftParts {
        guard context.evaluatesCode else { return compiled.parts }
        let project = context.project
        return project.index(SwiftParts.self) {
            let compiledFiles = compiledFiles(in: project)
            // The executable may be shown a project that uses its elements, and lacks their source.
            var parts = compiled.parts
            // But such a project's own view of the same name comes first.
            if compiledFiles.isEmpty { parts.elements = parts.elements.filter { context.placeable($0.key) == nil } }
            for file in project.files where file.isSwiftSource {
                let path = file.relative(to: project.root)
                guard compiled.mayHoldStories(path), !compiledFiles.contains(path) else { continue }
                let own = project.sourceFile(at: file).functions.parts
                parts.elements.merge(own.elements) { _, evaluated in evaluated }
                parts.owners.merge(own.owners) { _, evaluated in evaluated }
            }
            return parts
        }
    }

    private func compiledFiles(in project: Project) -> Set<String> {
        compiled.isCurrent(in: project) ? Set(compiled.sourceHashes.keys) : []
    }
}

extension SwiftSourceFormat {
    /// Runs the classes that a xib or a storyboard names.
    package static let documentCode: DocumentCode = { run, context, diagnostics in
        DocumentStory.view(for: run, of: context.project.wholeProgram, in: context, diagnostics: &diagnostics)
    }
}
