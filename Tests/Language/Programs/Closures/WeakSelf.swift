// A closure keeps self alive unless it captures it weakly.
final class Loader {
    let name: String
    init(_ name: String) { self.name = name }
    deinit { print(name, "gone") }
    func weakly() -> () -> String {
        { [weak self] in
            guard let self else { return "nobody" }
            return name
        }
    }
    func strongly() -> () -> String { { [self] in name } }
}
var loader: Loader? = Loader("weak")
var callback = loader?.weakly()
print(callback?() ?? "")
loader = nil
print(callback?() ?? "")
loader = Loader("strong")
callback = loader?.strongly()
loader = nil
print(callback?() ?? "")
callback = nil
print("end")
