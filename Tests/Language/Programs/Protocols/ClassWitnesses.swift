// A subclass replaces a protocol's default only if its superclass declared the member itself.
protocol Titled {
    func title() -> String
}
extension Titled {
    func title() -> String { "default" }
}
class Silent: Titled {}
final class SilentChild: Silent {
    func title() -> String { "silent child" }
}
class Spoken: Titled {
    func title() -> String { "spoken" }
}
final class SpokenChild: Spoken {
    override func title() -> String { "spoken child" }
}
extension Titled where Self: Spoken {
    func twice() -> String { title() + " " + title() }
}
let all: [Titled] = [Silent(), SilentChild(), Spoken(), SpokenChild()]
print(all.map { $0.title() })
print(SilentChild().title(), "|", SpokenChild().twice())
