import StoryboxEvaluator

/// Task groups. One type serves for those that throw and those that discard.
enum TaskGroups: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                final class TaskGroup<Element>: AsyncSequence, AsyncIteratorProtocol {
                    var _running: [Int: Task<Void, Never>] = [:]
                    var _finished: [Result<Element, Error>] = []
                    var _count = 0
                    var _cancelsOnError = false
                    let _line = _WaitingLine()
                    var isCancelled = false

                    var isEmpty: Bool { _running.isEmpty && _finished.isEmpty }

                    func addTask(name: String? = nil, priority: TaskPriority? = nil, operation: () async throws -> Element) {
                        _count += 1
                        let number = _count
                        let task = Task<Void, Never> {
                            do {
                                self._finished.append(.success(try await operation()))
                            } catch {
                                self._finished.append(.failure(error))
                                if self._cancelsOnError { self.cancelAll() }
                            }
                            self._running[number] = nil
                            self._line.wakeAll()
                        }
                        _running[number] = task
                        if isCancelled { task.cancel() }
                    }

                    func addTaskUnlessCancelled(
                        name: String? = nil, priority: TaskPriority? = nil, operation: () async throws -> Element
                    ) -> Bool {
                        if !isCancelled { addTask(operation: operation) }
                        return !isCancelled
                    }

                    func nextResult() async -> Result<Element, Error>? {
                        while _finished.isEmpty && !_running.isEmpty { _line.wait() }
                        return _finished.isEmpty ? nil : _finished.removeFirst()
                    }

                    func next() async throws -> Element? {
                        guard let result = await nextResult() else { return nil }
                        return Optional.some(try result.get())
                    }

                    func waitForAll() async throws {
                        _waitForChildren()
                        let results = _finished
                        _finished = []
                        for case .failure(let error) in results { throw error }
                    }

                    func cancelAll() {
                        isCancelled = true
                        for (_, task) in _running { task.cancel() }
                    }

                    func makeAsyncIterator() -> TaskGroup<Element> { self }

                    func _waitForChildren() {
                        while !_running.isEmpty { _line.wait() }
                    }

                    func _run<R>(_ body: (inout TaskGroup<Element>) async throws -> R) async throws -> R {
                        var group = self
                        return try await withTaskCancellationHandler {
                            defer { self._waitForChildren() }
                            do {
                                let result = try await body(&group)
                                if self._cancelsOnError { try await self.waitForAll() }
                                return result
                            } catch {
                                self.cancelAll()
                                throw error
                            }
                        } onCancel: {
                            self.cancelAll()
                        }
                    }
                }

                typealias ThrowingTaskGroup<Element, Failure> = TaskGroup<Element>
                typealias DiscardingTaskGroup = TaskGroup<Void>
                typealias ThrowingDiscardingTaskGroup<Failure> = TaskGroup<Void>

                func withTaskGroup<Child, R>(
                    of type: Child.Type? = nil, returning: R.Type? = nil, body: (inout TaskGroup<Child>) async throws -> R
                ) async throws -> R {
                    try await TaskGroup<Child>()._run(body)
                }

                func withThrowingTaskGroup<Child, R>(
                    of type: Child.Type? = nil, returning: R.Type? = nil, body: (inout TaskGroup<Child>) async throws -> R
                ) async throws -> R {
                    try await TaskGroup<Child>()._run(body)
                }

                func withDiscardingTaskGroup<R>(returning: R.Type? = nil, body: (inout TaskGroup<Void>) async -> R) async -> R {
                    await withThrowingDiscardingTaskGroup(body: body)
                }

                func withThrowingDiscardingTaskGroup<R>(
                    returning: R.Type? = nil, body: (inout TaskGroup<Void>) async throws -> R
                ) async throws -> R {
                    let group = TaskGroup<Void>()
                    group._cancelsOnError = true
                    return try await group._run(body)
                }
                """)
        ]
    }
}
