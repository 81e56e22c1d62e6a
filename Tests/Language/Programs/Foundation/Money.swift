// Prices are added, rounded and shown.
import Foundation

struct Money: Comparable, Hashable, Codable {
    var amount: Decimal
    var code = "USD"
    static func < (lhs: Money, rhs: Money) -> Bool { lhs.amount < rhs.amount }
    static func + (lhs: Money, rhs: Money) -> Money { Money(amount: lhs.amount + rhs.amount) }
    var text: String { amount.formatted(.currency(code: code).locale(Locale(identifier: "en_US"))) }
}
extension Decimal {
    func rounded(_ scale: Int, _ mode: NSDecimalNumber.RoundingMode = .plain) -> Decimal {
        var result = Decimal()
        var value = self
        NSDecimalRound(&result, &value, scale, mode)
        return result
    }
}
let items = [(price: Decimal(4.5), count: 3), (price: 12, count: 1)]
let total = items.map { Money(amount: $0.price * Decimal($0.count)) }.reduce(Money(amount: .zero), +)
print(total.text, total.amount / 100, [total, Money(amount: 1)].min()!.text, Set([total, total]).count)
let odd = Decimal(string: "-2.345")!
print(
    odd.rounded(2), odd.rounded(2, .bankers), odd.rounded(1, .down), odd.rounded(0, .up), odd.magnitude,
    odd.sign == .minus)
let formatter = NumberFormatter()
formatter.locale = Locale(identifier: "en_GB")
formatter.numberStyle = .currency
print(
    formatter.string(from: total.amount as NSDecimalNumber) ?? "", formatter.string(for: total.amount) ?? "",
    formatter.currencySymbol ?? "")
print(
    Decimal(sign: .plus, exponent: -2, significand: 1234), NSDecimalNumber(decimal: odd).intValue,
    odd < 0 ? "negative" : "positive")
