import StoryboxEvaluator

/// `Array`, and the members by which it, a string or a program's own collection is changed.
enum MutableCollections: LibraryPart {
    private static let conformances =
        "RandomAccessCollection, MutableCollection, RangeReplaceableCollection, ExpressibleByArrayLiteral"

    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct Array<Element>: \(conformances)") { arrayMembers },
            NativeDeclaration("struct ArraySlice<Element>: \(conformances)") { arrayMembers },
            NativeDeclaration("extension RangeReplaceableCollection") { replacing },
        ]
    }

    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                typealias ContiguousArray<Element> = Array<Element>
                extension Array: Equatable where Element: Equatable {}
                extension Array: Hashable where Element: Hashable {}

                extension MutableCollection {
                    mutating func swapAt(_ i: Index, _ j: Index) { (self[i], self[j]) = (self[j], self[i]) }
                    mutating func sort() { replaceSubrange(startIndex..., with: sorted()) }
                    mutating func sort(by areInIncreasingOrder: (Element, Element) throws -> Bool) {
                        replaceSubrange(startIndex..., with: try sorted(by: areInIncreasingOrder))
                    }
                    mutating func reverse() { replaceSubrange(startIndex..., with: reversed()) }
                }

                extension RangeReplaceableCollection {
                    mutating func reserveCapacity(_ capacity: Int) {}
                    mutating func insert(_ element: Element, at index: Index) { insert(contentsOf: [element], at: index) }
                    mutating func insert(contentsOf elements: some Collection<Element>, at index: Index) {
                        replaceSubrange(index..<index, with: elements)
                    }
                    mutating func removeSubrange(_ bounds: some RangeExpression) { replaceSubrange(bounds, with: []) }
                    mutating func removeAll(keepingCapacity: Bool = false) { removeSubrange(startIndex...) }
                    mutating func removeAll(where shouldBeRemoved: (Element) throws -> Bool) {
                        replaceSubrange(startIndex..., with: try filter { !shouldBeRemoved($0) })
                    }
                    mutating func remove(at index: Index) -> Element {
                        let element = self[index]
                        removeSubrange(index...index)
                        return element
                    }
                    mutating func removeFirst() -> Element { remove(at: startIndex) }
                    mutating func removeLast() -> Element { remove(at: index(before: endIndex)) }
                    mutating func removeFirst(_ count: Int) { removeSubrange(..<index(startIndex, offsetBy: count)) }
                    mutating func removeLast(_ count: Int) { removeSubrange(index(endIndex, offsetBy: -count)...) }
                    mutating func popFirst() -> Element? { isEmpty ? nil : .some(removeFirst()) }
                    mutating func popLast() -> Element? { isEmpty ? nil : .some(removeLast()) }
                }
                """)
        ]
    }

    private static var arrayMembers: [NativeMember] {
        [
            NativeMember(
                """
                typealias Index = Int
                var endIndex: Int { startIndex + count }
                var description: String { "\\(self)" }
                """),
            NativeMember("init()") { $0.array([]) },
            NativeMember("init(_ elements: some Sequence<Element>)") { call in
                Value(array: try call.elements(of: call.arguments[0]))
            },
            NativeMember("init(arrayLiteral elements: Element...)") { $0.arguments[0] },
            NativeMember("init(repeating element: Element, count: Int)") { call in
                try call.interpreter.budget.reserve(call.count(1))
                return call.array(Array(repeating: call.arguments[0], count: try call.count(1)))
            },
            NativeMember("var startIndex: Int") { .int($0.receiver.aggregate?.sliceStart ?? 0) },
            NativeMember("mutating func append(_ element: Element)") { call in
                let element = call.arguments[0]
                try call.receiver.withAggregate { $0.elements.append(element) }
                return .void
            },
        ]
    }

    private static var replacing: [NativeMember] {
        [
            NativeMember("mutating func append(contentsOf elements: some Sequence<Element>)") { call in
                let more = try call.arguments[0].unknown?.presumedElements ?? call.elements(of: call.arguments[0])
                let count = try call.interpreter.elements(of: call.receiver, at: call.site).count
                try call.replace(count..<count, with: more)
                return .void
            },
            NativeMember(
                "mutating func replaceSubrange(_ bounds: some RangeExpression, with elements: some Collection<Element>)"
            ) { call in
                try call.replace(
                    IndexedElements(call).offsets(of: call.arguments[0]), with: call.elements(of: call.arguments[1]))
                return .void
            },
        ]
    }
}

extension NativeCall {
    /// Replaces some elements of the receiver, which is an array or a string.
    func replace(_ offsets: Range<Int>, with elements: [Value]) throws {
        guard var text = receiver.text else {
            let converted = try elements.map { try interpreter.convert($0, to: type("Element"), at: site) }
            return try receiver.withAggregate { $0.elements.replaceSubrange(offsets, with: converted) }
        }
        let start = text.index(text.startIndex, offsetBy: offsets.lowerBound)
        text.replaceSubrange(
            start..<text.index(start, offsetBy: offsets.count), with: elements.compactMap(\.text).joined())
        receiver = .string(text)
    }
}
