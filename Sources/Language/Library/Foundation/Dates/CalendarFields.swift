import FoundationEssentials
import StoryboxEvaluator

/// `DateComponents`, which has a property for each unit of a calendar.
enum CalendarFields: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct DateComponents: Hashable, Codable, CustomStringConvertible") {
                [NativeMember(components)]
            }
        ]
    }

    private static var components: String {
        let names = Calendar.Component.numbered.map(\.name)
        func lines(_ line: (String) -> String) -> String { names.map(line).joined(separator: "\n") }

        return #"""
            var calendar: Calendar?
            var timeZone: TimeZone?
            \#(lines { "var \($0): Int?" })

            var date: Date? { calendar?.date(from: self) }
            var isValidDate: Bool { calendar.map { isValidDate(in: $0) } ?? false }
            var description: String { units.map { "\($0): \(value(for: $0)!)" }.joined(separator: " ") }
            private var units: [Calendar.Component] { Calendar.Component.allCases.filter { value(for: $0) != nil } }

            func isValidDate(in calendar: Calendar) -> Bool {
                calendar.date(from: self).map { calendar.date($0, matchesComponents: self) } ?? false
            }
            func value(for unit: Calendar.Component) -> Int? {
                switch unit {
                \#(lines { "case .\($0): \($0)" })
                default: nil
                }
            }
            mutating func setValue(_ count: Int?, for unit: Calendar.Component) {
                switch unit {
                \#(lines { "case .\($0): \($0) = count" })
                default: break
                }
            }
            """#
    }
}
