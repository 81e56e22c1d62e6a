// An observer hears the notifications of its name and its sender, until it is removed.
import Foundation

extension Notification.Name {
    static let didSave = Notification.Name("didSave")
}
final class Sender {}
let sender = Sender()
let center = NotificationCenter()
let all = center.addObserver(forName: .didSave, object: nil, queue: nil) { note in
    print("any", note.name.rawValue, note.userInfo?["count"] as? Int ?? 0)
}
center.post(name: .didSave, object: nil, userInfo: ["count": 2])
center.post(name: Notification.Name("other"), object: nil)
center.removeObserver(all)
let own = center.addObserver(forName: .didSave, object: sender, queue: nil) { print("own", $0.object is Sender) }
center.post(name: .didSave, object: Sender())
center.post(Notification(name: .didSave, object: sender))
center.removeObserver(own)
