// A container resolves by the type that is expected, even a protocol.
protocol Service: AnyObject {
    init()
    var name: String { get }
}
protocol Logger { func log(_ s: @autoclosure () -> String) }
extension Logger where Self == Console {
    static var console: Console { Console() }
    static func prefixed(_ p: String) -> Self { Console(prefix: p) }
}
struct Console: Logger {
    var prefix = ">"
    func log(_ s: @autoclosure () -> String) { print(prefix, s()) }
}
final class Container {
    nonisolated(unsafe) static let shared = Container()
    private var makers: [String: () -> Any] = [:]
    private init() {}
    func register<T>(_ t: T.Type = T.self, _ f: @escaping () -> T) { makers[String(describing: t)] = f }
    func resolve<T>() -> T? { makers["\(T.self)"]?() as? T }
}
@propertyWrapper struct Injected<T> {
    private lazy var v: T = Container.shared.resolve()!
    init() {}
    var wrappedValue: T {
        mutating get { v }
        set { v = newValue }
    }
}
@propertyWrapper final class Stored<T> {
    nonisolated(unsafe) static var label: String { "stored \(T.self)" }
    let key: String, fallback: T
    var box: T?
    init(wrappedValue: T, _ key: String) {
        self.key = key
        fallback = wrappedValue
    }
    convenience init(_ key: String) where T: ExpressibleByNilLiteral { self.init(wrappedValue: nil, key) }
    var wrappedValue: T {
        get { box ?? fallback }
        set { box = newValue }
    }
    var projectedValue: Stored { self }
}
final class Api: Service {
    let name = "api"
    init() { print("made") }
}
Container.shared.register { Api() }
Container.shared.register((any Logger).self) { .prefixed("#") }
final class Model {
    @Injected var api: Api
    @Injected var logger: any Logger
    @Stored("k") var volume = 0.5
    @Stored("u") var user: String?
    func run() {
        logger.log(api.name + api.name)
        volume = 1
        print(volume, $volume.key, user as Any, _user.key, type(of: $volume).label)
    }
}
Model().run()
func use(_ l: some Logger = .console) { l.log("x") }
use()
use(.prefixed("!"))
func make<S: Service>(_: S.Type) -> some Service { S() }
print(make(Api.self).name, (Container.shared.resolve() as Int?) == nil)
