import StoryboxCatalog
import StoryboxCompiledSwift
import StoryboxStandardFormats
import StoryboxStory
import StoryboxSupport

/// Finding the catalog that a command line means.
extension Session {
    /// The catalog at the path given. With no path it is the working folder's, if that has a `Stories` folder, and
    /// otherwise the one that is built into the executable.
    func catalog(for invocation: Invocation) throws(UsageProblem) -> Catalog {
        if invocation.has(.builtIn) { return try builtInCatalog(for: invocation) }
        if let operand = invocation.operand {
            let path = workingFolder.appending(operand)
            guard files.kind(of: path) != nil else {
                throw .noSuchPath(operand, nearestCommand: invocation.nearestCommand)
            }
            return try catalog(of: files, at: path, for: invocation)
        }
        if hasStoriesFolder { return try catalog(of: files, at: workingFolder, for: invocation) }
        let catalog = try builtInCatalog(for: invocation)
        note("this folder has no Stories/, so this is the catalog built into the executable")
        return catalog
    }

    /// The catalog for a command that checks or publishes a project, which the built-in one cannot stand in for.
    func projectCatalog(for invocation: Invocation) throws(UsageProblem) -> Catalog {
        guard invocation.operand != nil || hasStoriesFolder else { throw .noCatalog }
        let catalog = try catalog(for: invocation)
        return catalog.selecting(catalog.origins ?? StoryOrigin.checkedByDefault)
    }

    /// What a guest may see. A demo gives each guest the root that it started with, since the marks by which a root is
    /// found can go while it runs, and a folder further up may have some.
    func guestCatalog(for invocation: Invocation) throws(UsageProblem) -> Catalog {
        let showsSource = invocation.has(.showSource)
        guard let root = invocation.value(of: .root).map(workingFolder.appending) else {
            return try catalog(for: invocation).confined.forGuests(showingSource: showsSource)
        }
        guard files.kind(of: root) == .folder, files.resolvingLinks(root) == root else {
            throw .wrongRoot(root.description)
        }
        let path = invocation.operand.map(workingFolder.appending) ?? root
        let confined = ConfinedFiles(files, toRealFolder: root)
        return try catalog(of: confined, at: path, root: root, for: invocation).forGuests(showingSource: showsSource)
    }

    private var hasStoriesFolder: Bool { files.kind(of: workingFolder.appending("Stories")) == .folder }

    private func builtInCatalog(for invocation: Invocation) throws(UsageProblem) -> Catalog {
        guard let compiled else { throw .noCatalog }
        return try catalog(of: compiled.fileSystem, at: .root, isBuiltIn: true, for: invocation)
    }

    private func catalog(
        of files: any FileSystem, at path: FilePath, root: FilePath? = nil, isBuiltIn: Bool = false,
        for invocation: Invocation
    ) throws(UsageProblem) -> Catalog {
        let origins = try invocation.origins()
        // A command that shows no stories, as `tokens` does not, has no use for an app's source.
        let mayEvaluate = invocation.command.options.contains(.noCode) && !invocation.has(.noCode)
        let evaluatesCode: Bool? = mayEvaluate ? nil : false
        let catalog =
            if let formats {
                Catalog(
                    files: files, path: path, root: root, formats: formats, isBuiltIn: isBuiltIn,
                    evaluatesCode: evaluatesCode)
            } else {
                Catalog(
                    files: files, path: path, root: root, compiled: compiled ?? CompiledStories(), isBuiltIn: isBuiltIn,
                    evaluatesCode: evaluatesCode)
            }
        return catalog.selecting(origins)
    }
}
