extension View {
    /// Starts a task when the view appears, and cancels it when the view goes.
    ///
    /// A compiled story runs the task until it first has to wait, and says so if it does. An evaluated one runs it on
    /// the story's clock.
    public func task(priority: TaskPriority = .userInitiated, _ action: @escaping @MainActor () async -> Void)
        -> some View
    {
        task(id: 0, priority: priority, action)
    }

    /// Starts a task when the view appears, and again whenever `id` changes.
    public func task(
        id: some Equatable, priority: TaskPriority = .userInitiated, _ action: @escaping @MainActor () async -> Void
    ) -> some View {
        Primitive { outer in
            let context = outer.child("task")
            let waiting = context.kept("waiting") { Kept<Task<Void, Never>?>(nil) }
            if waiting.value != nil {
                let reason =
                    "a compiled task cannot wait on the story's clock, so the story is drawn as it was until then"
                context.session.story.build.unknowns.append(context.unknown(".task", because: reason))
            }
            let view = lasting(id: id, start: { waiting.value = Self.start(action) }, end: { waiting.value?.cancel() })
            return context.nodes(of: view)
        }
    }

    /// Nil if the action has finished without waiting.
    private static func start(_ action: @escaping @MainActor () async -> Void) -> Task<Void, Never>? {
        let isFinished = Kept(false)
        let work: @MainActor () async -> Void = {
            await action()
            isFinished.value = true
        }
        #if compiler(>=6.2)
            let task = Task.immediate(operation: work)
        #else
            let task = Task(operation: work)
        #endif
        return isFinished.value ? nil : task
    }
}
