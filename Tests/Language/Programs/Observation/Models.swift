// An observable class keeps a plain class's defaults, observers and reference semantics.
import Observation

@Observable
final class Cart {
    struct Line {
        var name: String
        var price: Double
    }
    var lines: [Line] = [] {
        didSet { print("lines:", lines.count) }
    }
    var coupon: String?
    private(set) var owner: String
    @ObservationIgnored var reads = 0
    var total: Double { lines.map(\.price).reduce(0, +) * (coupon == nil ? 1 : 0.5) }
    init(owner: String) { self.owner = owner }
}
let cart = Cart(owner: "Al")
let alias = cart
alias.lines.append(.init(name: "tea", price: 3))
alias.lines[0].price += 2
cart.reads += 1
print(cart.total, cart.owner, alias.reads)
cart[keyPath: \.coupon] = "half"
print(alias.total, alias.coupon as Any)
