import FoundationEssentials
import StoryboxProject
import StoryboxStory
import StoryboxSupport

/// All that the build plugin compiled into this executable.
package struct CompiledStories: Sendable {
    /// Each with the name of the function that it is, such as `story_OnTime`.
    package var stories: [(story: Story, function: String)] = []
    package var parts: SwiftParts = SwiftParts()
    /// What kept a story from being listed.
    package var problems: [Diagnostic] = []
    /// A hash of each Swift file as it was compiled, by its path from the project's root.
    package var sourceHashes: [String: UInt64] = [:]
    /// The bytes of each of the catalog's files in base64, by its path from the project's root.
    package var encodedFiles: [String: StaticString] = [:]

    package init() {}

    /// Whether every Swift file is as it was compiled. A story may use any of them, so one change outdates them all.
    package func isCurrent(in project: Project) -> Bool {
        sourceHashes.allSatisfy { path, hash in
            let file = project.root.appending(path)
            let found = project.reading(of: file) {
                FileHash(value: try? project.fileSystem.bytes(of: file).stableHash)
            }
            return found.value == hash
        }
    }

    /// Whether a file is worth reading for its `story_`, `element_` and `owner_` functions, of an app's thousands.
    package func mayHoldStories(_ path: String) -> Bool {
        sourceHashes[path] != nil || path.hasPrefix("Stories/") || path.hasSuffix("Stories.swift")
    }

    /// The files as they were when the executable was built. They are decoded only when no project is at hand.
    package var fileSystem: MemoryFiles {
        MemoryFiles(bytes: encodedFiles.mapValues { Array(Data(base64Encoded: $0.description) ?? Data()) })
    }
}

private struct FileHash {
    let value: UInt64?
}
