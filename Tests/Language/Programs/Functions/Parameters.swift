// Defaults are worked out on each call, and variadic parameters arrive as arrays.
var serial = 0
func nextSerial() -> Int {
    serial += 1
    return serial
}
func ticket(_ name: String = "guest", number: Int = nextSerial(), price: Double = 5) -> String {
    "\(name) \(number) \(price)"
}
func mean(_ values: Double...) -> Double? { values.isEmpty ? nil : values.reduce(0, +) / Double(values.count) }
func table(rows: String..., columns: Int..., in unit: String = "pt") { print(rows, columns, unit) }
func move(from start: Int, to end: Int, for reason: String) -> String { "\(end - start) \(reason)" }
print(ticket(), ticket("vip", price: 9), ticket(number: 0), ticket())
print(mean(1, 2, 4.5) as Any, mean() as Any)
table(rows: "a", "b", columns: 1, 2, 3)
table(in: "px")
print(move(from: 1, to: 4, for: "fun"))
