import StoryboxEvaluator

/// Operation queues. An operation has finished when its `start` returns.
enum OperationQueues: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                enum QualityOfService { case userInteractive, userInitiated, utility, background, `default` }

                class Operation {
                    let _completion = DispatchWorkItem {}
                    var name: String?
                    var completionBlock: (() -> Void)?
                    var qualityOfService = QualityOfService.default
                    var dependencies: [Operation] = []
                    var isCancelled = false
                    var isExecuting = false
                    var isFinished = false

                    init() {}
                    func main() {}
                    func cancel() { isCancelled = true }
                    func addDependency(_ operation: Operation) { dependencies.append(operation) }
                    func waitUntilFinished() { _completion.wait() }

                    func start() {
                        isExecuting = true
                        if !isCancelled { main() }
                        isExecuting = false
                        isFinished = true
                        completionBlock?()
                    }
                }

                class BlockOperation: Operation {
                    var executionBlocks: [() -> Void] = []

                    init() {}
                    init(block: () -> Void) { executionBlocks = [block] }
                    func addExecutionBlock(_ block: () -> Void) { executionBlocks.append(block) }

                    override func main() {
                        for block in executionBlocks { block() }
                    }
                }

                class OperationQueue {
                    static let main = OperationQueue()
                    static var current: OperationQueue? { main }

                    let _turnstile = _Turnstile()
                    var name: String?
                    var qualityOfService = QualityOfService.default
                    var maxConcurrentOperationCount = -1
                    var operations: [Operation] = []

                    var operationCount: Int { operations.count }

                    func addOperation(_ block: () -> Void) { addOperation(BlockOperation(block: block)) }

                    func addOperation(_ operation: Operation) {
                        operations.append(operation)
                        _enqueue {
                            for dependency in operation.dependencies { dependency.waitUntilFinished() }
                            if self.maxConcurrentOperationCount == 1 {
                                self._turnstile.pass { operation.start() }
                            } else {
                                operation.start()
                            }
                            self.operations.removeAll { $0 === operation }
                            operation._completion.perform()
                        }
                    }

                    func addOperations(_ added: [Operation], waitUntilFinished: Bool) {
                        for operation in added { addOperation(operation) }
                        for operation in added where waitUntilFinished { operation.waitUntilFinished() }
                    }

                    func cancelAllOperations() {
                        for operation in operations { operation.cancel() }
                    }

                    func waitUntilAllOperationsAreFinished() {
                        while let operation = operations.first { operation.waitUntilFinished() }
                    }
                }
                """)
        ]
    }
}
