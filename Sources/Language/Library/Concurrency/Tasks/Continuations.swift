import StoryboxEvaluator

/// Turns a callback into an `await`.
enum Continuations: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                final class CheckedContinuation<T, E> {
                    var _result: Result<T, E>?
                    let _line = _WaitingLine()

                    func resume(with result: Result<T, E>) {
                        guard case .none = _result else { fatalError("a continuation was resumed more than once") }
                        _result = .some(result)
                        _line.wakeAll()
                    }

                    func resume(returning value: T) { resume(with: .success(value)) }
                    func resume(throwing error: E) { resume(with: .failure(error)) }
                    func resume() { resume(returning: ()) }

                    static func _wait(_ body: (CheckedContinuation<T, E>) -> Void) async throws -> T {
                        let continuation = CheckedContinuation<T, E>()
                        body(continuation)
                        if case .none = continuation._result { continuation._line.wait() }
                        return try continuation._result!.get()
                    }
                }

                typealias UnsafeContinuation<T, E> = CheckedContinuation<T, E>

                func withCheckedContinuation<T>(function: String = "", _ body: (CheckedContinuation<T, Never>) -> Void) -> T {
                    await CheckedContinuation<T, Never>._wait(body)
                }

                func withCheckedThrowingContinuation<T>(
                    function: String = "", _ body: (CheckedContinuation<T, Error>) -> Void
                ) async throws -> T {
                    try await CheckedContinuation<T, Error>._wait(body)
                }

                func withUnsafeContinuation<T>(_ body: (CheckedContinuation<T, Never>) -> Void) async -> T {
                    await withCheckedContinuation(body)
                }

                func withUnsafeThrowingContinuation<T>(_ body: (CheckedContinuation<T, Error>) -> Void) async throws -> T {
                    try await withCheckedThrowingContinuation(body)
                }
                """)
        ]
    }
}
