import StoryboxPlatform

/// What one evaluation may use.
///
/// Steps are counted, so the same code always stops at the same place. Time and memory are sampled as a backstop, for
/// single steps that do much work, and to end an endless loop soon.
package struct Budget {
    /// The stack that is left for compiled code to run in, and to unwind in.
    static let stackReserve: UInt = 512 << 10
    /// Several times what a step takes in ordinary code. Code that keeps this pace is not stopped by the clock, since
    /// its picture would then depend on how busy the machine is.
    package static let slowestPace: Duration = .microseconds(5)
    /// A loop that goes round this often may be endless, and gets no more than `time` whatever its pace.
    private static let roundsOfLongLoop = 1000
    /// The largest `Value.size`.
    private static let largestValue = 32 << 20
    private static let stepsBetweenSamples = 4096
    /// A sample costs two calls into the kernel, and reading the wall clock costs none. So the clock is read often,
    /// and brings the sample forward if the steps are slow, as they are when each copies a large array.
    private static let stepsBetweenClockReadings = 32
    private static let timeBetweenSamples: Duration = .milliseconds(20)
    /// How many bytes of a string or an array count as one step towards the next sample.
    private static let bytesPerStep = 256

    package var steps: Int = 2_000_000
    package var bytes: Int = 192 << 20
    #if DEBUG
        package var time: Duration = .seconds(20)
    #else
        package var time: Duration = .milliseconds(750)
    #endif

    package private(set) var stepsTaken: Int = 0
    private var stepsToSample = Budget.stepsBetweenSamples
    private var hasLongLoop = false
    private var lastSampled: ContinuousClock.Instant?
    /// Read at the first sample, since most evaluations end before it.
    private var start: (time: Duration, memory: Int)?

    package init() {}

    package mutating func restart() {
        stepsTaken = 0
        stepsToSample = Self.stepsBetweenSamples
        hasLongLoop = false
        start = nil
        lastSampled = nil
    }

    /// Counts some steps, and checks that there is room for more.
    package mutating func spend(_ count: Int = 1) throws {
        stepsTaken += min(count, steps + 1)
        stepsToSample -= min(count, steps + 1)
        guard stepsTaken <= steps else { throw Interruption.trap(.tooManySteps) }
        guard ResourceUse.stackLeft > Self.stackReserve else { throw Interruption.trap(.tooDeep) }
        if stepsToSample <= 0 || (stepsTaken.isMultiple(of: Self.stepsBetweenClockReadings) && isSampleLate()) {
            try sample()
        }
    }

    /// - Parameter rounds: How often the loop has gone round so far.
    mutating func countRound(_ rounds: inout Int) {
        rounds += 1
        if rounds == Self.roundsOfLongLoop { hasLongLoop = true }
    }

    /// Checks, before it is made, that there is room for a value of `count` parts of `size` bytes each.
    package mutating func reserve(_ count: Int, bytesEach size: Int = MemoryLayout<Value>.stride) throws {
        let (total, overflow) = max(0, count).multipliedReportingOverflow(by: size)
        try Self.check(size: overflow ? .max : total)
        stepsToSample -= total / Self.bytesPerStep
        if stepsToSample <= 0 { try sample() }
    }

    /// Checks a value that has grown where it is.
    static func check(size: Int) throws {
        guard size <= largestValue else { throw Interruption.trap(.tooMuchMemory) }
    }

    private mutating func isSampleLate() -> Bool {
        let now = ContinuousClock.now
        let last = lastSampled ?? now
        lastSampled = last
        return now - last > Self.timeBetweenSamples
    }

    private mutating func sample() throws {
        lastSampled = .now
        let now = (time: ResourceUse.threadTime, memory: ResourceUse.threadMemory)
        let start = start ?? now
        self.start = start
        guard now.memory - start.memory <= bytes else { throw Interruption.trap(.tooMuchMemory) }
        let allowed = hasLongLoop ? time : max(time, Self.slowestPace * stepsTaken)
        guard now.time - start.time <= allowed else { throw Interruption.trap(.tooManySteps) }
        stepsToSample = Self.stepsBetweenSamples
    }
}
