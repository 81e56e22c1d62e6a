/// Goes through any sequence, an element at a time, so that it may be endless.
package struct ValueIterator {
    private enum Source {
        case elements(IndexingIterator<[Value]>)
        case characters(String.Iterator)
        /// The next integer and the last, which is nil for a range with no end.
        case integers(next: Int128, last: Int128?, IntegerType)
        /// An evaluated iterator.
        case iterator(Value)
    }

    private var source: Source
    private var rounds = 0
    private let interpreter: Interpreter
    private let site: CodeSite

    package init(_ sequence: Value, isAsync: Bool = false, in interpreter: Interpreter, at site: CodeSite) throws {
        self.interpreter = interpreter
        self.site = site
        guard let sequence = sequence.unwrapped else { throw Interruption.trap(.unwrappedNil) }
        if let unknown = sequence.unknown {
            // An unknown stream is one that never answers.
            if !isAsync { interpreter.branch(on: unknown) }
            source = .elements((isAsync ? [] : unknown.presumedElements).makeIterator())
        } else if let builtIn = Self.source(of: sequence) {
            source = builtIn
        } else {
            let maker = isAsync ? "makeAsyncIterator" : "makeIterator"
            let hasMaker = interpreter.value(sequence, hasMember: maker)
            guard hasMaker || interpreter.value(sequence, hasMember: "next") else {
                throw sequence.mismatch(expected: "a sequence")
            }
            source = .iterator(hasMaker ? try interpreter.call(maker, on: sequence, at: site) : sequence)
        }
    }

    private static func source(of sequence: Value) -> Source? {
        switch sequence {
        case .array(let array):
            return .elements(array.elements.makeIterator())
        case .set(let table):
            return .elements(table.entries.map(\.key).makeIterator())
        case .dictionary(let table):
            return .elements(
                table.entries.map { Value(tuple: [$0.key, $0.value], labels: ["key", "value"]) }.makeIterator())
        case .structure(let range) where range.type.definition?.isInLibrary == true:
            guard let (first, type) = range.elements.first?.integer else { return nil }
            let end = range.elements.last?.integer?.number
            switch range.type.definition?.name {
            case "Range": return .integers(next: first, last: end.map { $0 - 1 }, type)
            case "ClosedRange": return .integers(next: first, last: end, type)
            case "PartialRangeFrom": return .integers(next: first, last: nil, type)
            default: return nil
            }
        default:
            return sequence.text.map { .characters($0.makeIterator()) }
        }
    }

    package mutating func next() throws -> Value? {
        try interpreter.budget.spend()
        interpreter.budget.countRound(&rounds)
        switch source {
        case .elements(var elements):
            defer { source = .elements(elements) }
            return elements.next()
        case .characters(var characters):
            defer { source = .characters(characters) }
            return characters.next().map(Value.character)
        case .integers(let next, let last, let type):
            guard next <= last ?? next else { return nil }
            source = .integers(next: next + 1, last: last, type)
            return type.value(exactly: next)
        case .iterator(var iterator):
            source = .iterator(.unset)
            defer { source = .iterator(iterator) }
            guard case .wrapped(let element) = try interpreter.call("next", changing: &iterator, at: site) else {
                return nil
            }
            return element
        }
    }
}

extension Interpreter {
    /// All the elements of any sequence. For an unknown it throws, so that the result of a native call is unknown too.
    package func elements(of sequence: Value, at site: CodeSite) throws -> [Value] {
        if case .array(let array) = sequence { return array.elements }
        if let unknown = sequence.unknown { throw Interruption.unknown(unknown) }
        var iterator = try ValueIterator(sequence, in: self, at: site)
        var elements: [Value] = []
        while let element = try iterator.next() { elements.append(element) }
        return elements
    }
}
