// Sample data is generated, grouped by day and summarised.
import Foundation

struct Order: Identifiable, Hashable, Codable {
    var id = UUID()
    let placed: Date
    let total: Double
}
let calendar: Calendar = {
    var calendar = Calendar(identifier: .gregorian)
    calendar.timeZone = .init(secondsFromGMT: 3600) ?? .gmt
    calendar.locale = .init(identifier: "en_US")
    return calendar
}()
let base = try Date("2024-02-27T22:30:00Z", strategy: .iso8601)
let orders = (0..<5).map { Order(placed: base.advanced(by: Double($0) * 9 * 3600), total: Double($0 * $0) + 0.5) }
let days = Dictionary(grouping: orders) { calendar.dateComponents([.month, .day], from: $0.placed) }
for (day, orders) in days.sorted(by: { $0.value[0].placed < $1.value[0].placed }) {
    let total = orders.map(\.total).reduce(0, +)
    print(
        calendar.shortMonthSymbols[day.month! - 1], day.day!,
        total.formatted(.currency(code: "USD").locale(calendar.locale!)))
}
let span = DateInterval(start: orders.first!.placed, end: orders.last!.placed)
print(
    span.duration / 3600, orders.filter { (base..<base + 86_400).contains($0.placed) }.count,
    Set(orders.map(\.id)).count)
switch calendar.component(.hour, from: base) {
case 5..<12: print("Good morning")
case 12..<18: print("Good afternoon")
default: print("Good night")
}
