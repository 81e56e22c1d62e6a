import StoryboxDesign
import StoryboxResources
import StoryboxSystem

/// The files that are one document in different languages and size classes.
struct DocumentVersions: Hashable, Sendable {
    /// For regular and compact widths, each with a regular and then a compact height.
    static let sizeSuffixes = ["~normal", "~horizontal", "~vertical", "~minimal"]

    private let files: [FilePath]

    /// - Parameter files: At least one.
    init(_ files: [FilePath]) {
        self.files = files
    }

    /// A file, with the variants for size classes that lie beside it.
    init(_ file: FilePath, in fileSystem: any FileSystem) {
        let variants = Self.sizeSuffixes.map { file.parent.appending("\(file.stem)\($0).xml") }
        files = [file] + variants.filter { fileSystem.kind(of: $0) == .file }
    }

    /// In the natural order of their paths.
    static func grouping(_ files: [FilePath]) -> [DocumentVersions] {
        Dictionary(grouping: files) { "\($0.owningFolder.appending(name(of: $0))) \($0.fileExtension)" }
            .map { (key: $0.key.naturalSortKey + $0.key.utf8, versions: DocumentVersions($0.value)) }
            .sorted { $0.key.lexicographicallyPrecedes($1.key) }.map(\.versions)
    }

    static func name(of file: FilePath) -> String { String(file.stem.dropLast(sizeSuffix(of: file).count)) }

    private static func sizeSuffix(of file: FilePath) -> String { sizeSuffixes.first(where: file.stem.hasSuffix) ?? "" }

    /// The one that names and locates the stories.
    var primary: FilePath { file(for: Traits()) }

    func file(for traits: Traits) -> FilePath {
        guard files.count > 1 else { return files[0] }
        let wanted = Self.sizeSuffixes[(traits.isCompact(.horizontal) ? 2 : 0) + (traits.isCompact(.vertical) ? 1 : 0)]
        let bySize = Dictionary(grouping: files, by: Self.sizeSuffix)
        let fitting = bySize[wanted] ?? bySize[""] ?? files
        return LocaleTag.choose(from: fitting, for: traits.locale).first ?? fitting[0]
    }
}
