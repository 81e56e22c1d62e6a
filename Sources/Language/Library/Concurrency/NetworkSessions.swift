import StoryboxEvaluator

/// `URLSession`. No request is ever answered, so a view that loads something stays in its loading state.
enum NetworkSessions: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                class URLSession {
                    static let shared = URLSession()

                    init(configuration: Any? = nil, delegate: Any? = nil, delegateQueue: OperationQueue? = nil) {}

                    func data(from url: Any, delegate: Any? = nil) async throws -> (Data, URLResponse) { try _wait() }
                    func data(for request: Any, delegate: Any? = nil) async throws -> (Data, URLResponse) { try _wait() }
                    func bytes(from url: Any, delegate: Any? = nil) async throws { try _wait() }
                    func bytes(for request: Any, delegate: Any? = nil) async throws { try _wait() }
                    func download(from url: Any, delegate: Any? = nil) async throws -> (URL, URLResponse) { try _wait() }
                    func download(for request: Any, delegate: Any? = nil) async throws -> (URL, URLResponse) { try _wait() }
                    func upload(for request: Any, from body: Any, delegate: Any? = nil) async throws { try _wait() }
                    func upload(for request: Any, fromFile: Any, delegate: Any? = nil) async throws { try _wait() }

                    func dataTask(with request: Any, completionHandler: ((Any, Any, Any) -> Void)? = nil) -> URLSessionTask {
                        URLSessionTask()
                    }

                    func downloadTask(with request: Any, completionHandler: ((Any, Any, Any) -> Void)? = nil) -> URLSessionTask {
                        URLSessionTask()
                    }

                    func invalidateAndCancel() {}
                    func finishTasksAndInvalidate() {}

                    func _wait() async throws -> Never {
                        _WaitingLine().waitUnlessCancelled()
                        throw CancellationError()
                    }
                }

                class URLSessionTask {
                    func resume() {}
                    func suspend() {}
                    func cancel() {}
                }

                typealias URLSessionDataTask = URLSessionTask
                typealias URLSessionDownloadTask = URLSessionTask
                """)
        ]
    }
}
