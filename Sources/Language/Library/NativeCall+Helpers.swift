import StoryboxEvaluator

// What many of the library's members need of their call.
extension NativeCall {
    /// The elements of the receiver, which may be any sequence.
    func elements() throws -> [Value] { try elements(of: receiver) }

    func elements(of sequence: Value) throws -> [Value] {
        let elements = try interpreter.elements(of: sequence, at: site)
        try interpreter.budget.reserve(elements.count)
        return elements
    }

    /// An array of the receiver's type of element.
    func array(_ elements: [Value]) -> Value { Value(array: elements, of: type("Element")) }

    /// Asks a predicate that is among the arguments.
    func test(_ index: Int, _ values: Value...) throws -> Bool {
        try interpreter.isTrue(interpreter.call(arguments[index], values, at: site))
    }

    func isLess(_ first: Value, _ second: Value) throws -> Bool {
        try interpreter.isLess(first, than: second, at: site)
    }

    /// An argument that counts something, and so must not be negative.
    func count(_ index: Int) throws -> Int {
        let count: Int = try argument(index)
        guard count >= 0 else { throw Interruption.fatal("A count must not be negative") }
        return count
    }

    /// The receiver, for a static member.
    var selfType: RuntimeType { type("Self") }
}
