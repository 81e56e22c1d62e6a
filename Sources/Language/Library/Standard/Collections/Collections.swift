import StoryboxEvaluator

/// `Collection` and its refinements, apart from the members that change one.
enum Collections: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [NativeDeclaration("extension Collection") { properties + searching + [matching] + slicing + splitting }]
    }

    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                protocol Collection<Element>: Sequence {
                    associatedtype Index
                    associatedtype Indices
                    associatedtype SubSequence
                    var startIndex: Index { get }
                    var endIndex: Index { get }
                    subscript(position: Index) -> Element { get }
                }
                protocol BidirectionalCollection<Element>: Collection {}
                protocol RandomAccessCollection<Element>: BidirectionalCollection {}
                protocol MutableCollection<Element>: Collection {}
                protocol RangeReplaceableCollection<Element>: Collection {}

                struct IndexingIterator<Base: Collection>: IteratorProtocol, Sequence {
                    typealias Element = Base.Element

                    let base: Base
                    var position: Base.Index

                    mutating func next() -> Element? {
                        guard position != base.endIndex else { return nil }
                        defer { position = base.index(after: position) }
                        return .some(base[position])
                    }
                }

                extension Collection {
                    func makeIterator() -> IndexingIterator<Self> { IndexingIterator(base: self, position: startIndex) }
                    var isEmpty: Bool { count == 0 }
                    func index(after index: Index) -> Index { self.index(index, offsetBy: 1) }
                    func index(before index: Index) -> Index { self.index(index, offsetBy: -1) }
                    func formIndex(after index: inout Index) { index = self.index(after: index) }
                    func formIndex(before index: inout Index) { index = self.index(before: index) }
                    func formIndex(_ index: inout Index, offsetBy distance: Int) {
                        index = self.index(index, offsetBy: distance)
                    }
                    func index(_ index: Index, offsetBy distance: Int, limitedBy limit: Index) -> Index? {
                        let room = self.distance(from: index, to: limit)
                        let isBeyond = distance > 0 ? room >= 0 && room < distance : room <= 0 && room > distance
                        return isBeyond ? nil : self.index(index, offsetBy: distance)
                    }
                    func firstIndex(of element: Element) -> Index? { firstIndex { $0 == element } }
                    func lastIndex(of element: Element) -> Index? { lastIndex { $0 == element } }
                    func last(where predicate: (Element) throws -> Bool) -> Element? { reversed().first(where: predicate) }
                    func prefix(upTo end: Index) -> SubSequence { self[..<end] }
                    func prefix(through end: Index) -> SubSequence { self[...end] }
                    func suffix(from start: Index) -> SubSequence { self[start...] }
                    func trimmingPrefix(_ prefix: some Sequence<Element>) -> SubSequence {
                        dropFirst(starts(with: prefix) ? Array(prefix).count : 0)
                    }
                    func trimmingPrefix(while predicate: (Element) throws -> Bool) -> SubSequence { drop(while: predicate) }
                    func firstRange(of other: some Collection<Element>) -> Range<Index>? { ranges(of: other).first }
                    func split(separator: Element, maxSplits: Int = .max, omittingEmptySubsequences: Bool = true)
                        -> [SubSequence]
                    {
                        split(maxSplits: maxSplits, omittingEmptySubsequences: omittingEmptySubsequences) { $0 == separator }
                    }
                }
                """)
        ]
    }

    private static var properties: [NativeMember] {
        [
            NativeMember("var count: Int") { call in
                .int(
                    try call.receiver.table?.count ?? call.receiver.substring?.count
                        ?? call.interpreter.elements(of: call.receiver, at: call.site).count)
            },
            NativeMember("var first: Element?") { call in
                var iterator = try call.iterator(of: call.receiver)
                return Value(optional: try iterator.next())
            },
            NativeMember("var last: Element?") { call in
                Value(optional: try call.interpreter.elements(of: call.receiver, at: call.site).last)
            },
            NativeMember("func enumerated() -> [(offset: Int, element: Element)]") { call in
                Value(array: try call.elements().enumerated().map { Value(tuple: [.int($0), $1]) })
            },
            NativeMember("var indices: _") { call in
                let collection = try IndexedElements(call)
                let end = try collection.index(at: collection.elements.count)
                guard end.integer == nil else {
                    return call.interpreter.range("Range", [try collection.index(at: 0), end])
                }
                return Value(array: try collection.elements.indices.map(collection.index))
            },
            NativeMember("func distance(from start: Index, to end: Index) -> Int") { call in
                let collection = try IndexedElements(call)
                return .int(try collection.offset(of: call.arguments[1]) - collection.offset(of: call.arguments[0]))
            },
            NativeMember("func index(_ index: Index, offsetBy distance: Int) -> Index") { call in
                if call.arguments[0].integer != nil {
                    return try call.interpreter.apply("+", call.arguments[0], call.arguments[1], at: call.site)
                }
                let collection = try IndexedElements(call)
                let offset = try collection.offset(of: call.arguments[0]) &+ call.argument(1, as: Int.self)
                guard (0...collection.elements.count).contains(offset) else {
                    throw Interruption.fatal("Index out of range")
                }
                return try collection.index(at: offset)
            },
        ]
    }

    private static var searching: [NativeMember] {
        [("firstIndex", false), ("lastIndex", true)].map { name, isFromEnd in
            NativeMember("func \(name)(where predicate: (Element) throws -> Bool) -> Index?") { call in
                let collection = try IndexedElements(call)
                let matches = { try call.test(0, $0) }
                let offset =
                    try isFromEnd
                    ? collection.elements.lastIndex(where: matches) : collection.elements.firstIndex(where: matches)
                return Value(optional: try offset.map(collection.index))
            }
        }
    }

    private static var matching: NativeMember {
        NativeMember("func ranges(of other: some Collection<Element>) -> [Range<Index>]") { call in
            let collection = try IndexedElements(call)
            let wanted = try call.elements(of: call.arguments[0])
            var ranges: [Value] = []
            var start = 0
            while start + wanted.count <= collection.elements.count {
                let isMatch = try collection.elements[start...].starts(with: wanted, by: call.interpreter.areEqual)
                if isMatch {
                    ranges.append(
                        call.interpreter.range("Range", try [start, start + wanted.count].map(collection.index)))
                }
                start += isMatch ? max(1, wanted.count) : 1
            }
            return Value(array: ranges)
        }
    }

    private static var slicing: [NativeMember] {
        func member(_ head: String, _ offsets: @escaping (NativeCall, [Value]) throws -> ArraySlice<Value>)
            -> NativeMember
        {
            NativeMember("func \(head) -> SubSequence") { call in
                let collection = try IndexedElements(call)
                return try collection.slice(offsets(call, collection.elements).indices)
            }
        }

        return [
            member("prefix(_ maxLength: Int)") { call, elements in elements.prefix(try call.count(0)) },
            member("suffix(_ maxLength: Int)") { call, elements in elements.suffix(try call.count(0)) },
            member("dropFirst(_ count: Int = 1)") { call, elements in elements.dropFirst(try call.count(0)) },
            member("dropLast(_ count: Int = 1)") { call, elements in elements.dropLast(try call.count(0)) },
            member("prefix(while predicate: (Element) throws -> Bool)") { call, elements in
                try elements.prefix { try call.test(0, $0) }
            },
            member("drop(while predicate: (Element) throws -> Bool)") { call, elements in
                try elements.drop { try call.test(0, $0) }
            },
            NativeMember("subscript(bounds: some RangeExpression) -> SubSequence") { call in
                let collection = try IndexedElements(call)
                return try collection.slice(collection.offsets(of: call.arguments[0]))
            } set: { call in
                try call.replace(
                    IndexedElements(call).offsets(of: call.arguments[0]), with: call.elements(of: call.arguments[1]))
            },
        ]
    }

    private static var splitting: [NativeMember] {
        let options = "maxSplits: Int = .max, omittingEmptySubsequences: Bool = true"
        return [
            NativeMember(
                "func split(\(options), whereSeparator isSeparator: (Element) throws -> Bool) -> [SubSequence]"
            ) { call in
                let collection = try IndexedElements(call)
                let parts = try collection.elements.split(
                    maxSplits: call.count(0), omittingEmptySubsequences: call.argument(1)
                ) { element in
                    try call.test(2, element)
                }
                return Value(array: try parts.map { try collection.slice($0.indices) })
            }
        ]
    }
}
