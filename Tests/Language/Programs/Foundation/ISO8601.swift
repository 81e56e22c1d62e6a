// ISO 8601 dates are written and read by the formatter and by the format style.
import Foundation

let date = Date(timeIntervalSince1970: 1_709_647_629.25)
let formatter = ISO8601DateFormatter()
print(formatter.string(from: date))
print(formatter.date(from: "2024-01-01T02:00:00+02:00") as Any, formatter.date(from: "2024-01-01") as Any)
formatter.formatOptions = [.withInternetDateTime, .withFractionalSeconds]
formatter.timeZone = TimeZone(secondsFromGMT: 3600)
print(formatter.string(from: date))
formatter.formatOptions = .withFullDate
print(formatter.string(from: date))
print(date.ISO8601Format(), date.formatted(.iso8601), date.formatted(.iso8601.year().month().day()))
print(try Date("2000-01-01T00:00:00Z", strategy: .iso8601).timeIntervalSince1970)
