import StoryboxChanges
import StoryboxSupport

/// A variant as its differences from the story's first one, a line for each view that differs:
///
///     ~ UILabel "hi" width=97 font="System 19 regular"
///     ~ UIView (2) background=none
///     - UIImageView
///     +   UILabel text="Hi"
///
/// A line means the next view that has that kind and label, or with `(2)` the one after that. It has no index, so a
/// view that is added elsewhere in the story leaves the line as it is.
enum VariantPatch {
    private static let absent = "none"

    static func lines(from base: [ViewRecord], to views: [ViewRecord]) -> [String] {
        let pairs = ViewPairs(old: base, new: views).pairs.filter { base[$0.old].depth == views[$0.new].depth }
        var lines: [String] = []
        var searchStart = 0
        func address(of index: Int) -> String {
            let name = base[index].name
            let number = base[searchStart...index].count { $0.kind == base[index].kind && $0.name == name }
            searchStart = index + 1
            return number > 1 ? "\(name) (\(number))" : name
        }

        var next = (old: 0, new: 0)
        for pair in pairs + [(old: base.count, new: views.count)] {
            for index in next.old..<pair.old { lines.append("- " + address(of: index)) }
            // New views follow the last one that a line names, so that one is named even if it has not changed.
            if next.new < pair.new, searchStart < pair.old { lines.append("~ " + address(of: pair.old - 1)) }
            lines += views[next.new..<pair.new].map { "+ " + $0.line }
            next = (old: pair.old + 1, new: pair.new + 1)

            guard pair.old < base.count else { break }
            let view = views[pair.new]
            let fields = view.namesOfFields(differingFrom: base[pair.old]).map { " \($0)=\(view[$0] ?? absent)" }
            if !fields.isEmpty { lines.append("~ " + address(of: pair.old) + fields.joined()) }
        }
        return lines
    }

    /// Nil if a line is none of a patch's, or names a view that is not there.
    static func applying(_ lines: [String], to base: [ViewRecord]) -> [ViewRecord]? {
        var views: [ViewRecord] = []
        var rest = base[...]
        for line in lines {
            let sign = line.utf8.first.map(Unicode.Scalar.init)
            let record = ViewRecord(line: Substring(line.utf8.dropFirst(2)))
            guard sign != "+" else {
                views.append(record)
                continue
            }
            guard sign == "~" || sign == "-", let index = index(of: record, in: rest) else { return nil }
            views += rest[..<index]
            rest = rest[(index + 1)...]
            guard sign == "~" else { continue }
            var view = base[index]
            for field in record.fields where !field.name.isEmpty {
                view[field.name] = field.value == absent ? nil : field.value
            }
            views.append(view)
        }
        return views + rest
    }

    private static func index(of address: ViewRecord, in views: ArraySlice<ViewRecord>) -> Int? {
        let words = address.fields.filter(\.name.isEmpty).map(\.value)
        let label = words.first { $0.utf8.first == UInt8(ascii: "\"") }
        let number = words.firstResult { $0.removingPrefix("(")?.removingSuffix(")") }.flatMap { Int($0) } ?? 1
        let candidates = views.indices.lazy.filter { views[$0].kind == address.kind && views[$0].label == label }
        return number > 0 ? candidates.dropFirst(number - 1).first { _ in true } : nil
    }
}

extension ViewRecord {
    fileprivate var name: String { label.map { "\(kind) \($0)" } ?? kind }
}
