// Lengths of time are split up and padded by hand.
import Foundation

extension TimeInterval {
    static let minute: TimeInterval = 60
    static func hours(_ count: Int) -> Self { Double(count) * 60 * minute }
    var clock: String {
        let (minutes, seconds) = Int(rounded()).quotientAndRemainder(dividingBy: 60)
        return String(format: "%d:%02d", minutes, seconds)
    }
}
extension Int {
    var days: DateComponents { DateComponents(day: self) }
    var abbreviated: String {
        guard self >= 1000 else { return "\(self)" }
        let power = Int(log10(Double(self)) / 3)
        return String(format: "%.1f%@", Double(self) / pow(1000, Double(power)), ["K", "M"][power - 1])
    }
}
var calendar = Calendar(identifier: .iso8601)
calendar.timeZone = TimeZone(identifier: "UTC")!
let start = Date(timeIntervalSince1970: 0).addingTimeInterval(.hours(30))
print(TimeInterval(125.6).clock, (3 * .minute as TimeInterval).clock, start, 1_530_000.abbreviated, 999.abbreviated)
print(
    calendar.date(byAdding: 3.days, to: start)!, calendar.firstWeekday,
    calendar.dateInterval(of: .weekOfMonth, for: start)!.start)
var weekStart = Date()
var length: TimeInterval = 0
print(calendar.dateInterval(of: .weekOfYear, start: &weekStart, interval: &length, for: start), weekStart, length)
print(calendar.maximumRange(of: .day)!, calendar.range(of: .weekOfMonth, in: .month, for: start)!.count)
print(DateComponents(calendar: calendar, year: 2001, month: 9).date!, calendar.timeZone.identifier)
print(Date.now > start, abs(Date().timeIntervalSinceNow) < 5, Calendar.current.isDateInToday(.now), Date.distantPast)
