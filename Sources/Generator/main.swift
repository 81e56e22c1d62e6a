// Run by the build plugin: StoryboxGenerator OUTPUT ROOT FILE...

import FoundationEssentials
import Glibc
import StoryboxDiscovery
import StoryboxSystem

let paths = CommandLine.arguments.dropFirst().map(FilePath.init)
guard paths.count >= 2 else { exit(2) }
let writer = ModuleWriter(root: paths[1], files: Array(paths.dropFirst(2)), in: DiskFiles())
for diagnostic in writer.diagnostics { print("\(paths[1])/\(diagnostic)") }
guard !writer.diagnostics.contains(where: { $0.severity == .error }) else { exit(1) }
try Data(writer.source.utf8).write(to: URL(filePath: paths[0].description))
