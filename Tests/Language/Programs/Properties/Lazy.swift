// A lazy property is made on its first read, once for each copy, and never if it is set first.
final class Report {
    var title = "draft"
    lazy var heading: String = {
        print("making the heading")
        return title.uppercased()
    }()
    lazy var note: String? = makeNote()
    private func makeNote() -> String? {
        print("making the note")
        return nil
    }
}
struct Stats {
    var values: [Int]
    lazy var sum = values.reduce(0, +)
}
let report = Report()
report.title = "final"
print(report.heading)
report.title = "late"
print(report.heading, report.note as Any, report.note as Any)
let preset = Report()
preset.heading = "given"
print(preset.heading)
var stats = Stats(values: [1, 2])
var copy = stats
print(stats.sum)
stats.values.append(10)
copy.values.append(20)
print(stats.sum, copy.sum)
