import StoryboxDesign
import StoryboxEvaluator
import StoryboxLibrary
import StoryboxUI

// Evaluated code holds every binding as one to an `EvaluatedValue`, and a control gets a view of it in its own type.
extension Binding: ValueConvertible where Value: ValueConvertible {
    package init(_ value: StoryboxEvaluator.Value, using converter: ValueConverter) throws {
        guard case .native(let native) = value.unwrapped, let held = native.payload as? Binding<EvaluatedValue> else {
            guard case .unknown(let unknown) = value.mismatch(expected: "") else {
                throw value.mismatch(expected: "a binding")
            }
            self = .constant(try converter.unwrap(.unknown(unknown.derived())))
            return
        }
        converter.rest(on: native.unknowns)
        if let same = held as? Binding {
            self = same
            return
        }
        let first: Value = try converter.unwrap(held.wrappedValue.value)
        self.init {
            (try? converter.guarded { try converter.unwrap(held.wrappedValue.value) }) ?? first
        } set: { newValue in
            held.wrappedValue = converter.valueOrUnknown { try newValue.value(using: converter) }
        }
    }

    package func value(using converter: ValueConverter) -> StoryboxEvaluator.Value {
        .native(NativeValue(erased(using: converter), typeName: "Binding"))
    }

    func erased(using converter: ValueConverter) -> Binding<EvaluatedValue> {
        if let same = self as? Binding<EvaluatedValue> { return same }
        return Binding<EvaluatedValue> {
            converter.valueOrUnknown { try wrappedValue.value(using: converter) }
        } set: { newValue in
            try? converter.guarded { wrappedValue = try converter.unwrap(newValue.value) }
        }
    }
}

/// The bits of a small option set.
extension Int8: ValueConvertible {
    package init(_ value: Value, using converter: ValueConverter) throws {
        self.init(truncatingIfNeeded: try converter.unwrap(value, as: Int.self))
    }

    package func value(using converter: ValueConverter) -> Value { IntegerType.int8.value(truncating: Int128(self)) }
}

extension Text {
    package func value(using converter: ValueConverter) throws -> Value {
        // Adding a text to itself doubles it, so a short loop could fill the memory.
        let mostParts = 10_000
        guard partCount <= mostParts else { throw Interruption.trap(.tooMuchMemory) }
        return nativeValue
    }
}

extension ValueConverter {
    fileprivate func unwrap<Compiled: ValueConvertible>(_ value: Value, expected: String, ifUnknown standIn: Compiled)
        throws -> Compiled
    {
        guard value.unknown != nil else { return try Compiled(value, using: self) }
        return try substitute(for: value, expected: expected) { _ in standIn }
    }
}

extension Point2D: ValueConvertible {
    package init(_ value: Value, using converter: ValueConverter) throws {
        self.init(try converter.unwrap(value, expected: "a CGPoint", ifUnknown: Point.zero))
    }

    package func value(using converter: ValueConverter) throws -> Value {
        try Point(x: x, y: y).value(using: converter)
    }
}

extension Size2D: ValueConvertible {
    package init(_ value: Value, using converter: ValueConverter) throws {
        self.init(try converter.unwrap(value, expected: "a CGSize", ifUnknown: Size.zero))
    }

    package func value(using converter: ValueConverter) throws -> Value {
        try Size(width: width, height: height).value(using: converter)
    }
}

extension Rect2D: ValueConvertible {
    package init(_ value: Value, using converter: ValueConverter) throws {
        self.init(try converter.unwrap(value, expected: "a CGRect", ifUnknown: Rect.zero))
    }

    package func value(using converter: ValueConverter) throws -> Value {
        try Rect(x: origin.x, y: origin.y, width: size.width, height: size.height).value(using: converter)
    }
}

/// The positions of some rows, which evaluated code gets as an `IndexSet`.
struct OffsetSet: ValueConvertible {
    let offsets: [Int]
}

extension OffsetSet {
    init(_ value: Value, using converter: ValueConverter) throws {
        offsets = try converter.unwrap(value)
    }

    func value(using converter: ValueConverter) throws -> Value {
        try converter.make("IndexSet", [(nil, offsets.value(using: converter))])
    }
}
