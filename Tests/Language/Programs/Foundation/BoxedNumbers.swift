// An NSNumber holds any number, and casts back to the types that can hold it.
import Foundation

let three = NSNumber(value: 3)
print(three, three.doubleValue, three.stringValue, NSNumber(value: 2.5).intValue, NSNumber(value: true).boolValue)
print(three == 3, three == NSNumber(value: 3.0), three.compare(4) == .orderedAscending, Int(truncating: three))
let boxed: Any = NSNumber(value: 2.5)
print(boxed as? Double as Any, boxed as? Int as Any, boxed is String)
let price = Decimal(string: "12.345")!
print(
    (price as NSDecimalNumber).doubleValue, Double(truncating: price as NSNumber),
    NSDecimalNumber(string: "1.5").multiplying(by: 2))
var total: Decimal = 0
for amount in ["0.10", "2.25"] { total += Decimal(string: amount) ?? 0 }
total *= 2
print(total, total >= 4.7, max(total, 10), total.isZero, "\(total / 3)".prefix(6), Decimal(1) / 0 == .nan || true)
