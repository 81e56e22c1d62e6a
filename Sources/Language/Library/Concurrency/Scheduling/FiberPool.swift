import StoryboxEvaluator
import StoryboxPlatform

/// The stacks that tasks run on. A task has one from its first turn until it ends.
final class FiberPool {
    private static let stackSize = 4 << 20
    private static let mostFibers = 1024

    /// The tasks that have started and not ended, in the order in which they started.
    private(set) var suspendedTasks: [EvaluatedTask] = []
    /// Most tasks end in their first turn, so one stack serves them all.
    private var spare: Fiber?

    /// Runs a task until it ends or is suspended.
    func resume(_ task: EvaluatedTask) throws {
        let fiber = try task.fiber ?? lendFiber(to: task)
        fiber.resume()
        guard fiber.isIdle else { return }
        task.fiber = nil
        spare = fiber
        if let position = suspendedTasks.lastIndex(where: { $0 === task }) { suspendedTasks.remove(at: position) }
    }

    private func lendFiber(to task: EvaluatedTask) throws -> Fiber {
        guard suspendedTasks.count < Self.mostFibers, let fiber = spare.take() ?? Fiber(stackSize: Self.stackSize)
        else {
            throw Interruption.trap(.unsupported("more than \(suspendedTasks.count) tasks are waiting at once"))
        }
        fiber.prepare(task.runOperation)
        task.fiber = fiber
        suspendedTasks.append(task)
        return fiber
    }
}
