// Objects are freed when their last reference goes, and in order.
final class Timer {
    var tick: (() -> Void)?
    deinit { print("timer gone") }
}
final class Screen {
    let name: String
    let timer = Timer()
    var count = 0
    weak var parent: Screen?
    var children: [Screen] = [] { didSet { children.forEach { $0.parent = self } } }
    init(_ name: String, leak: Bool = false) {
        self.name = name
        if leak {
            timer.tick = { self.count += 1 }
        } else {
            timer.tick = { [weak self] in
                guard let self else { return print("no self") }
                count += 1
                report()
            }
        }
    }
    private func report() { print(path, count) }
    var path: String { sequence(first: self, next: \.parent).map(\.name).reversed().joined(separator: "/") }
    deinit { print(name, "gone") }
}
var root: Screen? = Screen("root")
root?.children.append(Screen("child"))
let tick = root!.children[0].timer.tick!
tick()
root = nil
tick()
weak var leaked: Screen?
do {
    let s = Screen("leak", leak: true)
    leaked = s
}
print(leaked != nil)
leaked?.timer.tick = nil
print(leaked == nil)
struct WeakBox<T: AnyObject> { weak var value: T? }
var keep = [Screen("a"), Screen("b")]
let boxes = keep.map(WeakBox.init)
keep.removeFirst()
print(boxes.map { $0.value?.name ?? "-" })
func scope() -> Int {
    let t = Timer()
    t.tick = {}
    return 1
}
print(scope())
_ = Screen("temp")
print("done")
var x = 1
let byValue = { [x] in x }
let byRef = { x }
x = 2
print(byValue(), byRef())
