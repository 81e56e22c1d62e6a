// A subclass of NSObject is equal by identity, unless it says otherwise.
import Foundation

class Plain: NSObject {
    let name: String
    init(name: String) {
        self.name = name
        super.init()
    }
}
final class Named: Plain {
    override func isEqual(_ object: Any?) -> Bool { (object as? Named)?.name == name }
    override var hash: Int { name.hashValue }
    override var description: String { "Named \(name)" }
}
final class Store: NSObject {
    static let shared = Store()
    var count = 0
    private override init() { super.init() }
}
let plain = Plain(name: "a")
print(
    plain == plain, plain == Plain(name: "a"), Named(name: "a") == Named(name: "a"),
    Named(name: "a") != Named(name: "b"))
print(Set([plain, plain, Plain(name: "a")]).count, Set([Named(name: "a"), Named(name: "a")]).count)
print(Named(name: "x"), [Named(name: "y")].contains(Named(name: "y")), Store.shared.count)
let cache = NSCache<NSString, Plain>()
cache.setObject(plain, forKey: "key")
print(cache.object(forKey: "key")?.name as Any, cache.object(forKey: "other" as NSString) == nil)
