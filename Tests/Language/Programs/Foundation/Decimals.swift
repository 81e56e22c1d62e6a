// Decimal arithmetic is exact in base ten.
import Foundation

let price = Decimal(string: "19.99")!
let quantity: Decimal = 3
print(price * quantity, price + 1, price - 20, price / 4, -price)
print(
    Decimal(string: "0.1")! + Decimal(string: "0.2")! == Decimal(string: "0.3")!, price > 19,
    Decimal(string: "x") == nil)
print([price, 5, 0.5].reduce(0, +), Decimal(12) / 8, pow(quantity, 3), abs(1 - price), Decimal.zero.isZero)
var tax = price * Decimal(string: "0.075")!
var rounded = Decimal()
NSDecimalRound(&rounded, &tax, 2, .plain)
print(tax, rounded, NSDecimalNumber(decimal: rounded).doubleValue)
print(price.formatted(.currency(code: "USD").locale(Locale(identifier: "en_US"))))
