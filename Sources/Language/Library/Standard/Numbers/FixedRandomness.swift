import StoryboxEvaluator

/// The random numbers of one run of a program. They are the same in every run, so a picture never varies.
package final class FixedRandomness: InterpreterService, RandomNumberGenerator {
    private var state: UInt64 = 0

    package init() {}

    /// Runs code with numbers of its own, which depend on the seed and on nothing that has run before.
    package func seeded<Result>(with seed: UInt64, _ body: () throws -> Result) rethrows -> Result {
        let outer = state
        state = seed
        defer { state = outer }
        return try body()
    }

    /// SplitMix64.
    package func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var mixed = state
        mixed = (mixed ^ (mixed >> 30)) &* 0xBF58_476D_1CE4_E5B9
        mixed = (mixed ^ (mixed >> 27)) &* 0x94D0_49BB_1331_11EB
        return mixed ^ (mixed >> 31)
    }
}
