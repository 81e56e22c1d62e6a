import FoundationEssentials
import StoryboxSupport
import Testing

/// A git repository in a temporary folder, with one commit on `main`.
package final class GitProject {
    package let root: FilePath = FilePath(FileManager.default.temporaryDirectory.path).appending(UUID().uuidString)

    package init(_ files: [String: String]) throws {
        try FileManager.default.createDirectory(atPath: root.description, withIntermediateDirectories: true)
        try write(files)
        try git("init", "--initial-branch=main")
        try commit()
    }

    deinit { try? FileManager.default.removeItem(atPath: root.description) }

    package func write(_ files: [String: String]) throws {
        for (name, text) in files { try DiskFiles().replace(root.appending(name), text: text) }
    }

    package func replace(_ old: String, with new: String, in name: String) throws {
        let text = try DiskFiles().text(of: root.appending(name))
        try #require(text.contains(old))
        try write([name: text.replacing(old, with: new)])
    }

    package func commit() throws {
        try git("add", "--all")
        try git("commit", "--allow-empty", "--message=Edit")
    }

    @discardableResult
    package func git(_ arguments: String...) throws -> String {
        let settings = ["user.name=Tests", "user.email=tests@example.com", "protocol.file.allow=always"]
        let command = ["/usr/bin/git", "-C", root.description] + settings.flatMap { ["-c", $0] } + arguments
        let (succeeded, output) = Subprocess.run(command)
        try #require(succeeded, "\(output)")
        return output
    }
}
