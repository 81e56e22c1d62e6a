// One `<` brings the other comparisons, sorting, ranges and extremes.
struct Version: Comparable, CustomStringConvertible {
    let major: Int
    let minor: Int
    var description: String { "\(major).\(minor)" }
    static func < (left: Self, right: Self) -> Bool { (left.major, left.minor) < (right.major, right.minor) }
}
extension Comparable {
    func clamped(to range: ClosedRange<Self>) -> Self { min(max(self, range.lowerBound), range.upperBound) }
}
let old = Version(major: 1, minor: 9)
let new = Version(major: 1, minor: 10)
let next = Version(major: 2, minor: 0)
print(old < new, old >= new, new <= new, next > old, old != new)
print([next, old, new].sorted(), [old, next].sorted(by: >), [old, next, new].max() ?? old, min(next, new))
print((old..<next).contains(new), next.clamped(to: old...new))
print(15.clamped(to: 0...10), 1.5.clamped(to: 0...1), "m".clamped(to: "a"..."f"))
