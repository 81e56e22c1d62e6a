// A formatter refuses what is no date, and fills in the fields that a text lacks.
import Foundation

let formatter = DateFormatter()
formatter.locale = Locale(identifier: "en_US_POSIX")
formatter.timeZone = TimeZone(abbreviation: "UTC")
let cases = [
    ("yyyy-MM-dd", "2023-02-30"), ("yyyy-MM-dd", "2023-02-28"), ("yyyy-MM-dd", "2023-02-28 x"), ("HH:mm", "09:30"),
    ("dd/MM/yy", "01/02/24"), ("MMM d, yyyy h:mm a", "Jul 4, 1976 3:05 PM"), ("yyyy-MM-dd", ""),
    ("yyyy-MM-dd'T'HH:mm:ss.SSSZ", "2024-01-02T03:04:05.678Z"),
    ("EEE, dd MMM yyyy HH:mm:ss zzz", "Tue, 05 Mar 2024 14:07:09 GMT"),
]
for (pattern, text) in cases {
    formatter.dateFormat = pattern
    print(formatter.date(from: text).map { "\($0)" } ?? "nil")
}
print(DateFormatter.dateFormat(fromTemplate: "yMMMd", options: 0, locale: Locale(identifier: "en_GB")) ?? "")
