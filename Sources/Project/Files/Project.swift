import StoryboxSupport

/// A project's files. It reads each only when a story asks for it, and then only once.
package final class Project: Sendable {
    package let root: FilePath
    let recorder: RecordingFiles
    let parsed: ParsedFiles
    let tree: FileTreeCaches

    // What has been worked out from several files.
    let strings: StringCaches
    let settings: SettingCaches
    let assets: AssetCaches
    let foundThemes: Lazy<[ThemeSource]>
    let themes: Cache<ThemeSource, Theme>
    private let indices = Cache<ObjectIdentifier, any Sendable>()

    /// The project that `path` lies in.
    package convenience init(around path: FilePath, in fileSystem: any FileSystem) {
        let folder = fileSystem.kind(of: path) == .folder ? path : path.owningFolder
        self.init(root: folder.ancestry.first { Self.isRoot($0, in: fileSystem) } ?? folder, in: fileSystem)
    }

    package convenience init(root: FilePath, in fileSystem: any FileSystem) {
        self.init(root: root, recorder: RecordingFiles(fileSystem), parsed: ParsedFiles(), tree: FileTreeCaches())
    }

    /// - Parameter resources: An earlier reading whose strings, settings, assets and themes still hold.
    init(
        root: FilePath, recorder: RecordingFiles, parsed: ParsedFiles, tree: FileTreeCaches, resources: Project? = nil
    ) {
        self.root = root
        self.recorder = recorder
        self.parsed = parsed
        self.tree = tree
        strings = resources?.strings ?? StringCaches()
        settings = resources?.settings ?? SettingCaches()
        assets = resources?.assets ?? AssetCaches()
        foundThemes = resources?.foundThemes ?? Lazy()
        themes = resources?.themes ?? Cache()
    }

    package var fileSystem: any FileSystem { recorder }

    package func scan(_ folder: FilePath) -> FolderScan {
        tree.scans.value(for: folder) { FolderScan(folder, in: fileSystem) }
    }

    package var files: [FilePath] { scan(root).files }

    /// Something that a format works out from the whole project, such as where each component is defined.
    /// The project keeps one of each type, so an index must not keep the project in turn.
    package func index<Index: Sendable>(_ type: Index.Type, build: () -> Index) -> Index {
        indices.value(for: ObjectIdentifier(type), compute: build) as? Index ?? build()
    }

    /// Something that a format works out from one file alone. It is kept, through reloads, until that file changes.
    package func reading<Reading: Sendable>(of file: FilePath, read: () -> Reading) -> Reading {
        let key = ParsedFiles.ReadingKey(file: file, type: ObjectIdentifier(Reading.self))
        return parsed.readings.value(for: key, compute: read) as? Reading ?? read()
    }

    package func location(of file: FilePath, line: Int = 1) -> SourceLocation {
        SourceLocation(file: file.relative(to: root), line: line)
    }

    /// The files with this name anywhere in the project, nearest to `folder` first. Case is ignored, as on a Mac.
    /// The name may start with folders, as `Forms/Login.xml` does.
    package func files(named name: String, near folder: FilePath) -> [FilePath] {
        let wanted = FilePath(name.lowercased()).components
        let candidates = tree.search(for: wanted.last ?? "", in: self)
        let found = candidates.filter { file in
            file.components.suffix(wanted.count).map { $0.lowercased() } == wanted
        }
        return found.sorted(nearestTo: folder) { $0 }
    }

    package func text(of file: FilePath) throws(Diagnostic) -> String {
        do { return try fileSystem.text(of: file) } catch { throw .error(error, at: location(of: file)) }
    }

    package func document(at file: FilePath) throws(Diagnostic) -> XMLDocument {
        try parsed.documents.valueOrError(for: file) { () throws(Diagnostic) in
            try XMLDocument(text(of: file), file: file.relative(to: root))
        }
    }

    /// A document's top element and its children, with nothing in those.
    package func outline(of file: FilePath) throws(Diagnostic) -> XMLDocument {
        try parsed.outlines.valueOrError(for: file) { () throws(Diagnostic) in
            try XMLDocument(text(of: file), file: file.relative(to: root), keeping: .levels(2))
        }
    }

    /// One of an outline's elements, with all that is in it.
    package func whole(_ element: XMLElement, in outline: XMLDocument) throws(Diagnostic) -> XMLElement {
        try parsed.wholeElements.valueOrError(for: element.location) { () throws(Diagnostic) in
            try outline.whole(element)
        }
    }

    /// The contents of a JSON file or a property list.
    package func dataValue(at file: FilePath) throws(Diagnostic) -> DataValue { try dataDocument(at: file).value }

    /// A JSON file or a property list, with the places of its keys. Any fault in it is an error.
    func dataDocument(at file: FilePath) throws(Diagnostic) -> DataDocument {
        try parsed.dataDocuments.valueOrError(for: file) { () throws(Diagnostic) in
            guard ["plist", "strings", "stringsdict"].contains(file.fileExtension) else {
                return try DataDocument(json: text(of: file), file: file.relative(to: root))
            }
            let document = try readPropertyList(at: file)
            guard var fault = document.skippedEntries.first else { return document }
            fault.severity = .error
            throw fault
        }
    }

    func readPropertyList(at file: FilePath) throws(Diagnostic) -> DataDocument {
        let bytes: [UInt8]
        do { bytes = try fileSystem.bytes(of: file) } catch { throw .error(error, at: location(of: file)) }
        return try DataDocument(
            propertyList: bytes, file: file.relative(to: root), isStringsFile: file.fileExtension == "strings")
    }

    private static func isRoot(_ folder: FilePath, in fileSystem: any FileSystem) -> Bool {
        if fileSystem.kind(of: folder.appending("Stories")) == .folder { return true }
        if fileSystem.kind(of: folder.appending("Package.swift")) == .file { return true }
        let entries = (try? fileSystem.entries(in: folder)) ?? []
        return entries.contains { $0.path.fileExtension == "xcodeproj" }
    }
}
