// A chain stops at the first nil, flattens its result, and can be assigned through.
struct Address {
    var lines: [String]
    var floor: Int?
}
struct Person {
    var address: Address?
    var greet: ((String) -> String)?
}
var person: Person? = Person(address: Address(lines: ["Main"], floor: nil))
print(person?.address?.lines[0].count as Any, person?.address?.floor as Any, person?.greet?("x") as Any)
person?.address?.floor = 2
person?.address?.floor? += 1
person?.address?.lines.append("Rear")
person?.greet = { "Hi " + $0 }
print(person?.address?.floor ?? 0, person?.address?.lines ?? [], person?.greet?("Al") ?? "")
print(person?.address?.lines.map { $0.count } as Any, (person?.address?.lines).map { $0.count } as Any)
person?.address = nil
print((person?.address?.floor = 1) == nil, person?.address?.lines.isEmpty == false)
var count: Int?
count? += 1
print(count as Any)
