import StoryboxEvaluator

extension NativeCall {
    func iterator(of sequence: Value) throws -> ValueIterator {
        if let unknown = sequence.unknown { throw Interruption.unknown(unknown) }
        return try ValueIterator(sequence, in: interpreter, at: site)
    }

    /// The order that the only argument gives, or else that of `<`.
    func order(_ first: Value, _ second: Value) throws -> Bool {
        try arguments.isEmpty ? isLess(first, second) : test(0, first, second)
    }

    /// Whether a filter keeps an element. One that it cannot judge is kept, so that there is something to show.
    func keeps(_ element: Value) throws -> Bool {
        try interpreter.isTrue(callArgument(0, with: element), ifUnknown: true)
    }

    func hasElement(where test: (Value) throws -> Bool) throws -> Bool {
        var iterator = try iterator(of: receiver)
        while let element = try iterator.next() {
            if try test(element) { return true }
        }
        return false
    }

    /// The results of a closure, which may have been a literal in one call and a `Double` in the next.
    func uniformArray(_ elements: [Value]) throws -> Value {
        guard resultType.elementType?.isInferred != false else { return Value(array: elements) }
        let common = program.commonType(of: elements.map(program.type))
        return try interpreter.convert(Value(array: elements), to: .array(common), at: site)
    }

    func joining(_ sequences: [Value]) throws -> [Value] {
        var joined: [Value] = []
        for sequence in sequences {
            interpreter.guess(about: sequence.unknown?.uses ?? [])
            joined += try sequence.unknown?.presumedElements ?? sequence.unwrapped.map(elements) ?? []
            try interpreter.budget.reserve(joined.count)
        }
        return joined
    }

    /// Strings are joined to a string, and any other sequences to an array.
    func joined(separator: Value?) throws -> Value {
        let parts = try elements()
        let pieces = Array(parts.map { [$0] }.joined(separator: separator.map { [$0] } ?? []))
        let isText =
            pieces.isEmpty
            ? type("Element").elementType == nil : pieces.allSatisfy { $0.text != nil || $0.unknown != nil }
        return try isText ? interpreter.joinedText(of: pieces) : Value(array: joining(pieces))
    }
}
