import StoryboxEvaluator

/// `ObservableObject` and `@Published`.
enum ObservableObjects: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("protocol ObservableObject: AnyObject") {
                [
                    NativeMember("typealias ObjectWillChangePublisher = ObservableObjectPublisher"),
                    NativeMember("var objectWillChange: ObservableObjectPublisher") { call in
                        guard case .object(let object) = call.receiver else {
                            throw call.receiver.mismatch(expected: "an object")
                        }
                        let changes = call.interpreter.service(ObservedChanges.self)
                        return try changes.publisher(of: object, in: call.interpreter, at: call.site)
                    },
                ]
            }
        ]
    }

    static var globals: [NativeMember] {
        [
            NativeMember("func _announceChange()") { call in
                call.interpreter.service(ObservedChanges.self).willChange()
                return .void
            },
            NativeMember(
                """
                typealias ObservableObjectPublisher = PassthroughSubject<Void, Never>

                @propertyWrapper final class Published<Value> {
                    typealias Publisher = _PublishedValues<Value>

                    var _ownerWillChange: ObservableObjectPublisher?
                    var _subject: CurrentValueSubject<Value, Never>?
                    var _feeds: [AnyCancellable] = []

                    var wrappedValue: Value {
                        willSet {
                            if let owner = _ownerWillChange { owner.send(()) } else { _announceChange() }
                            _subject?.send(newValue)
                        }
                    }

                    init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
                    init(initialValue: Value) { wrappedValue = initialValue }

                    var projectedValue: _PublishedValues<Value> {
                        let subject = _subject ?? CurrentValueSubject<Value, Never>(wrappedValue)
                        _subject = subject
                        return _PublishedValues<Value>(_property: self, _subject: subject)
                    }
                }

                struct _PublishedValues<Output>: Publisher {
                    typealias Failure = Never

                    weak var _property: Published<Output>?
                    let _subject: CurrentValueSubject<Output, Never>

                    func _attach(_ link: _Link) { _subject._attach(link) }
                }

                extension Publisher {
                    func assign(to published: inout _PublishedValues<Output>) {
                        let target = published
                        let feed = sink(receiveValue: { value in target._property?.wrappedValue = value })
                        target._property?._feeds.append(feed)
                    }
                }
                """),
        ]
    }
}
