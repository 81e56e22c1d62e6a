import StoryboxEvaluator

/// `Sequence`, whose algorithms serve arrays, strings, sets, dictionaries, ranges and a program's own sequences alike.
enum Sequences: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [NativeDeclaration("extension Sequence") { transforming + searching + ordering + combining }]
    }

    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                protocol IteratorProtocol<Element> {
                    associatedtype Element
                    mutating func next() -> Element?
                }

                protocol Sequence<Element> {
                    associatedtype Element
                    associatedtype Iterator: IteratorProtocol
                    func makeIterator() -> Iterator
                }

                extension Sequence where Self: IteratorProtocol {
                    func makeIterator() -> Self { self }
                }

                extension Sequence {
                    var underestimatedCount: Int { 0 }
                    func count(where predicate: (Element) throws -> Bool) -> Int { Array(self).filter(predicate).count }
                    func elementsEqual(_ other: some Sequence) -> Bool { Array(self) == Array(other) }
                    func elementsEqual(_ other: some Sequence, by areEqual: (Element, _) throws -> Bool) -> Bool {
                        Array(self).count == Array(other).count && starts(with: other, by: areEqual)
                    }
                    func starts(with start: some Sequence) -> Bool { starts(with: start, by: ==) }
                    func starts(with start: some Sequence, by areEqual: (Element, _) throws -> Bool) -> Bool {
                        let pairs = zip(start, self)
                        return pairs.count == Array(start).count && pairs.allSatisfy { areEqual($1, $0) }
                    }
                    func lexicographicallyPrecedes(_ other: some Sequence) -> Bool {
                        lexicographicallyPrecedes(other, by: <)
                    }
                    func lexicographicallyPrecedes(_ other: some Sequence, by isLess: (Element, Element) throws -> Bool)
                        -> Bool
                    {
                        for (mine, theirs) in zip(self, other) {
                            if isLess(mine, theirs) { return true }
                            if isLess(theirs, mine) { return false }
                        }
                        return Array(self).count < Array(other).count
                    }
                    func enumerated() -> AnySequence<(offset: Int, element: Element)> {
                        sequence(state: (offset: 0, iterator: makeIterator())) { state in
                            defer { state.offset += 1 }
                            return state.iterator.next().map { (offset: state.offset, element: $0) }
                        }
                    }
                    func dropFirst(_ count: Int = 1) -> AnySequence<Element> { AnySequence(lazy.dropFirst(count)) }
                    func dropLast(_ count: Int = 1) -> [Element] { Array(Array(self).dropLast(count)) }
                    func suffix(_ count: Int) -> [Element] { Array(Array(self).suffix(count)) }
                    func split(separator: Element, maxSplits: Int = .max, omittingEmptySubsequences: Bool = true) -> _ {
                        Array(self).split(
                            separator: separator, maxSplits: maxSplits, omittingEmptySubsequences: omittingEmptySubsequences)
                    }
                    func drop(while predicate: (Element) throws -> Bool) -> AnySequence<Element> {
                        AnySequence(lazy.drop(while: predicate))
                    }
                }
                """),
            NativeMember("func zip<A: Sequence, B: Sequence>(_ first: A, _ second: B) -> [(A.Element, B.Element)]") {
                call in
                var first = try call.iterator(of: call.arguments[0])
                var second = try call.iterator(of: call.arguments[1])
                var pairs: [Value] = []
                while let left = try first.next(), let right = try second.next() {
                    pairs.append(Value(tuple: [left, right]))
                }
                return Value(array: pairs)
            },
        ]
    }

    private static var transforming: [NativeMember] {
        [
            NativeMember("func map<T>(_ transform: (Element) throws -> T) -> [T]") { call in
                try call.uniformArray(call.elements().map { try call.callArgument(0, with: $0) })
            },
            NativeMember("func compactMap<T>(_ transform: (Element) throws -> T?) -> [T]") { call in
                let results = try call.elements().map { try call.callArgument(0, with: $0) }
                return try call.uniformArray(
                    results.compactMap { result in
                        if case .wrapped(let value) = result { value } else { result.isOptional ? nil : result }
                    })
            },
            NativeMember("func flatMap<S: Sequence>(_ transform: (Element) throws -> S) -> [S.Element]") { call in
                try call.uniformArray(call.joining(call.elements().map { try call.callArgument(0, with: $0) }))
            },
            NativeMember("func filter(_ isIncluded: (Element) throws -> Bool) -> [Element]") { call in
                call.array(try call.elements().filter { try call.keeps($0) })
            },
            NativeMember("func forEach(_ body: (Element) throws -> Void)") { call in
                for element in try call.elements() { try call.callArgument(0, with: element) }
                return .void
            },
            NativeMember("func reversed() -> [Element]") { call in call.array(try call.elements().reversed()) },
        ]
    }

    /// These stop as soon as they can, so the sequence may be endless.
    private static var searching: [NativeMember] {
        [
            NativeMember("func first(where predicate: (Element) throws -> Bool) -> Element?") { call in
                var iterator = try call.iterator(of: call.receiver)
                while let element = try iterator.next() {
                    if try call.keeps(element) { return .wrapped(element) }
                }
                return .null(.unspecified)
            },
            NativeMember("func contains(where predicate: (Element) throws -> Bool) -> Bool") { call in
                .bool(try call.hasElement { try call.test(0, $0) })
            },
            NativeMember("func contains(_ element: Element) -> Bool") { call in
                if let unknown = call.arguments[0].unknown { throw Interruption.unknown(unknown) }
                return .bool(try call.hasElement { try call.interpreter.areEqual($0, call.arguments[0]) })
            },
            NativeMember("func allSatisfy(_ predicate: (Element) throws -> Bool) -> Bool") { call in
                .bool(try !call.hasElement { try !call.test(0, $0) })
            },
            NativeMember("func prefix(_ maxLength: Int) -> [Element]") { call in
                var iterator = try call.iterator(of: call.receiver)
                var elements: [Value] = []
                while elements.count < (try call.count(0)), let element = try iterator.next() {
                    elements.append(element)
                }
                return call.array(elements)
            },
            NativeMember("func prefix(while predicate: (Element) throws -> Bool) -> [Element]") { call in
                var iterator = try call.iterator(of: call.receiver)
                var elements: [Value] = []
                while let element = try iterator.next(), try call.test(0, element) { elements.append(element) }
                return call.array(elements)
            },
        ]
    }

    private static var ordering: [NativeMember] {
        let byClosure = "by areInIncreasingOrder: (Element, Element) throws -> Bool"
        return ["", byClosure].flatMap { parameter in
            [
                NativeMember("func sorted(\(parameter)) -> [Element]") {
                    $0.array(try $0.elements().sorted(by: $0.order))
                },
                NativeMember("func min(\(parameter)) -> Element?") {
                    Value(optional: try $0.elements().min(by: $0.order))
                },
                NativeMember("func max(\(parameter)) -> Element?") {
                    Value(optional: try $0.elements().max(by: $0.order))
                },
            ]
        }
    }

    private static var combining: [NativeMember] {
        [
            NativeMember("func reduce<Result>(_ initial: Result, _ next: (Result, Element) throws -> Result) -> Result")
            { call in
                try call.elements().reduce(call.arguments[0]) { try call.callArgument(1, with: $0, $1) }
            },
            NativeMember(
                "func reduce<Result>(into initial: Result, _ update: (inout Result, Element) throws -> Void) -> Result"
            ) { call in
                try call.elements().reduce(into: call.arguments[0]) { result, element in
                    try call.interpreter.call(call.arguments[1], changing: &result, [element], at: call.site)
                }
            },
            NativeMember("func joined() -> _") { call in try call.joined(separator: nil) },
            NativeMember("func joined(separator: some Sequence) -> _") { call in
                try call.joined(separator: call.arguments[0])
            },
        ]
    }
}
