// A hand-written RawRepresentable gets equality and hashing from its raw value.
struct Route: RawRepresentable, Hashable {
    let rawValue: String
    static let home = Route(rawValue: "home")
    static let settings = Self(rawValue: "settings")
}
enum Status: RawRepresentable {
    case ok
    case other(Int)
    init(rawValue: Int) { self = rawValue == 200 ? .ok : .other(rawValue) }
    var rawValue: Int {
        switch self {
        case .ok: return 200
        case .other(let code): return code
        }
    }
}
func raw<Value: RawRepresentable>(_ values: [Value]) -> [Value.RawValue] { values.map(\.rawValue) }
let titles: [Route: String] = [.home: "Home"]
print(titles[Route(rawValue: "home")] ?? "", titles[.settings] ?? "untitled")
print(Status(rawValue: 404), Status.other(200) == .ok, raw([Status.ok, .other(1)]), raw([Route.home]))
switch Route(rawValue: "settings") {
case .home: print("home")
case .settings: print("settings")
default: print("unknown")
}
