extension Value: ValueConvertible {
    package init(_ value: Value, using converter: ValueConverter) {
        self = value
    }

    package func value(using converter: ValueConverter) -> Value { self }
}

extension Bool: ValueConvertible {
    package init(_ value: Value, using converter: ValueConverter) throws {
        if case .bool(let truth) = value.unwrapped {
            self = truth
        } else {
            self = try converter.substitute(for: value, expected: "a Bool") { $0.presumedTruth }
        }
    }

    package func value(using converter: ValueConverter) -> Value { .bool(self) }
}

extension Int: ValueConvertible {
    package init(_ value: Value, using converter: ValueConverter) throws {
        let value = try converter.interpreter.convert(value, to: .int, at: converter.site)
        self =
            try value.integer.map { Int(clamping: $0.number) }
            ?? converter.substitute(for: value, expected: "an integer") { _ in Presumption.count }
    }

    package func value(using converter: ValueConverter) -> Value { .int(self) }
}

extension Double: ValueConvertible {
    package init(_ value: Value, using converter: ValueConverter) throws {
        let value = try converter.interpreter.convert(value, to: .double, at: converter.site)
        self = try value.number ?? converter.substitute(for: value, expected: "a number") { $0.presumedNumber }
    }

    package func value(using converter: ValueConverter) -> Value { .double(self) }
}

extension String: ValueConvertible {
    package init(_ value: Value, using converter: ValueConverter) throws {
        let value = try converter.interpreter.convert(value, to: .string, at: converter.site)
        self = try value.text ?? converter.substitute(for: value, expected: "a string", standIn: converter.text)
    }

    package func value(using converter: ValueConverter) -> Value { .string(self) }
}

extension Character: ValueConvertible {
    package init(_ value: Value, using converter: ValueConverter) throws {
        guard let text = value.unwrapped?.text, text.count == 1, let character = text.first else {
            throw value.mismatch(expected: "a character")
        }
        self = character
    }

    package func value(using converter: ValueConverter) -> Value { .character(self) }
}

extension Optional: ValueConvertible where Wrapped: ValueConvertible {
    package init(_ value: Value, using converter: ValueConverter) throws {
        switch value {
        case .null: self = nil
        case .wrapped(let inner): self = try converter.unwrap(inner, as: Wrapped.self)
        default: self = try converter.unwrap(value, as: Wrapped.self)
        }
    }

    package func value(using converter: ValueConverter) throws -> Value {
        Value(optional: try map { try $0.value(using: converter) })
    }
}

extension Array: ValueConvertible where Element: ValueConvertible {
    /// It takes any sequence.
    package init(_ value: Value, using converter: ValueConverter) throws {
        let elements =
            try value.unknown == nil
            ? converter.interpreter.elements(of: value, at: converter.site)
            : converter.substitute(for: value, expected: "a sequence") { $0.presumedElements }
        self = try elements.map { try converter.unwrap($0) }
    }

    package func value(using converter: ValueConverter) throws -> Value {
        Value(array: try map { try $0.value(using: converter) })
    }
}

extension Range: ValueConvertible where Bound: ValueConvertible {
    package init(_ value: Value, using converter: ValueConverter) throws {
        let (lower, upper) = try converter.bounds(of: value, as: Bound.self)
        self = lower..<upper
    }

    package func value(using converter: ValueConverter) throws -> Value {
        try converter.interpreter.range(
            "Range", [lowerBound.value(using: converter), upperBound.value(using: converter)])
    }
}

extension ClosedRange: ValueConvertible where Bound: ValueConvertible {
    package init(_ value: Value, using converter: ValueConverter) throws {
        let (lower, upper) = try converter.bounds(of: value, as: Bound.self)
        self = lower...upper
    }

    package func value(using converter: ValueConverter) throws -> Value {
        let bounds = try [lowerBound.value(using: converter), upperBound.value(using: converter)]
        return converter.interpreter.range("ClosedRange", bounds)
    }
}

extension ValueConverter {
    fileprivate func bounds<Bound: ValueConvertible & Comparable>(of range: Value, as type: Bound.Type) throws
        -> (Bound, Bound)
    {
        let bounds: [Value]
        if case .structure(let fields) = range.unwrapped, fields.elements.count == 2 {
            bounds = fields.elements
        } else {
            bounds = try substitute(for: range, expected: "a range") { _ in [.int(0), .int(Presumption.count)] }
        }
        let lower: Bound = try unwrap(bounds[0])
        let upper: Bound = try unwrap(bounds[1])
        guard lower <= upper else { throw Interruption.fatal("Range requires lowerBound <= upperBound") }
        return (lower, upper)
    }
}
