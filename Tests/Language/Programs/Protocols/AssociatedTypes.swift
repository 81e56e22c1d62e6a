// Associated types are inferred from members, take defaults, and can be named in generic code.
protocol Store {
    associatedtype State
    associatedtype Action = String
    static var initial: State { get }
    func reduce(_ state: inout State, _ action: Action)
}
extension Store {
    func run(_ actions: Action...) -> State {
        var state = Self.initial
        for action in actions { reduce(&state, action) }
        return state
    }
    var stateName: String { "\(State.self)" }
}
struct Tally: Store {
    enum Action { case add(Double), halve }
    static let initial: Double = 0
    func reduce(_ state: inout Double, _ action: Action) {
        switch action {
        case .add(let amount): state += amount
        case .halve: state /= 2
        }
    }
}
struct Log: Store {
    typealias State = [String]
    static var initial: State { [] }
    func reduce(_ state: inout State, _ action: String) { state.insert(action, at: 0) }
}
print(Tally().run(.add(3), .halve), Log().run("a", "b"))
print(Tally().stateName, Log().stateName)
