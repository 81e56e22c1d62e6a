// Adding units respects the lengths of months and daylight saving.
import Foundation

var calendar = Calendar(identifier: .gregorian)
calendar.timeZone = TimeZone(identifier: "America/New_York")!
func day(_ year: Int, _ month: Int, _ day: Int) -> Date {
    calendar.date(from: .init(year: year, month: month, day: day, hour: 12))!
}
print(calendar.date(byAdding: .month, value: 1, to: day(2024, 1, 31))!)
print(calendar.date(byAdding: DateComponents(year: -1, day: 2), to: day(2024, 2, 29))!)
let saturday = day(2024, 3, 9)
let sunday = calendar.date(byAdding: .day, value: 1, to: saturday)!
print(sunday.timeIntervalSince(saturday) / 3600)
let age = calendar.dateComponents([.year, .month, .day], from: day(1990, 6, 15), to: saturday)
print(age.year!, age.month!, age.day!, calendar.dateComponents([.day], from: sunday, to: day(2024, 1, 1)).day!)
print(calendar.isDate(saturday, inSameDayAs: saturday + 3600), calendar.isDate(saturday, inSameDayAs: sunday))
print(calendar.isDate(saturday, equalTo: sunday, toGranularity: .month))
print(calendar.nextDate(after: saturday, matching: DateComponents(weekday: 2), matchingPolicy: .nextTime)!)
