// Lists and durations have format styles, and a program can add a style of its own.
import Foundation

struct Stars: FormatStyle {
    func format(_ value: Int) -> String { String(repeating: "★", count: value) }
}
extension FormatStyle where Self == Stars {
    static var stars: Stars { Stars() }
}
let english = Locale(identifier: "en_US")
let names = ["Al", "Bo", "Cy"]
print(names.formatted(.list(type: .and).locale(english)))
print(names.prefix(2).formatted(.list(type: .or).locale(Locale(identifier: "de_DE"))))
let duration = Duration.seconds(3725)
print(duration.formatted(.time(pattern: .hourMinuteSecond).locale(english)))
print(Duration.seconds(65).formatted(.time(pattern: .minuteSecond).locale(english)))
print(duration.formatted(.units(allowed: [.hours, .minutes], width: .wide).locale(english)))
print(3.formatted(.stars))
