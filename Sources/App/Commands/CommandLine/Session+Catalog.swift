import StoryboxBrowser
import StoryboxCatalog
import StoryboxCompiledSwift
import StoryboxStandardFormats
import StoryboxStory
import StoryboxSupport

/// Finding the catalog that a command line means.
extension Session {
    /// The catalog at the path given. With no path it is the working folder's, if that is a project, and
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
        if isInProject { return try catalog(of: files, at: workingFolder, for: invocation) }
        let catalog = try builtInCatalog(for: invocation)
        note("this folder has no Stories/, Xcode project or package, so this is the catalog built into the executable")
        return catalog
    }

    /// The catalog for a command that checks or publishes a project, which the built-in one cannot stand in for.
    func projectCatalog(for invocation: Invocation) throws(UsageProblem) -> Catalog {
        guard invocation.operand != nil || isInProject else { throw .noCatalog }
        let catalog = try catalog(for: invocation)
        return catalog.selecting(catalog.origins ?? StoryOrigin.checkedByDefault)
    }

    /// What a guest may see.
    func guestCatalog(for invocation: Invocation) throws(UsageProblem) -> Catalog {
        try confinedCatalog(for: invocation).forGuests(showingSource: invocation.has(.showSource))
    }

    /// A catalog that reads nothing outside its root. A demo gives each guest the root that it started with, since the
    /// marks by which a root is found can go while it runs, and a folder further up may have some.
    func confinedCatalog(for invocation: Invocation) throws(UsageProblem) -> Catalog {
        guard let root = invocation.value(of: .root).map(workingFolder.appending) else {
            return try catalog(for: invocation).confined
        }
        guard files.kind(of: root) == .folder, files.resolvingLinks(root) == root else {
            throw .wrongRoot(root.description)
        }
        let path = invocation.operand.map(workingFolder.appending) ?? root
        let confined = ConfinedFiles(files, toRealFolder: root)
        return try catalog(of: confined, at: path, root: root, for: invocation)
    }

    /// Says that a catalog has no stories, what was looked for, and what to do.
    func noteLackOfStories(in catalog: Catalog) {
        note("there are no stories in \(catalog.path)")
        console.remark(catalog.searchSummary)
        console.remark(catalog.adviceForNoStories)
    }

    /// Whether the working folder has stories, a package, or a project or workspace of Xcode.
    private var isInProject: Bool {
        if files.kind(of: workingFolder.appending("Stories")) == .folder { return true }
        if files.kind(of: workingFolder.appending("Package.swift")) == .file { return true }
        let entries = (try? files.entries(in: workingFolder)) ?? []
        return entries.contains { ["xcodeproj", "xcworkspace"].contains($0.path.fileExtension) }
    }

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

extension Catalog {
    /// The words of a command line that opens this catalog, in this very root whatever becomes of the folders around it.
    var confinedWords: [String] {
        guard !isBuiltIn else { return [Option.builtIn.flag] }
        let realRoot = project.fileSystem.resolvingLinks(root)
        let levels = path.components.dropFirst(root.components.count)
        return ["\(Option.root.flag)=\(realRoot)", realRoot.appending(levels.joined(separator: "/")).description]
    }
}
