// A time zone's offset depends on the date.
import Foundation

let winter = Date(timeIntervalSince1970: 1_704_110_400)
let summer = winter.addingTimeInterval(182 * 86_400)
for name in ["Europe/Berlin", "Asia/Kolkata", "Australia/Sydney", "Nowhere/Town"] {
    guard let zone = TimeZone(identifier: name) else {
        print(name, "is unknown")
        continue
    }
    let hours = [winter, summer].map { Double(zone.secondsFromGMT(for: $0)) / 3600 }
    print(zone.identifier, hours, zone.isDaylightSavingTime(for: summer))
}
print(TimeZone(secondsFromGMT: -5 * 3600)?.secondsFromGMT(for: summer) as Any)
print(TimeZone.gmt.identifier, TimeZone(abbreviation: "UTC")?.secondsFromGMT(for: winter) as Any)
