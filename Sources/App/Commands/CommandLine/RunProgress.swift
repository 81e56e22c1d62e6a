/// A long run reports its progress about ten times, and a short one not at all.
struct RunProgress {
    /// Such as `checked`.
    let verb: String
    let storyCount: Int
    /// The fewest stories that are worth a report.
    var leastStep: Int = 100

    /// What to say when the count of finished stories has risen. Nil unless it has passed a step.
    func report(from earlier: Int, to done: Int) -> String? {
        let step = max(leastStep, storyCount / 10)
        guard done / step > earlier / step, done < storyCount else { return nil }
        return "\(verb) \(done) of \(storyCount) stories"
    }
}
