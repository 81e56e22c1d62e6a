/// Notes what is done in a running story, so that a comment can lead back to the same state.
struct StepRecorder {
    static let mostSteps: Int = 60

    private var recorded: [ReplayStep] = []
    /// The args as the recorded steps leave them.
    private var args: [String: String] = [:]
    private var isOverfull = false

    /// Empty if there were too many, since only some of them would lead somewhere else.
    var steps: [ReplayStep] { isOverfull ? [] : recorded }

    /// - Parameters:
    ///   - before: The story's args before the step. Those that the user has changed meanwhile become steps too.
    ///   - after: Its args after the step.
    mutating func record(_ step: ReplayStep, before: [String: String], after: [String: String]) {
        guard !isOverfull else { return }
        for (name, value) in before.sorted(by: <) where args[name] != value {
            recorded.append(ReplayStep(.setArg, target: name, value: value))
        }
        args = after
        // Each letter gives a field its whole text, so only the last one counts.
        var step = step
        if step.kind == .type, recorded.last?.kind == .type, recorded.last?.target == step.target {
            step.controlName = recorded.removeLast().controlName
        }
        recorded.append(step)
        isOverfull = recorded.count > Self.mostSteps
    }
}
