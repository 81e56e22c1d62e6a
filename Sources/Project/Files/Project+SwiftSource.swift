import StoryboxSupport

extension Project {
    private struct SourcePresence {
        let hasSome: Bool
    }

    /// Whether there is any code that could run.
    package var hasSwiftSource: Bool {
        index(SourcePresence.self) { SourcePresence(hasSome: files.contains { $0.fileExtension == "swift" }) }.hasSome
    }
}
