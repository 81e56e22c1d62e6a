// Bindings unwrap in sequence, and later conditions see the earlier names.
func total(_ price: String?, _ quantity: String?) -> String {
    guard let price, let amount = Double(price), amount > 0 else { return "no price" }
    if let quantity, var count = Int(quantity) {
        count = max(count, 1)
        return "\(amount * Double(count))"
    } else if quantity != nil {
        return "bad quantity"
    }
    return "\(amount)"
}
print(total("2.5", "4"), total("2.5", "0"), total("2.5", "x"), total("1", nil), total("-1", "1"), total(nil, nil))
var stack = [1, 2, 30, 4, 5]
while let top = stack.popLast(), top < 10 { print(top) }
print(stack)
let pair: (Int, String)? = (1, "one")
if let (number, word) = pair { print(number, word) }
if let ratio: Double = pair == nil ? nil : 1 { print(ratio) }
