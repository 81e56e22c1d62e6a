// A calendar turns components into a date and back, in its own time zone.
import Foundation

var calendar = Calendar(identifier: .gregorian)
calendar.timeZone = TimeZone(identifier: "Asia/Tokyo")!
let date = calendar.date(from: DateComponents(year: 2024, month: 3, day: 1, hour: 7, minute: 5))!
print(date, calendar.component(.weekday, from: date), calendar.component(.hour, from: date))
calendar.timeZone = .gmt
let parts = calendar.dateComponents([.year, .month, .day], from: date)
print(parts.year as Any, parts.month as Any, parts.day as Any, parts.hour as Any)
var built = DateComponents()
built.year = 2023
built.month = 14
built.day = 31
print(calendar.date(from: built) as Any, built.isValidDate(in: calendar))
built.calendar = calendar
built.month = 1
print(built.date as Any, calendar.startOfDay(for: date))
print(calendar.date(bySettingHour: 9, minute: 30, second: 0, of: date) as Any)
