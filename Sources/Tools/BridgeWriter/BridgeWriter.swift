import StoryboxProject
import StoryboxSupport
import StoryboxSyntax

/// Writes the bridge by which evaluated code calls the public API, and the list of that API in the docs.
/// `make generate` runs it in the package's folder.
///
/// It reads that API as source, so it works even while the bridge does not compile.
@main
enum BridgeWriter {
    /// What an app gets by importing SwiftUI. The rest is Storybox's own, and needs `import Storybox`.
    private static let ownPaths = [
        "Store", "Screens", "SwiftUI/Elements", "SwiftUI/Constraints", "SwiftUI/Live/Arg.swift",
        "SwiftUI/Live/Owner.swift", "SwiftUI/Live/Step.swift",
    ]
    /// What rests on the compiled Foundation or concurrency. Evaluated code has its own, in `Bridge/Library` and
    /// `Language/Library`.
    private static let compiledOnlyPaths = [
        "SwiftUI/Combine", "SwiftUI/Live/AppStorage.swift", "SwiftUI/Live/View+Task.swift",
        "SwiftUI/Text/Text+AttributedString.swift", "SwiftUI/Layout/Rect2D.swift",
        "SwiftUI/Controls/TextField+Formats.swift",
    ]
    private static let portablePath = "SwiftUI/Portable"
    private static let inertPath = "SwiftUI/Inert"

    /// The text of each file, by its path from the package's folder.
    static func files(in package: FilePath) throws -> [String: String] {
        let runtime = package.appending("Sources/Runtime")
        let paths = ["SwiftUI", "Store", "Screens"].flatMap { FolderScan(runtime.appending($0), in: DiskFiles()).files }
        let all = try paths.map { SwiftFile(try DiskFiles().bytes(of: $0), path: $0.relative(to: runtime)) }
            .sorted { $0.path < $1.path }
        let unbridgedPaths = compiledOnlyPaths + [portablePath, inertPath]
        let bridged = all.filter { !unbridgedPaths.contains(where: $0.path.hasPrefix) }
        let api = PublicAPI(bridged)

        var sources: [String: String] = [:]
        for name in Set(bridged.map(part)) {
            sources[name] = try BridgeFile(name, of: api) { part(of: $0) == name }.source
        }
        sources["SwiftUIBridge"] =
            SwiftUIIndex(
                parts: sources.keys.filter { $0 != "OwnAPIBridge" }.sorted(),
                portable: all.filter { $0.path.hasPrefix(portablePath) },
                inert: all.filter { $0.path.hasPrefix(inertPath) }
            ).source
        let folder = "Sources/Formats/SwiftSource/Bridge/Generated"
        let page = ("docs/supported.md", SupportedPage(files: all.filter { part(of: $0) != "OwnAPIBridge" }).source)
        return Dictionary(uniqueKeysWithValues: sources.map { ("\(folder)/\($0).swift", $1) } + [page])
    }

    /// Each folder of SwiftUI has a part of the bridge, so that the parts compile side by side.
    private static func part(of file: SwiftFile) -> String {
        let isOwn = ownPaths.contains(where: file.path.hasPrefix)
        return (isOwn ? "OwnAPI" : file.path.split(separator: "/").dropFirst().prefix(1).joined()) + "Bridge"
    }

    static func main() throws {
        let package = DiskFiles.workingFolder
        for (path, text) in try files(in: package) { try DiskFiles().replace(package.appending(path), text: text) }
    }
}
