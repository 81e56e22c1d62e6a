import StoryboxDesign
import StoryboxResources
import StoryboxSystem

/// The files that are one document in different languages.
struct DocumentVersions: Hashable, Sendable {
    private let files: [FilePath]

    /// - Parameter files: At least one.
    init(_ files: [FilePath]) {
        self.files = files
    }

    /// In the natural order of their paths.
    static func grouping(_ files: [FilePath]) -> [DocumentVersions] {
        Dictionary(grouping: files) { $0.owningFolder.appending(name(of: $0)).description }
            .map { (key: $0.key.naturalSortKey + $0.key.utf8, versions: DocumentVersions($0.value)) }
            .sorted { $0.key.lexicographicallyPrecedes($1.key) }.map(\.versions)
    }

    static func name(of file: FilePath) -> String { file.stem }

    /// The one that names and locates the stories.
    var primary: FilePath { file(for: Traits()) }

    func file(for traits: Traits) -> FilePath {
        files.count == 1 ? files[0] : LocaleTag.choose(from: files, for: traits.locale).first ?? files[0]
    }
}
