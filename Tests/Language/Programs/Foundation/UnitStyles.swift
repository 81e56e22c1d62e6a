// Durations and measurements are written in the locale's words.
import Foundation

func show(_ texts: String...) { print(texts.map { String($0.map { $0.isWhitespace ? " " : $0 }) }) }
let english = Locale(identifier: "en_US")
let duration = Duration.seconds(93_784)
show(
    duration.formatted(.units().locale(english)),
    duration.formatted(.units(allowed: [.days, .hours], width: .narrow).locale(english)))
show(
    duration.formatted(.units(width: .wide, maximumUnitCount: 1).locale(english)),
    Duration.zero.formatted(.units().locale(english)))
show(
    duration.formatted(.time(pattern: .hourMinute).locale(english)),
    Duration.seconds(5.25).formatted(
        .time(pattern: .minuteSecond(padMinuteToLength: 2, fractionalSecondsLength: 2)).locale(english)))
show(
    [1, 2, 3].formatted(.list(memberStyle: .number, type: .or).locale(english)),
    ["a"].formatted(.list(type: .and).locale(english)))
show(
    Int64(990).formatted(.byteCount(style: .file).locale(english)),
    Int64(1).formatted(.byteCount(style: .file).locale(english)))
show(
    Int64(123_456_789).formatted(.byteCount(style: .file).locale(english)),
    Int64(999_999).formatted(.byteCount(style: .file).locale(english)))
let start = Date(timeIntervalSince1970: 1_709_647_629)
show(
    (start..<start + 3 * 86_400).formatted(
        Date.IntervalFormatStyle(date: .abbreviated, time: .omitted, locale: english, timeZone: .gmt)))
