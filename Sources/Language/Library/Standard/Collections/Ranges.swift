import StoryboxEvaluator

/// Ranges and strides. The evaluator makes a range as a struct of its bounds, and goes through one of integers itself.
enum Ranges: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                protocol RangeExpression<Bound> {
                    associatedtype Bound
                }

                protocol BoundedRange: RangeExpression, RandomAccessCollection, Hashable, CustomStringConvertible {}

                extension BoundedRange {
                    typealias Element = Bound
                    typealias Index = Bound

                    var startIndex: Bound { lowerBound }
                    var count: Int { Int(endIndex - lowerBound) }
                    var last: Bound? { isEmpty ? nil : endIndex - 1 }
                    subscript(position: Bound) -> Bound { position }

                    func overlaps(_ other: some BoundedRange) -> Bool {
                        !isEmpty && !other.isEmpty && (contains(other.lowerBound) || other.contains(lowerBound))
                    }

                    func clamped(to limits: Self) -> Self {
                        func clamp(_ bound: Bound) -> Bound { Swift.min(Swift.max(bound, limits.lowerBound), limits.upperBound) }
                        return Self(lowerBound: clamp(lowerBound), upperBound: clamp(upperBound))
                    }
                }

                struct Range<Bound: Comparable>: BoundedRange {
                    let lowerBound: Bound
                    let upperBound: Bound

                    var endIndex: Bound { upperBound }
                    var isEmpty: Bool { lowerBound == upperBound }
                    var description: String { "\\(String(reflecting: lowerBound))..<\\(String(reflecting: upperBound))" }
                    func contains(_ element: Bound) -> Bool { lowerBound <= element && element < upperBound }
                }

                struct ClosedRange<Bound: Comparable>: BoundedRange {
                    let lowerBound: Bound
                    let upperBound: Bound

                    var endIndex: Bound { upperBound + 1 }
                    var isEmpty: Bool { false }
                    var description: String { "\\(String(reflecting: lowerBound))...\\(String(reflecting: upperBound))" }
                    func contains(_ element: Bound) -> Bool { lowerBound <= element && element <= upperBound }
                }

                extension Range { init(_ other: ClosedRange<Bound>) { self = other.lowerBound..<other.endIndex } }
                extension ClosedRange { init(_ other: Range<Bound>) { self = other.lowerBound...(other.upperBound - 1) } }

                struct PartialRangeFrom<Bound: Comparable>: RangeExpression, Sequence {
                    typealias Element = Bound

                    let lowerBound: Bound

                    func contains(_ element: Bound) -> Bool { lowerBound <= element }
                    func makeIterator() -> AnyIterator<Bound> { sequence(first: lowerBound) { $0 + 1 }.makeIterator() }
                }

                struct PartialRangeUpTo<Bound: Comparable>: RangeExpression {
                    let upperBound: Bound

                    func contains(_ element: Bound) -> Bool { element < upperBound }
                }

                struct PartialRangeThrough<Bound: Comparable>: RangeExpression {
                    let upperBound: Bound

                    func contains(_ element: Bound) -> Bool { element <= upperBound }
                }

                func stride<T: Strideable>(from start: T, through end: T, by step: T.Stride) -> [T] {
                    precondition(step != 0, "Stride size must not be zero")
                    var values: [T] = []
                    var next = start
                    while step > 0 ? next <= end : next >= end {
                        values.append(next)
                        next = start.advanced(by: step * type(of: step).init(values.count))
                    }
                    return values
                }

                func stride<T: Strideable>(from start: T, to end: T, by step: T.Stride) -> [T] {
                    stride(from: start, through: end, by: step).filter { $0 != end }
                }
                """)
        ]
    }
}
