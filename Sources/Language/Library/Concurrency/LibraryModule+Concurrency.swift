import StoryboxEvaluator

extension LibraryModule {
    /// Tasks, clocks, dispatch queues and timers. They all run on the interpreter's `Scheduler`.
    package static var concurrency: [LibraryModule] {
        let taskParts: [any LibraryPart.Type] = [
            SchedulingPrimitives.self, Durations.self, Clocks.self, Tasks.self, TaskGroups.self, Continuations.self,
            AsyncSequences.self, AsyncStreams.self,
        ]
        let queueParts: [any LibraryPart.Type] = [
            DispatchTimes.self, DispatchQueues.self, SynchronizationTools.self, OperationQueues.self, Timers.self,
            NetworkSessions.self,
        ]
        return [
            LibraryModule("_Concurrency", otherNames: ["Swift"], parts: taskParts),
            LibraryModule("Dispatch", otherNames: ["Foundation", "Synchronization"], parts: queueParts),
        ]
    }
}
