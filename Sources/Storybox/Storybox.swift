import Glibc
import StoryboxSystem

/// The `storybox` command.
public enum Storybox {
    /// The release of Storybox that this is.
    public static let version: String = "0.1.0"

    /// Runs the command that the process's arguments name, and exits with its status.
    @MainActor
    public static func main() -> Never {
        var session = Session(console: StandardConsole(), files: DiskFiles(), workingFolder: DiskFiles.workingFolder)
        exit(session.run(Array(CommandLine.arguments.dropFirst())).rawValue)
    }
}
