import StoryboxPlatform

/// A large stack for recursion to go on in. An evaluated call takes about a hundred times the stack of a compiled one,
/// so a thread's own would end a sound program within a thousand calls.
final class SpareStack {
    private static let size = 64 << 20

    /// It is made when it is first needed, and only the part that gets used takes any memory.
    private lazy var fiber = Fiber(stackSize: Self.size)

    /// Whether the stack that the caller is on is so nearly used up that a call should move.
    static var isNeeded: Bool { ResourceUse.stackLeft < 2 * Budget.stackReserve }

    /// If this stack is in use already, `body` runs where it is, until the budget stops it.
    func run(_ body: @escaping () throws -> Value) throws -> Value {
        guard let fiber, fiber.isIdle else { return try body() }
        var outcome: Result<Value, any Error> = .success(.void)
        fiber.prepare { outcome = Result(catching: body) }
        fiber.resume()
        return try outcome.get()
    }
}
