import StoryboxProject
import StoryboxSupport
import StoryboxSyntax

/// Writes the bridge by which evaluated code calls the public API. `make generate` runs it in the package's folder.
///
/// It reads that API as source, so it works even while the bridge does not compile.
@main
enum BridgeWriter {
    /// What an app gets by importing SwiftUI. The rest is Storybox's own, and needs `import Storybox`.
    private static let ownPaths = [
        "Store", "Screens", "SwiftUI/Elements", "SwiftUI/Constraints", "SwiftUI/Live/Arg.swift",
        "SwiftUI/Live/Owner.swift", "SwiftUI/Live/Step.swift",
    ]

    /// The text of each file, by its path from the package's folder.
    static func files(in package: FilePath) throws -> [String: String] {
        let runtime = package.appending("Sources/Runtime")
        let paths = ["SwiftUI", "Store", "Screens"].flatMap { FolderScan(runtime.appending($0), in: DiskFiles()).files }
        let files = try paths.map { SwiftFile(try DiskFiles().bytes(of: $0), path: $0.relative(to: runtime)) }
        let api = PublicAPI(files.sorted { $0.path < $1.path })
        func isOwn(_ file: SwiftFile) -> Bool { ownPaths.contains(where: file.path.hasPrefix) }

        let folder = "Sources/Formats/SwiftSource/Bridge/Generated"
        return [
            "\(folder)/SwiftUIBridge.swift": try BridgeFile("SwiftUIBridge", of: api) { !isOwn($0) }.source,
            "\(folder)/OwnAPIBridge.swift": try BridgeFile("OwnAPIBridge", of: api, including: isOwn).source,
        ]
    }

    static func main() throws {
        let package = DiskFiles.workingFolder
        for (path, text) in try files(in: package) { try DiskFiles().replace(package.appending(path), text: text) }
    }
}
