// A month's grid follows the calendar's first weekday and its locale's names.
import Foundation

var calendar = Calendar(identifier: .gregorian)
calendar.locale = Locale(identifier: "en_US")
calendar.timeZone = .gmt
calendar.firstWeekday = 2
let date = Date(timeIntervalSince1970: 1_707_900_000)
let month = calendar.dateInterval(of: .month, for: date)!
let days = calendar.range(of: .day, in: .month, for: date)!
print(calendar.monthSymbols[calendar.component(.month, from: date) - 1], month.start, month.end, days)
print(calendar.shortWeekdaySymbols, calendar.veryShortWeekdaySymbols.joined())
let blanks = (calendar.component(.weekday, from: month.start) - calendar.firstWeekday + 7) % 7
let cells = Array(repeating: "-", count: blanks) + days.map(String.init)
for start in stride(from: 0, to: cells.count, by: 7) { print(cells[start...].prefix(7).joined(separator: " ")) }
print(calendar.dateInterval(of: .weekOfYear, for: date)!.start, calendar.isDateInWeekend(date))
print(calendar.ordinality(of: .day, in: .year, for: date) as Any)
