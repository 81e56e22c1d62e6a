import Foundation
import PackagePlugin

/// Finds a target's Swift stories, and builds its other files and the package's `Themes/` into it.
@main
struct StoryboxPlugin: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        let root = context.package.directoryURL
        let inputs = [target.directoryURL, root.appending(path: "Themes")].flatMap(files)
        let output = context.pluginWorkDirectoryURL.appending(path: "StoryModule.swift")
        return [
            .buildCommand(
                displayName: "Finding the stories of \(target.name)",
                executable: try context.tool(named: "StoryboxGenerator").url,
                arguments: ([output, root] + inputs).map(\.path), inputFiles: inputs, outputFiles: [output])
        ]
    }

    private func files(in folder: URL) -> [URL] {
        let found = FileManager.default.enumerator(
            at: folder, includingPropertiesForKeys: nil, options: .skipsHiddenFiles)
        return (found?.compactMap { $0 as? URL } ?? [])
            .filter {
                (try? $0.resolvingSymlinksInPath().resourceValues(forKeys: [.isRegularFileKey]).isRegularFile) == true
            }
            .sorted { $0.path < $1.path }
    }
}
