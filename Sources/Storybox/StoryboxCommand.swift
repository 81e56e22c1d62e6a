import Glibc
@_exported import StoryboxScreens
@_exported import StoryboxStore
import StoryboxSystem
@_exported import StoryboxUI

/// The `storybox` command, for an executable that has stories of its own.
public enum StoryboxCommand {
    /// The release of Storybox that this is.
    static let version: String = "0.1.0"

    /// Runs the command that the process's arguments name, and exits with its status.
    @MainActor
    public static func main(_ module: StoryModule) -> Never {
        keepFreedMemory()
        var session = Session(
            console: StandardConsole(), files: DiskFiles(), workingFolder: DiskFiles.workingFolder, module: module)
        exit(session.run(Array(CommandLine.arguments.dropFirst())).rawValue)
    }
}
