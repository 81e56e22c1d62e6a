import StoryboxEvaluator

/// `Array` and `ArraySlice`. The members that loops call most are compiled, and take no longer than Swift's own.
enum Arrays: LibraryPart {
    private static let conformances =
        "RandomAccessCollection, MutableCollection, RangeReplaceableCollection, ExpressibleByArrayLiteral"

    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct Array<Element>: \(conformances)") { initializers + reading + changing },
            NativeDeclaration("struct ArraySlice<Element>: \(conformances)") {
                let narrowing = """
                    mutating func removeFirst(_ count: Int) { self = self[(startIndex + count)...] }
                    """
                return initializers + reading + changing + [NativeMember(narrowing)]
            },
        ]
    }

    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                typealias ContiguousArray<Element> = Array<Element>
                typealias AnyCollection<Element> = Array<Element>
                typealias AnyBidirectionalCollection<Element> = Array<Element>
                typealias AnyRandomAccessCollection<Element> = Array<Element>
                typealias EmptyCollection<Element> = Array<Element>
                typealias Repeated<Element> = Array<Element>
                func CollectionOfOne<Element>(_ element: Element) -> [Element] { [element] }
                func repeatElement<T>(_ element: T, count: Int) -> [T] { Array(repeating: element, count: count) }
                extension Array: Equatable where Element: Equatable {}
                extension Array: Hashable where Element: Hashable {}
                extension ArraySlice: Hashable where Element: Hashable {}
                """)
        ]
    }

    private static var initializers: [NativeMember] {
        [
            NativeMember("init()") { $0.array([]) },
            NativeMember("init(_ elements: some Sequence<Element>)") { call in
                Value(array: try call.elements(of: call.arguments[0]))
            },
            NativeMember("init(arrayLiteral elements: Element...)") { $0.arguments[0] },
            NativeMember("init(repeating element: Element, count: Int)") { call in
                try call.interpreter.budget.reserve(call.count(1))
                return call.array(Array(repeating: call.arguments[0], count: try call.count(1)))
            },
        ]
    }

    private static var reading: [NativeMember] {
        [
            NativeMember(
                """
                typealias Index = Int
                typealias Indices = Range<Int>
                typealias SubSequence = ArraySlice<Element>
                var capacity: Int { count }
                var description: String { "\\(self)" }
                var debugDescription: String { String(reflecting: self) }
                """),
            NativeMember("var count: Int") { .int($0.arrayIndices.count) },
            NativeMember("var isEmpty: Bool") { .bool($0.arrayIndices.isEmpty) },
            NativeMember("var startIndex: Int") { .int($0.arrayIndices.lowerBound) },
            NativeMember("var endIndex: Int") { .int($0.arrayIndices.upperBound) },
            NativeMember("var indices: Range<Int>") { try $0.result($0.arrayIndices) },
            NativeMember("var first: Element?") { Value(optional: $0.receiver.aggregate?.elements.first) },
            NativeMember("var last: Element?") { Value(optional: $0.receiver.aggregate?.elements.last) },
            NativeMember("subscript(position: Int) -> Element") { call in
                try call.elements()[call.offset(ofIndexAt: 0)]
            },
        ]
    }

    private static var changing: [NativeMember] {
        [
            .replaceSubrange,
            change("append(_ element: Element)") { call in
                { [element = call.arguments[0]] in $0.append(element) }
            },
            NativeMember("mutating func append(contentsOf elements: some Sequence<Element>)") { call in
                let more = try call.joining(call.arguments)
                let count = call.arrayIndices.count
                try call.replace(count..<count, with: more)
                return .void
            },
            change("insert(_ element: Element, at index: Int)") { call in
                let offset = try call.offset(ofIndexAt: 1, mayBeEnd: true)
                return { [element = call.arguments[0]] in $0.insert(element, at: offset) }
            },
            change("swapAt(_ i: Int, _ j: Int)") { call in
                let offsets = try (call.offset(ofIndexAt: 0), call.offset(ofIndexAt: 1))
                return { $0.swapAt(offsets.0, offsets.1) }
            },
            change("_assign(_ elements: [Element])") { call in
                let elements = try call.elements(of: call.arguments[0])
                return { $0 = elements }
            },
            NativeMember("mutating func remove(at index: Int) -> Element") { call in
                let offset = try call.offset(ofIndexAt: 0)
                return try call.receiver.withAggregate { $0.elements.remove(at: offset) }
            },
            NativeMember("mutating func popLast() -> Element?") { call in
                Value(optional: try call.receiver.withAggregate { $0.elements.popLast() })
            },
            NativeMember("mutating func removeLast() -> Element") { call in
                guard let last = try call.receiver.withAggregate({ $0.elements.popLast() }) else {
                    throw Interruption.fatal("Can't remove last element from an empty collection")
                }
                return last
            },
        ]
    }

    /// A mutating method that first reads its arguments, and then changes the elements where they are.
    private static func change(_ head: String, _ prepare: @escaping (NativeCall) throws -> (inout [Value]) -> Void)
        -> NativeMember
    {
        NativeMember("mutating func " + head) { call in
            let change = try prepare(call)
            try call.receiver.withAggregate { change(&$0.elements) }
            return .void
        }
    }
}

extension NativeCall {
    fileprivate var arrayIndices: Range<Int> {
        let start = receiver.aggregate?.sliceStart ?? 0
        return start..<start &+ (receiver.aggregate?.elements.count ?? 0)
    }

    /// Where among the receiver's elements an argument points.
    fileprivate func offset(ofIndexAt position: Int, mayBeEnd: Bool = false) throws -> Int {
        let index: Int = try argument(position)
        let indices = arrayIndices
        guard indices.contains(index) || (mayBeEnd && index == indices.upperBound) else {
            throw Interruption.fatal("Index out of range")
        }
        return index - indices.lowerBound
    }
}
