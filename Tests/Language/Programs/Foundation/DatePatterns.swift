// A DateFormatter writes and reads a fixed pattern, in its locale and time zone.
import Foundation

let date = Date(timeIntervalSince1970: 1_709_647_629)
let formatter = DateFormatter()
formatter.locale = Locale(identifier: "en_US_POSIX")
formatter.timeZone = TimeZone(identifier: "UTC")
for pattern in ["yyyy-MM-dd HH:mm:ss", "EEEE, MMM d", "h:mm a", "dd/MM/yy 'at' H", "QQQ D"] {
    formatter.dateFormat = pattern
    print(formatter.string(from: date))
}
formatter.dateFormat = "yyyy-MM-dd'T'HH:mmZ"
print(formatter.date(from: "2020-02-29T23:30+0100") as Any, formatter.date(from: "yesterday") as Any)
formatter.timeZone = TimeZone(identifier: "America/Los_Angeles")
print(formatter.string(from: date))
formatter.locale = Locale(identifier: "fr_FR")
formatter.dateFormat = "EEEE d MMMM"
print(formatter.string(from: date))
