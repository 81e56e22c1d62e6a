import StoryboxEvaluator

/// Notifications. Only those that the program itself posts are ever delivered.
enum NotificationCenters: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct Notification", source: notification),
            NativeDeclaration("class NotificationCenter: NSObject", source: center),
        ]
    }

    static var globals: [NativeMember] { [NativeMember("typealias NSNotification = Notification")] }

    private static let notification = """
        struct Name: RawRepresentable, Hashable {
            let rawValue: String

            init(_ rawValue: String) { self.rawValue = rawValue }
            init(rawValue: String) { self.rawValue = rawValue }
        }

        var name: Name
        var object: Any?
        var userInfo: [AnyHashable: Any]?
        """

    private static let center = """
        private final class Observer: NSObject {
            weak var target: AnyObject?
            var name: Notification.Name?
            var isInterested: (Notification) -> Bool = { _ in false }
            var receive: (Notification) -> Void = { _ in }
        }

        static let `default` = NotificationCenter()
        private var observers: [Observer] = []

        func addObserver(
            forName name: Notification.Name?, object: Any?, queue: Any?, using receive: @escaping (Notification) -> Void
        ) -> any NSObjectProtocol {
            let observer = Observer()
            observer.isInterested = { (name == nil || $0.name == name) && (object == nil || $0.object === object) }
            observer.receive = receive
            observers.append(observer)
            return observer
        }
        func addObserver(_ target: AnyObject, selector: Selector, name: Notification.Name?, object: Any?) {
            _ = addObserver(forName: name, object: object, queue: nil) { [weak target] in
                _send(selector.description, to: target, $0)
            }
            observers.last?.target = target
            observers.last?.name = name
        }
        func removeObserver(_ observer: Any, name: Notification.Name? = nil, object: Any? = nil) {
            observers.removeAll { $0 === observer || ($0.target === observer && (name == nil || $0.name == name)) }
        }
        func post(_ notification: Notification) {
            for observer in observers where observer.isInterested(notification) { observer.receive(notification) }
        }
        func post(name: Notification.Name, object: Any?, userInfo: [AnyHashable: Any]? = nil) {
            post(Notification(name: name, object: object, userInfo: userInfo))
        }
        """
}
