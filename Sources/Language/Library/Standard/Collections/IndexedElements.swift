import StoryboxEvaluator

/// Any collection as a list of elements, with a way from its own indices to offsets in that list and back.
struct IndexedElements {
    private let collection: Value
    private let call: NativeCall
    let elements: [Value]

    init(_ call: NativeCall) throws {
        self.call = call
        collection = call.receiver
        elements = try call.elements()
    }

    func index(at offset: Int) throws -> Value {
        if let text = collection.substring { return text.index(text.startIndex, offsetBy: offset).nativeValue }
        if let first = try firstIndex() { return .int(first + offset) }
        var index = try call.interpreter.property("startIndex", of: collection, at: call.site)
        for _ in 0..<offset {
            index = try call.interpreter.call("index", on: collection, [("after", index)], at: call.site)
        }
        return index
    }

    /// The end counts as an index too.
    func offset(of index: Value) throws -> Int {
        var found: Int?
        if let text = collection.substring {
            found = text.distance(from: text.startIndex, to: try text.checked(call.converter.unwrap(index)))
        } else if let first = try firstIndex() {
            found = Int(exactly: try index.wholeNumber() - Int128(first))
        } else {
            found = try (0...elements.count).first { try call.interpreter.areEqual(self.index(at: $0), index) }
        }
        guard let found, (0...elements.count).contains(found) else { throw Interruption.fatal("Index out of range") }
        return found
    }

    /// The offsets that a range of any kind covers.
    func offsets(of range: Value) throws -> Range<Int> {
        guard case .structure(let fields) = range, let name = fields.type.definition?.name else {
            throw range.mismatch(expected: "a range")
        }
        let bounds = try fields.elements.map(offset)
        guard !bounds.isEmpty else { return elements.indices }
        let lower = name == "PartialRangeUpTo" || name == "PartialRangeThrough" ? 0 : bounds.first ?? 0
        let end = name == "PartialRangeFrom" ? elements.count : bounds.last ?? 0
        let upper = name == "ClosedRange" || name == "PartialRangeThrough" ? end + 1 : end
        guard lower <= upper, upper <= elements.count else { throw Interruption.fatal("Range out of bounds") }
        return lower..<upper
    }

    /// A `Substring` or an `ArraySlice`, which keeps the indices of the whole.
    func slice(_ offsets: Range<Int>) throws -> Value {
        if let text = collection.substring {
            return text.dropFirst(offsets.lowerBound).prefix(offsets.count).nativeValue
        }
        if case .structure(let range) = collection, range.type.definition?.name == "Range", let first = try firstIndex()
        {
            return try call.result(first + offsets.lowerBound..<first + offsets.upperBound)
        }
        var slice = Aggregate(call.type("Element"), Array(elements[offsets]))
        slice.sliceStart = (try firstIndex() ?? 0) + offsets.lowerBound
        return .array(slice)
    }

    /// Nil unless its indices are integers.
    private func firstIndex() throws -> Int? {
        if case .array(let array) = collection { return array.sliceStart ?? 0 }
        if case .set = collection { return 0 }
        guard case .int(let start) = try call.interpreter.property("startIndex", of: collection, at: call.site) else {
            return nil
        }
        guard !start.addingReportingOverflow(elements.count).overflow else { throw Interruption.trap(.overflow) }
        return start
    }
}
