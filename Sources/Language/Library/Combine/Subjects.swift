import StoryboxEvaluator

/// The publishers that a program sends values into.
enum Subjects: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                // Sends to several links, and tells one that comes too late how it ended.
                final class _Broadcast {
                    var links: [_Link] = []
                    var completion: Subscribers.Completion<Error>?

                    func add(_ link: _Link) {
                        if let completion { return link.complete(completion) }
                        links.append(link)
                        link.onEnd { self.links.removeAll { $0 === link } }
                    }

                    func send(_ value: Any) {
                        for link in links { link.send(value) }
                    }

                    func complete(_ completion: Subscribers.Completion<Error>) {
                        guard self.completion == nil else { return }
                        self.completion = completion
                        for link in links { link.complete(completion) }
                    }
                }

                protocol Subject<Output, Failure>: AnyObject, Publisher {}

                extension Subject {
                    func send() { send(()) }
                }

                final class PassthroughSubject<Output, Failure>: Subject {
                    let _broadcast = _Broadcast()

                    func _attach(_ link: _Link) { _broadcast.add(link) }
                    func send(completion: Subscribers.Completion<Failure>) { _broadcast.complete(completion) }

                    func send(_ value: Output) {
                        _announceChange()
                        _broadcast.send(value)
                    }
                }

                final class CurrentValueSubject<Output, Failure>: Subject {
                    let _broadcast = _Broadcast()

                    var value: Output {
                        didSet { _broadcast.send(value) }
                    }

                    init(_ value: Output) { self.value = value }
                    func send(completion: Subscribers.Completion<Failure>) { _broadcast.complete(completion) }

                    func send(_ value: Output) {
                        if _broadcast.completion == nil { self.value = value }
                    }

                    func _attach(_ link: _Link) {
                        _broadcast.add(link)
                        link.send(value)
                    }
                }
                """)
        ]
    }
}
