// States are objects behind a protocol, and a literal dictionary maps an enum.
protocol State: AnyObject {
    func enter(_ m: Machine)
    func handle(_ e: Machine.Event) -> (any State)?
}
extension State { func enter(_ m: Machine) { m.trace.append("\(type(of: self))") } }
final class Machine {
    enum Event { case coin(Int), push, reset }
    var trace: [String] = []
    private(set) var state: any State = Locked() {
        willSet { trace.append("<") }
        didSet { state.enter(self) }
    }
    func send(_ es: Event...) {
        for e in es {
            if case .reset = e {
                state = Locked()
                continue
            }
            state = state.handle(e) ?? state
        }
    }
}
final class Locked: State {
    var paid = 0
    func handle(_ e: Machine.Event) -> (any State)? {
        guard case .coin(let n) = e else { return nil }
        paid += n
        return paid >= 2 ? Open(change: paid - 2) : nil
    }
}
final class Open: State {
    let change: Int
    init(change: Int) { self.change = change }
    func enter(_ m: Machine) { m.trace += ["open \(change)"] }
    func handle(_ e: Machine.Event) -> (any State)? { if case .push = e { Locked() } else { nil } }
}
let m = Machine()
m.send(.coin(1), .coin(4), .push, .reset)
print(m.trace, m.state is Locked, (m.state as? Locked)?.paid ?? -1)
enum Dir: Int, CaseIterable {
    case n, e, s, w
    static postfix func ++ (d: inout Dir) { d = Dir(rawValue: (d.rawValue + 1) % allCases.count)! }
    var step: (dx: Int, dy: Int) { [.n: (0, 1), .e: (1, 0), .s: (0, -1), .w: (-1, 0)][self]! }
}
postfix operator ++
var d = Dir.w
var p = (x: 0, y: 0)
for c in "FRFFRF" {
    if c == "R" {
        d++
    } else {
        p.x += d.step.dx
        p.y += d.step.dy
    }
}
print(d, p)
