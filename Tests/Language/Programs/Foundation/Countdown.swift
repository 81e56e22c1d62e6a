// A countdown is split into calendar units, across a change of the clocks.
import Foundation

var calendar = Calendar(identifier: .gregorian)
calendar.timeZone = TimeZone(identifier: "America/Los_Angeles")!
func make(_ month: Int, _ day: Int, _ hour: Int = 0) -> Date {
    DateComponents(calendar: calendar, timeZone: calendar.timeZone, year: 2023, month: month, day: day, hour: hour)
        .date!
}
let left = calendar.dateComponents([.day, .hour, .minute], from: make(11, 3, 18), to: make(11, 6, 9))
print(left.day ?? 0, left.hour ?? 0, left.minute ?? 0, left.second as Any)
print(
    calendar.dateComponents([.weekOfYear], from: make(1, 1), to: make(3, 1)).weekOfYear!,
    calendar.component(.quarter, from: make(8, 1)))
print(
    calendar.dateInterval(of: .day, for: make(11, 5))!.duration / 3600,
    calendar.range(of: .day, in: .year, for: make(1, 1))!.count)
var parts = calendar.dateComponents([.year, .month, .day], from: make(12, 31, 23))
parts.day! += 1
print(
    calendar.date(from: parts)!, parts == DateComponents(year: 2023, month: 12, day: 32),
    calendar.date(make(1, 1), matchesComponents: DateComponents(weekday: 1)))
print(calendar.dateComponents(in: TimeZone(identifier: "Asia/Tokyo")!, from: make(6, 1)).hour!)
print(
    (0..<7).compactMap { calendar.date(byAdding: .day, value: $0, to: make(2, 26)) }.map {
        calendar.component(.day, from: $0)
    })
