import StoryboxSupport

/// Layout's warning of constraints that conflict. It cites every one of them, which can take a whole screen.
struct ConflictWarning {
    private static let opening = "conflicting constraints: broke '"
    private static let joint = "', which cannot hold together with "
    /// A longer warning gives only the lines of the other constraints.
    private static let longestWarning = 130
    private static let longestConstraint = 70
    private static let mostLines = 4

    private let warning: String
    /// The constraint that was given up.
    let broken: String
    /// Such as `'a.top = b.top' (line 2), 'b is 9 × 9'`.
    private let citations: Substring

    /// Fails for any other warning.
    init?(_ warning: String) {
        guard let rest = warning.removingPrefix(Self.opening), let joint = rest.firstRange(of: Self.joint) else {
            return nil
        }
        self.warning = warning
        broken = String(rest[..<joint.lowerBound])
        citations = rest[joint.upperBound...]
    }

    /// One of its constraints, such as `a.width = N`. It stays the same when a constant is tuned, when a view gets a
    /// new sibling, and when another order of the lines breaks another of them.
    var lastingName: String {
        let cited = citations.dropFirst().split(separator: Self.endOfCitation).map(String.init)
        let constraints = [broken] + cited.filter { $0.contains(where: "=≥≤".contains) }
        let number = /\b\d+(?:\.\d+)?\b/.wordBoundaryKind(.simple)
        return constraints.map { $0.replacing(number, with: "N") }.min() ?? broken
    }

    private static var endOfCitation: Regex<(Substring, line: Substring?)> { /'(?: \(line (?<line>\d+)\))?(?:, '|$)/ }

    /// The numbers in its constraints, by which a copy of them on other views is known. Nil if there are none.
    var constants: String? {
        let written = warning.replacing(/\ is [\d.]+ × [\d.]+'/, with: "'")
        let numbers = written.matches(of: /[=≥≤+×-] (?<number>\d[\d.]*)/).map(\.number)
        return numbers.isEmpty ? nil : numbers.sorted().joined(separator: " ")
    }

    /// Such as `conflicting constraints: 'a.width = 60' cannot hold with 3 others (lines 2, 5, 9)`.
    var brief: String {
        guard warning.count > Self.longestWarning else { return warning }
        let ends = citations.matches(of: Self.endOfCitation)
        let others = ends.count == 1 ? "another" : "\(ends.count) others"
        let isLong = broken.count > Self.longestConstraint
        let constraint = isLong ? broken.prefix(Self.longestConstraint - 1) + "…" : broken
        let lines = Set(ends.compactMap { $0.line.flatMap { Int($0) } }).sorted()
        return "conflicting constraints: '\(constraint)' cannot hold with \(others)\(Self.reference(to: lines))"
    }

    private static func reference(to lines: [Int]) -> String {
        guard let first = lines.first, let last = lines.last else { return "" }
        if first == last { return " (line \(first))" }
        if lines.count > mostLines { return " (lines \(first) to \(last))" }
        return " (lines \(lines.map(String.init).joined(separator: ", ")))"
    }
}
