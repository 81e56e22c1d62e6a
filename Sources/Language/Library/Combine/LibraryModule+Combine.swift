import StoryboxEvaluator

extension LibraryModule {
    /// Combine. It needs `concurrency` beside it.
    package static var combine: [LibraryModule] {
        let parts: [any LibraryPart.Type] = [PublisherProtocols.self, Subjects.self, ObservableObjects.self]
        return [LibraryModule("Combine", parts: parts)]
    }
}
