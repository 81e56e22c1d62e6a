import FoundationEssentials
import StoryboxCatalog
import StoryboxMarkup
import StoryboxProject
import StoryboxStory
import StoryboxSupport
import StoryboxTestSupport

/// A project in a temporary folder whose previews are sketches, and the command line run in it.
@MainActor
final class SketchProject {
    static let markup: String = "<UILabel text='Go' font='caption2'/>"

    let root = FilePath(FileManager.default.temporaryDirectory.path).appending(UUID().uuidString)

    init(_ files: [String: String]) throws {
        for (name, text) in files { try write(text, to: name) }
    }

    deinit {
        try? FileManager.default.removeItem(atPath: root.description)
    }

    func write(_ text: String, to name: String) throws { try DiskFiles().replace(root.appending(name), text: text) }

    /// The command line is split at its spaces.
    @discardableResult
    func run(_ line: String) -> Run {
        Run(
            line.split(separator: " ").map(String.init) + ["."], in: root,
            formats: [SketchFormat(), MarkupFormat { _ in SwiftParts() }])
    }

    /// The files in the folder of snapshots, without their hashes and extensions.
    var snapshots: [String] {
        let folder = root.appending("Tests/Snapshots")
        let names = FolderScan(folder, in: DiskFiles()).files.map { $0.relative(to: folder) }
        return names.map { String($0.prefix { $0 != "." }) }.sorted()
    }
}
