// The extensions that apps give Date work through a calendar.
import Foundation

var calendar = Calendar(identifier: .gregorian)
calendar.timeZone = TimeZone(identifier: "Europe/Berlin")!
extension Date {
    var startOfMonth: Date { calendar.date(from: calendar.dateComponents([.year, .month], from: self))! }
    var endOfMonth: Date { calendar.date(byAdding: DateComponents(month: 1, second: -1), to: startOfMonth)! }
    var startOfWeek: Date {
        calendar.date(from: calendar.dateComponents([.yearForWeekOfYear, .weekOfYear], from: self))!
    }
    func adding(_ value: Int, _ unit: Calendar.Component) -> Date {
        calendar.date(byAdding: unit, value: value, to: self) ?? self
    }
    func days(to other: Date) -> Int { calendar.dateComponents([.day], from: self, to: other).day ?? 0 }
    static func - (lhs: Date, rhs: Date) -> TimeInterval { lhs.timeIntervalSince(rhs) }
}
let date = Date(timeIntervalSince1970: 1_711_800_000)
print(date.startOfMonth, date.endOfMonth, date.startOfWeek)
print(date.adding(1, .day), date.adding(24, .hour), date.adding(-2, .weekOfYear), date.adding(1, .day) - date)
print(date.days(to: date.adding(1, .year)), calendar.component(.weekOfYear, from: date))
print(
    calendar.date(bySetting: .hour, value: 20, of: date)!,
    calendar.compare(date, to: date + 60, toGranularity: .day).rawValue)
let gap = calendar.dateComponents([.hour, .minute], from: date, to: date + 90_000)
print(gap.hour!, gap.minute!)
var mondays: [Date] = []
calendar.enumerateDates(startingAfter: date, matching: DateComponents(hour: 0, weekday: 2), matchingPolicy: .nextTime) {
    found, _, stop in
    mondays.append(found!)
    stop = mondays.count == 2
}
print(mondays, Array(stride(from: date, to: date + 7200, by: 3600)))
print(Dictionary(grouping: [date, date + 60, date + 86_400]) { calendar.startOfDay(for: $0) }.count)
print(calendar.date(from: DateComponents(year: 2024, month: 3, day: 31, hour: 2, minute: 30))!)
