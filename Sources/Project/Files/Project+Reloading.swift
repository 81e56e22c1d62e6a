import StoryboxSupport

extension Project {
    /// The files that strings, settings, assets and themes are worked out from.
    private static let resourceExtensions: Set<String> = gatheredExtensions.union([
        "plist", "pbxproj", "json", "json5", "jsonc", "tokens", "png", "jpg", "jpeg", "heic", "pdf", "svg",
    ])
    /// The files that are found by their extension, whatever their name.
    private static let gatheredExtensions: Set<String> = fontExtensions.union([
        "strings", "stringsdict", "xcstrings", "xcconfig", "swift",
    ])

    /// Whether it is of a type that stories use without naming the file, as they do strings, assets and Swift.
    package static func mayBeReadByAnyStory(_ file: FilePath) -> Bool {
        resourceExtensions.contains(file.fileExtension) || file.name == "swiftgen.yml"
            || file.components.contains { $0.hasSuffix(".xcassets") }
    }

    /// The files that have been read for the first time since the last call, and those that have changed.
    package func takeNewReads() -> [FilePath] { recorder.takeNewReads() }

    /// Whether a change at a path can change anything that has been worked out from this reading. If it cannot, a file
    /// that has come or gone is noted, so that a later search finds what is there.
    /// - Parameter storiesChange: Whether a file holds stories, or did. Nil for one that is no document.
    package func isAffected(by path: FilePath, storiesChange: (FilePath) -> Bool?) -> Bool {
        guard isFolder(path) else { return isAffected(byFile: path, storiesChange: storiesChange(path)) }
        guard !FolderScan.ignoredFolders.contains(path.name) else { return false }
        // A folder that has moved has taken all its files along, and the system names none of them.
        let earlier = scannedPaths[path] == nil ? [] : files.filter { $0.isInside(path) }
        return (earlier + FolderScan(path, in: fileSystem).files).contains { file in
            isAffected(byFile: file, storiesChange: storiesChange(file))
        }
    }

    /// Whether the whole of an XML file has been needed, as it is for one that defines a component.
    package func hasParsed(_ file: FilePath) -> Bool { parsed.documents.contains(file) }

    private func isAffected(byFile file: FilePath, storiesChange: Bool?) -> Bool {
        if file == configurationFile { return true }
        let isNewOrGone = hasComeOrGone(file)
        // Every document has been read, to see whether it holds stories, so that alone says nothing.
        if storiesChange ?? recorder.hasRead(file) { return true }
        if tree.hasSearched(for: file.name), isNewOrGone || recorder.hasRead(file) { return true }
        if ThemeFinder(self).isAffected(by: file) { return true }
        guard isNewOrGone else { return false }
        if Self.gatheredExtensions.contains(file.fileExtension) || file.name == "Contents.json" { return true }
        tree.noteLate(file)
        return false
    }

    /// The project as it is now, with the same root. What does not depend on the changed paths is not worked out again.
    /// - Parameter changed: Nil if anything may have changed.
    /// - Returns: With the project, the files that have changed; nil if that is not known.
    package func reloaded(after changed: Set<FilePath>?) -> (project: Project, changedFiles: Set<FilePath>?) {
        guard let changed, !changed.contains(where: isFolder) else {
            return (project: Project(root: root, in: recorder.base), changedFiles: nil)
        }
        let keepsTree = !changed.contains(where: hasComeOrGone)
        let keepsResources = keepsTree && !changed.contains(where: Self.isResource)
        // Such a file may have become a link, or may lead elsewhere now.
        recorder.announceAgain(changed)
        let project = Project(
            root: root, recorder: recorder, parsed: parsed.without(changed, root: root),
            tree: keepsTree ? tree : FileTreeCaches(), resources: keepsResources ? self : nil)
        return (project: project, changedFiles: changed)
    }

    /// Of all the Swift files, only a manifest has a setting: the language that its package is written in.
    private static func isResource(_ file: FilePath) -> Bool {
        file.fileExtension == "swift" ? file.name == "Package.swift" : resourceExtensions.contains(file.fileExtension)
    }

    /// Whether it is one now, or was when the project was scanned.
    private func isFolder(_ path: FilePath) -> Bool {
        fileSystem.kind(of: path) == .folder || scannedPaths[path] == .folder
    }

    private func hasComeOrGone(_ path: FilePath) -> Bool { fileSystem.kind(of: path) != scannedPaths[path] }

    private var scannedPaths: [FilePath: FileKind] {
        tree.paths.value {
            let scan = scan(root)
            let pairs = scan.files.map { ($0, FileKind.file) } + scan.folders.map { ($0, FileKind.folder) }
            return Dictionary(pairs) { first, _ in first }
        }
    }
}
