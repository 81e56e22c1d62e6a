import StoryboxEvaluator
import StoryboxSupport

/// Ranges and strides. The evaluator makes a range as a struct of its bounds, and goes through one of integers itself.
enum Ranges: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                protocol RangeExpression<Bound> {
                    associatedtype Bound
                }

                protocol BoundedRange: RangeExpression, RandomAccessCollection, Hashable, CustomStringConvertible,
                    CustomDebugStringConvertible {}

                extension BoundedRange {
                    typealias Element = Bound
                    typealias Index = Bound

                    var startIndex: Bound { lowerBound }
                    var count: Int { lowerBound.distance(to: endIndex) }
                    var last: Bound? { isEmpty ? nil : endIndex.advanced(by: -1) }
                    subscript(position: Bound) -> Bound { position }
                    func index(_ index: Bound, offsetBy distance: Int) -> Bound { index.advanced(by: distance) }
                    func distance(from start: Bound, to end: Bound) -> Int { start.distance(to: end) }
                    init(uncheckedBounds bounds: (lower: Bound, upper: Bound)) {
                        self.init(lowerBound: bounds.lower, upperBound: bounds.upper)
                    }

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
                    var description: String { "\\(lowerBound)..<\\(upperBound)" }
                    var debugDescription: String {
                        "Range(\\(String(reflecting: lowerBound))..<\\(String(reflecting: upperBound)))"
                    }
                    func relative(to collection: some Collection) -> Self { self }
                    func contains(_ element: Bound) -> Bool { lowerBound <= element && element < upperBound }
                }

                struct ClosedRange<Bound: Comparable>: BoundedRange {
                    let lowerBound: Bound
                    let upperBound: Bound

                    var endIndex: Bound { upperBound.advanced(by: 1) }
                    var isEmpty: Bool { false }
                    var count: Int { lowerBound.distance(to: upperBound) + 1 }
                    var last: Bound? { upperBound }
                    func makeIterator() -> AnyIterator<Bound> {
                        sequence(first: lowerBound) { $0 == upperBound ? nil : $0.advanced(by: 1) }.makeIterator()
                    }
                    var description: String { "\\(lowerBound)...\\(upperBound)" }
                    var debugDescription: String {
                        "ClosedRange(\\(String(reflecting: lowerBound))...\\(String(reflecting: upperBound)))"
                    }
                    func relative(to collection: some Collection) -> Range<Bound> {
                        lowerBound..<collection.index(after: upperBound)
                    }
                    func contains(_ element: Bound) -> Bool { lowerBound <= element && element <= upperBound }
                }

                extension Range { init(_ other: ClosedRange<Bound>) { self = other.lowerBound..<other.endIndex } }
                extension ClosedRange { init(_ other: Range<Bound>) { self = other.lowerBound...(other.upperBound - 1) } }

                struct PartialRangeFrom<Bound: Comparable>: RangeExpression, Sequence {
                    typealias Element = Bound

                    let lowerBound: Bound

                    func contains(_ element: Bound) -> Bool { lowerBound <= element }
                    func makeIterator() -> AnyIterator<Bound> { sequence(first: lowerBound) { $0.advanced(by: 1) }.makeIterator() }
                    func relative(to collection: some Collection) -> Range<Bound> { lowerBound..<collection.endIndex }
                }

                struct PartialRangeUpTo<Bound: Comparable>: RangeExpression {
                    let upperBound: Bound

                    func contains(_ element: Bound) -> Bool { element < upperBound }
                    func relative(to collection: some Collection) -> Range<Bound> { collection.startIndex..<upperBound }
                }

                struct PartialRangeThrough<Bound: Comparable>: RangeExpression {
                    let upperBound: Bound

                    func contains(_ element: Bound) -> Bool { element <= upperBound }
                    func relative(to collection: some Collection) -> Range<Bound> {
                        collection.startIndex..<collection.index(after: upperBound)
                    }
                }

                struct UnboundedRange: RangeExpression {
                    func relative(to collection: some Collection) -> _ { collection.startIndex..<collection.endIndex }
                }

                typealias CountableRange<Bound> = Range<Bound>
                typealias CountableClosedRange<Bound> = ClosedRange<Bound>
                typealias StrideTo<Element> = [Element]
                typealias StrideThrough<Element> = [Element]
                """)
        ] + [("to", false), ("through", true)].map(stride)
    }

    private static func stride(label: String, includesEnd: Bool) -> NativeMember {
        NativeMember("func stride<T: Strideable>(from start: T, \(label) end: T, by step: T.Stride) -> _") { call in
            if let unknown = call.arguments.firstResult(of: \.unknown) { throw Interruption.unknown(unknown) }
            guard let step = call.arguments[2].number, step != 0 else {
                throw Interruption.fatal("Stride size must not be zero")
            }
            // In `stride(from: 0, to: 1, by: 0.25)` only the step shows that the bounds are no integers.
            let isFractional = call.arguments[0].number != nil && call.arguments.contains { $0.integer == nil }
            let type = isFractional && call.type("T") != .float ? .double : call.type("T")
            let (start, end) = (call.arguments[0], call.arguments[1])
            var values: [Value] = []
            var next: Value? = start
            while let value = next {
                let (low, high) = step > 0 ? (value, end) : (end, value)
                guard try includesEnd ? !call.isLess(high, low) : call.isLess(low, high) else { break }
                values.append(try call.interpreter.convert(value, to: type, at: call.site))
                if isFractional, let first = start.number {
                    next = .double(first.addingProduct(step, Double(values.count)))
                } else if let (number, kind) = value.integer {
                    next = try kind.value(exactly: number + call.integer(2))
                } else {
                    next = try call.interpreter.call("advanced", on: value, [("by", call.arguments[2])], at: call.site)
                }
            }
            return Value(array: values, of: type)
        }
    }
}
