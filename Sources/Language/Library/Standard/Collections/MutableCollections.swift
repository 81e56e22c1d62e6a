import StoryboxEvaluator

/// The members by which a string, an array or a program's own collection is changed. They all rest on a subscript's
/// setter or on `replaceSubrange`.
enum MutableCollections: LibraryPart {
    static var globals: [NativeMember] { [NativeMember(reordering), NativeMember(replacing)] }

    private static let reordering = """
        extension MutableCollection {
            mutating func swapAt(_ i: Index, _ j: Index) { (self[i], self[j]) = (self[j], self[i]) }
            mutating func sort() { _assign(sorted()) }
            mutating func sort(by areInIncreasingOrder: (Element, Element) throws -> Bool) {
                _assign(try sorted(by: areInIncreasingOrder))
            }
            mutating func reverse() { _assign(reversed()) }
            mutating func _assign(_ elements: [Element]) {
                for (index, element) in zip(indices, elements) { self[index] = element }
            }

            mutating func partition(by belongsInSecond: (Element) throws -> Bool) -> Index {
                var (low, high) = (startIndex, endIndex)
                while true {
                    while low < high, try !belongsInSecond(self[low]) { formIndex(after: &low) }
                    guard low < high else { return low }
                    formIndex(before: &high)
                    while low < high, try belongsInSecond(self[high]) { formIndex(before: &high) }
                    guard low < high else { return low }
                    swapAt(low, high)
                    formIndex(after: &low)
                }
            }
        }
        """

    private static let replacing = """
        extension RangeReplaceableCollection {
            init(_ elements: some Sequence<Element>) {
                self.init()
                append(contentsOf: elements)
            }
            init(repeating element: Element, count: Int) { self.init(Array(repeating: element, count: count)) }

            mutating func reserveCapacity(_ capacity: Int) {}
            mutating func append(_ element: Element) { insert(element, at: endIndex) }
            mutating func append(contentsOf elements: some Sequence<Element>) {
                insert(contentsOf: Array(elements), at: endIndex)
            }
            mutating func insert(_ element: Element, at index: Index) { insert(contentsOf: [element], at: index) }
            mutating func insert(contentsOf elements: some Collection<Element>, at index: Index) {
                replaceSubrange(index..<index, with: elements)
            }
            mutating func removeSubrange(_ bounds: some RangeExpression) {
                replaceSubrange(bounds.relative(to: self), with: [])
            }
            mutating func removeAll(keepingCapacity: Bool = false) { replaceSubrange(startIndex..<endIndex, with: []) }
            mutating func removeAll(where shouldBeRemoved: (Element) throws -> Bool) {
                replaceSubrange(startIndex..<endIndex, with: try filter { !shouldBeRemoved($0) })
            }
            mutating func remove(at index: Index) -> Element {
                let element = self[index]
                replaceSubrange(index..<self.index(after: index), with: [])
                return element
            }
            mutating func removeFirst() -> Element {
                let element = self[startIndex]
                removeFirst(1)
                return element
            }
            mutating func removeLast() -> Element { remove(at: index(before: endIndex)) }
            mutating func removeFirst(_ count: Int) { removeSubrange(..<index(startIndex, offsetBy: count)) }
            mutating func removeLast(_ count: Int) { removeSubrange(index(endIndex, offsetBy: -count)...) }
            mutating func popFirst() -> Element? { isEmpty ? nil : .some(removeFirst()) }
            mutating func popLast() -> Element? { isEmpty ? nil : .some(removeLast()) }
            func replacing(_ other: some Collection<Element>, with replacement: some Collection<Element>) -> Self {
                var result = self
                for range in ranges(of: other).reversed() { result.replaceSubrange(range, with: replacement) }
                return result
            }
            mutating func trimPrefix(_ prefix: some Sequence<Element>) {
                if starts(with: prefix) { removeFirst(Array(prefix).count) }
            }
            mutating func trimPrefix(while predicate: (Element) throws -> Bool) {
                removeFirst(try prefix(while: predicate).count)
            }
        }
        """
}

extension NativeMember {
    /// `replaceSubrange`, for an array or a string.
    static var replaceSubrange: NativeMember {
        NativeMember(
            "mutating func replaceSubrange(_ bounds: some RangeExpression, with elements: some Collection<Element>)"
        ) { call in
            try call.replace(
                IndexedElements(call).offsets(of: call.arguments[0]), with: call.elements(of: call.arguments[1]))
            return .void
        }
    }
}

extension NativeCall {
    /// Replaces some elements of the receiver, which is an array or a string.
    func replace(_ offsets: Range<Int>, with elements: [Value]) throws {
        guard var text = receiver.substring else {
            guard case .array = receiver else { throw receiver.mismatch(expected: "an array or a string") }
            let elementType = type("Element")
            let converted = try elements.map { try interpreter.convert($0, to: elementType, at: site) }
            return try receiver.withAggregate { $0.elements.replaceSubrange(offsets, with: converted) }
        }
        let start = text.index(text.startIndex, offsetBy: offsets.lowerBound)
        text.replaceSubrange(
            start..<text.index(start, offsetBy: offsets.count), with: elements.compactMap(\.text).joined())
        receiver = if case .string = receiver { .string(String(text)) } else { text.nativeValue }
    }
}
