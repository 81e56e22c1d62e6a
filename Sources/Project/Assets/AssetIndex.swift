import StoryboxDesign
import StoryboxSupport

/// The sets in a project's asset catalogs, by the names that code would use for them.
///
/// A set's type is the extension of its folder, such as `colorset`. It is described by the `Contents.json` in there.
struct AssetIndex: Sendable {
    /// Each set's `Contents.json`, by its type and then by its name.
    private var sets: [String: [String: [FilePath]]] = [:]

    /// The fault in each group whose own `Contents.json` cannot be read, by the group's name. It may be a namespace.
    private var brokenGroups: [String: Diagnostic] = [:]

    init(_ project: Project) {
        for file in project.files where file.name == "Contents.json" {
            let folders = file.parent.ancestry.prefix { $0.fileExtension != "xcassets" }
            let isInCatalog = folders.last != .root
            guard isInCatalog, let set = folders.first, set.fileExtension.hasSuffix("set") else { continue }
            // A group that provides a namespace is part of the name, as in `Brand/Ink`.
            let namespaces = folders.dropFirst().reversed().filter { group in
                providesNamespace(group, in: project)
            }
            let name = (namespaces.map(\.name) + [set.stem]).joined(separator: "/")
            sets[set.fileExtension, default: [:]][name, default: []].append(file)
        }
    }

    private mutating func providesNamespace(_ group: FilePath, in project: Project) -> Bool {
        let file = group.appending("Contents.json")
        do {
            return try project.dataValue(at: file)["properties"]?["provides-namespace"] == .bool(true)
        } catch {
            if project.fileSystem.kind(of: file) != nil { brokenGroups[group.name] = error }
            return false
        }
    }

    func hasSets(of type: String) -> Bool { sets[type] != nil }

    func names(of type: String) -> [String] { Array(sets[type, default: [:]].keys) }

    /// The `Contents.json` of each set in one catalog, by the set's name.
    func contentsFiles(of type: String, in catalog: FilePath) -> [String: FilePath] {
        sets[type, default: [:]].compactMapValues { files in files.first { $0.isInside(catalog) } }
    }

    /// The `Contents.json` of the nearest set with this name. It is an error if a broken group may be hiding the set.
    func contentsFile(of type: String, named name: String, near folder: FilePath) throws(Diagnostic) -> FilePath? {
        if let file = sets[type]?[name]?.sorted(nearestTo: folder, by: { $0 }).first { return file }
        if let fault = name.split(separator: "/").dropLast().firstResult(of: { brokenGroups[String($0)] }) {
            throw fault
        }
        return nil
    }
}

/// What a project has worked out from its asset catalogs, images and fonts.
struct AssetCaches: Sendable {
    let index = Lazy<AssetIndex>()
    let colorNames = Lazy<NameIndex>()
    let imageExistence = Cache<String, Bool>()
    let imageFiles = Cache<FilePath, ImageFile>()
    let fonts = FontCaches()
}

extension Project {
    var assetIndex: AssetIndex { assets.index.value { AssetIndex(self) } }

    /// The names of all the sets of one type, such as `colorset`, in order. A namespace is part of a name.
    package func assetNames(of type: String) -> [String] { assetIndex.names(of: type).sorted() }
}
