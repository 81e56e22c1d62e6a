internal import StoryboxProcess

/// Runs a function on a stack of its own, so that the function can stop half way and go on later.
///
/// It runs on the thread that resumes it, which must be the same one until the function has returned. A fiber that is
/// freed while it is suspended leaks whatever its function holds.
package final class Fiber {
    private let handle: OpaquePointer
    /// Nil once it has returned.
    private var body: (() -> Void)?

    /// Fails if there is no memory for the stack. Only the part of it that gets used takes any.
    package init?(stackSize: Int) {
        guard let handle = sb_fiber_create(stackSize) else { return nil }
        self.handle = handle
    }

    deinit { sb_fiber_destroy(handle) }

    /// Whether it has no function to go on with, and so can be given another.
    package var isIdle: Bool { body == nil }

    /// Gives an idle fiber the function that `resume` starts.
    package func prepare(_ body: @escaping () -> Void) {
        self.body = body
        let entry: @convention(c) (UnsafeMutableRawPointer?) -> Void = { address in
            guard let address else { return }
            Unmanaged<Fiber>.fromOpaque(address).takeUnretainedValue().runBody()
        }
        sb_fiber_prepare(handle, entry, Unmanaged.passUnretained(self).toOpaque())
    }

    /// Runs the function until it returns or calls `suspend`.
    package func resume() {
        guard !isIdle else { return }
        withExtendedLifetime(self) { sb_fiber_resume(handle) }
    }

    /// Goes back to the caller of `resume`. Only the fiber's own function may call it.
    package func suspend() { sb_fiber_suspend(handle) }

    private func runBody() {
        guard let body else { return }
        body()
        self.body = nil
    }
}
