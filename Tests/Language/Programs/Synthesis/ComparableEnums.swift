// An enum's cases compare in the order of their declaration, then by payload.
enum Priority: Comparable {
    case low
    case medium(Int)
    case high
}
enum Size: Int, Comparable {
    case large = 3
    case small = 1
    static func < (left: Size, right: Size) -> Bool { left.rawValue < right.rawValue }
}
let priorities: [Priority] = [.high, .medium(2), .low, .medium(1)]
print(priorities.sorted().map { "\($0)" })
print(Priority.low < .high, Priority.medium(5) >= .medium(6), priorities.max() ?? .low)
print((Priority.low ... .medium(1)).contains(.medium(0)), priorities.filter { $0 > .low }.count)
print(Size.small < .large, max(Size.large, .small))
