import FoundationEssentials
import StoryboxEvaluator
internal import StoryboxLocales
import StoryboxSupport

/// What ICU knows of one time zone. It is the compiled side of an evaluated `TimeZone`.
struct ZoneData {
    static let gmt = ZoneData(identifier: "GMT")

    let identifier: String

    var exists: Bool { sb_zone_exists(identifier.zeroTerminatedUTF16) }

    /// In seconds. `saving` is the part of it that is due to daylight saving.
    func offset(at date: Date) -> (total: Int, saving: Int) {
        guard identifier != Self.gmt.identifier, date.isWithinCalendars else { return (0, 0) }
        var saving: Int32 = 0
        let total = sb_zone_offset(identifier.zeroTerminatedUTF16, date.timeIntervalSince1970, &saving)
        return (Int(total), Int(saving))
    }

    /// The moment at which a clock in Greenwich shows what one here shows at `date`.
    func wallTime(at date: Date) -> Date { date + Double(offset(at: date).total) }

    /// The reverse of `wallTime`. Of a time that occurs twice it gives the first, and a skipped time moves later.
    func date(atWallTime time: Date) -> Date {
        let day = 86_400.0
        let candidates = [time - day, time + day].map { time - Double(offset(at: $0).total) }
        return candidates.first { abs(wallTime(at: $0).timeIntervalSince(time)) < 1 } ?? candidates[0]
    }
}

extension ZoneData: ValueConvertible {
    init(_ value: Value, using converter: ValueConverter) throws {
        identifier = try converter.property("identifier", of: converter.instance(value, of: "TimeZone"))
    }

    func value(using converter: ValueConverter) throws -> Value {
        try converter.make("TimeZone", [("checked", .string(identifier))])
    }
}

extension Date {
    /// Whether it is near enough for a calendar's arithmetic to be safe: within about 100,000 years.
    var isWithinCalendars: Bool { abs(timeIntervalSince1970) < 3e12 }
}
