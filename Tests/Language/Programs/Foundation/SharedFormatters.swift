// Formatters are made once, and strings are parsed by interpolation helpers.
import Foundation

enum Formatters {
    static let day: DateFormatter = {
        let formatter = DateFormatter()
        formatter.calendar = Calendar(identifier: .iso8601)
        formatter.locale = Locale(identifier: "en_US_POSIX")
        formatter.timeZone = TimeZone(secondsFromGMT: 0)
        formatter.dateFormat = "yyyy-MM-dd"
        return formatter
    }()
    static var percent: NumberFormatter = {
        $0.numberStyle = .percent
        $0.locale = Locale(identifier: "en_US")
        $0.maximumFractionDigits = 1
        return $0
    }(NumberFormatter())
}
final class WeekdayFormatter: DateFormatter, @unchecked Sendable {
    override init() {
        super.init()
        locale = Locale(identifier: "es_ES")
        timeZone = .gmt
        dateFormat = "EEEE"
    }
    required init?(coder: NSCoder) { nil }
}
extension String.StringInterpolation {
    mutating func appendInterpolation(_ date: Date, using formatter: DateFormatter) {
        appendLiteral(formatter.string(from: date))
    }
    mutating func appendInterpolation(percent value: Double) {
        appendLiteral(Formatters.percent.string(from: .init(value: value)) ?? "")
    }
}
extension Date {
    init(_ day: String) { self = Formatters.day.date(from: day) ?? .distantPast }
    func formatted(_ pattern: String) -> String {
        let formatter = DateFormatter()
        formatter.locale = Formatters.day.locale
        formatter.timeZone = Formatters.day.timeZone
        formatter.dateFormat = pattern
        return formatter.string(from: self)
    }
}
let date = Date("2021-12-25")
print(
    "\(date, using: Formatters.day) \(date, using: WeekdayFormatter()) \(percent: 0.1234)", date.formatted("d MMM ''yy")
)
print(
    date.formatted(.iso8601), Formatters.day.dateFormat!, Formatters.day.timeZone.secondsFromGMT(),
    Date("x") == .distantPast)
