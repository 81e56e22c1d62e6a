import StoryboxEvaluator

extension LibraryModule {
    /// Combine. It needs `concurrency` beside it.
    package static var combine: [LibraryModule] {
        let parts: [any LibraryPart.Type] = [
            PublisherProtocols.self, CustomSubscribers.self, Subjects.self, SourcePublishers.self,
            ObservableObjects.self, MappingOperators.self, CompletionOperators.self, CombiningOperators.self,
            SharingOperators.self, TimingOperators.self,
        ]
        return [LibraryModule("Combine", parts: parts)]
    }
}
