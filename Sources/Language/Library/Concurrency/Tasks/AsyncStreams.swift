import StoryboxEvaluator

/// `AsyncStream`, which serves as `AsyncThrowingStream` too.
enum AsyncStreams: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                struct AsyncStream<Element>: AsyncSequence, AsyncIteratorProtocol {
                    typealias Continuation = _StreamContinuation<Element>
                    typealias Iterator = AsyncStream<Element>
                    typealias AsyncIterator = AsyncStream<Element>

                    let _next: () async throws -> Element?

                    init(
                        _ elementType: Element.Type? = nil, bufferingPolicy: Continuation.BufferingPolicy = .unbounded,
                        _ build: (Continuation) -> Void
                    ) {
                        let continuation = _StreamContinuation<Element>(_policy: bufferingPolicy)
                        let reader = _StreamReader(continuation)
                        _next = { try await reader.continuation._next() }
                        build(continuation)
                    }

                    init(unfolding produce: () async throws -> Element?, onCancel: (() -> Void)? = nil) {
                        var hasEnded = false
                        _next = {
                            if !hasEnded, !Task.isCancelled, let element = try await produce() { return .some(element) }
                            if !hasEnded, Task.isCancelled { onCancel?() }
                            hasEnded = true
                            return nil
                        }
                    }

                    static func makeStream<T>(
                        of elementType: T.Type? = nil, throwing: Any? = nil,
                        bufferingPolicy: Continuation.BufferingPolicy = .unbounded
                    ) -> (stream: AsyncStream<Element>, continuation: Continuation) {
                        var made: Continuation?
                        let stream = AsyncStream<Element>(bufferingPolicy: bufferingPolicy, { made = $0 })
                        return (stream, made!)
                    }

                    func makeAsyncIterator() -> AsyncStream<Element> { self }
                    func next() async throws -> Element? { try await _next() }
                }

                typealias AsyncThrowingStream<Element, Failure> = AsyncStream<Element>

                // Only the stream holds it, so it is freed when nothing can read any more.
                final class _StreamReader {
                    let continuation: _StreamContinuation<_>

                    init(_ continuation: _StreamContinuation<_>) { self.continuation = continuation }
                    deinit { continuation._end(.cancelled) }
                }

                final class _StreamContinuation<Element> {
                    enum BufferingPolicy { case unbounded, bufferingOldest(Int), bufferingNewest(Int) }
                    enum YieldResult { case enqueued(remaining: Int), dropped(Element), terminated }
                    enum Termination: Hashable { case finished, cancelled }

                    let _policy: BufferingPolicy
                    let _line = _WaitingLine()
                    var _buffer: [Element] = []
                    var _readers = 0
                    var _error: Error?
                    var _hasEnded = false
                    var onTermination: ((Termination) -> Void)?

                    init(_policy: BufferingPolicy) { self._policy = _policy }

                    func yield(_ value: Element) -> YieldResult {
                        guard !_hasEnded else { return .terminated }
                        _buffer.append(value)
                        _line.wakeAll()
                        // A reader that is waiting takes its element at once, so that one needs no room.
                        let count = Swift.max(0, _buffer.count - _readers)
                        switch _policy {
                        case .unbounded:
                            return .enqueued(remaining: Int.max)
                        case .bufferingOldest(let limit):
                            guard count > limit else { return .enqueued(remaining: limit - count) }
                            return .dropped(_buffer.removeLast())
                        case .bufferingNewest(let limit):
                            guard count > limit else { return .enqueued(remaining: limit - count) }
                            return .dropped(_buffer.remove(at: _readers))
                        }
                    }

                    func yield() -> YieldResult { self.yield(()) }

                    func yield(with result: Result<Element, Error>) -> YieldResult {
                        do { return self.yield(try result.get()) } catch { finish(throwing: error) }
                        return .terminated
                    }

                    func finish(throwing error: Error? = nil) {
                        if !_hasEnded { _error = error }
                        _end(.finished)
                    }

                    func _end(_ termination: Termination) {
                        let handler = onTermination
                        onTermination = nil
                        _hasEnded = true
                        handler?(termination)
                        _line.wakeAll()
                    }

                    func _next() async throws -> Element? {
                        _readers += 1
                        withTaskCancellationHandler {
                            while self._buffer.isEmpty && !self._hasEnded { self._line.wait() }
                        } onCancel: {
                            self._end(.cancelled)
                        }
                        _readers -= 1
                        if !_buffer.isEmpty { return .some(_buffer.removeFirst()) }
                        guard let error = _error else { return nil }
                        _error = nil
                        throw error
                    }
                }
                """)
        ]
    }
}
