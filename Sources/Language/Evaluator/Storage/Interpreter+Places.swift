extension Interpreter {
    func read(_ place: Place) throws -> Value {
        switch place {
        case .value(let value):
            return value
        case .variable(let variable):
            return variable.value
        case .element(let base, let index, _):
            let container = try read(base)
            guard let elements = container.aggregate?.elements else { throw container.mismatch(expected: "a struct") }
            guard elements.indices.contains(index) else { throw Interruption.fatal("Index out of range") }
            return elements[index]
        case .field(let object, let index, _):
            return object.fields[index]
        case .unwrapped(let base):
            let optional = try read(base)
            if case .wrapped(let value) = optional { return value }
            guard !optional.isOptional else { throw Interruption.trap(.unwrappedNil) }
            return optional
        case .computed(let computed):
            let value = try computed.cached ?? computed.get()
            computed.cached = value
            return value
        }
    }

    /// Stores a value as it is. `assign` converts it first.
    func write(_ value: Value, to place: Place) throws {
        guard case .computed(let computed) = place else { return try access(place) { $0 = value } }
        computed.cached = nil
        try computed.set?(value)
    }

    func assign(_ value: Value, to place: Place, at site: CodeSite) throws {
        try write(convert(value, to: place.type, at: site), to: place)
    }

    /// Changes a value where it is. It is moved out meanwhile, so an array is not copied, and evaluated code that
    /// breaks Swift's rule of exclusive access finds it unset, and cannot crash the evaluator.
    func modify<Result>(_ place: Place, _ change: (inout Value) throws -> Result) throws -> Result {
        guard place.isStored, !place.isWhole else { return try access(place, change) }
        // The rest of the struct stays, since a closure may read it: `items.removeAll { $0 == selection }`.
        var value = try access(place) { $0.take() }
        defer { try? access(place) { $0 = value } }
        return try change(&value)
    }

    /// Moves out the value, and all that it lies within.
    private func access<Result>(_ place: Place, _ change: (inout Value) throws -> Result) throws -> Result {
        switch place {
        case .value(var value):
            return try change(&value)
        case .variable(let variable):
            var value = variable.value.take()
            defer { store(value, in: variable) }
            return try change(&value)
        case .field(let object, let index, _):
            var value = object.fields[index].take()
            defer { object.fields[index] = value }
            return try change(&value)
        case .element(let base, let index, _):
            return try access(base) { container in
                try container.withAggregate { aggregate in
                    guard aggregate.elements.indices.contains(index) else {
                        throw Interruption.fatal("Index out of range")
                    }
                    return try change(&aggregate.elements[index])
                }
            }
        case .unwrapped(let base):
            return try access(base) { optional in
                guard optional.isOptional else { return try change(&optional) }
                guard var value = optional.take().wrappedValue else {
                    optional = .null(place.type)
                    throw Interruption.trap(.unwrappedNil)
                }
                defer { optional = .wrapped(value) }
                return try change(&value)
            }
        case .computed(let computed):
            var value = try computed.cached.take() ?? computed.get()
            let outcome = Swift.Result { try change(&value) }
            // What was changed before the program threw an error is kept.
            if case .failure(let error) = outcome, !error.isThrownByProgram { throw error }
            try computed.set?(value)
            return try outcome.get()
        }
    }

    /// Gives nil, as an evaluated optional, if `body` meets nil. Otherwise it gives an optional of the result.
    func optionalChain(isNeeded: Bool = true, _ body: () throws -> Value) throws -> Value {
        guard isNeeded else { return try body() }
        do {
            let value = try body()
            return value.isOptional || value.unknown != nil ? value : .wrapped(value)
        } catch Interruption.endOfChain {
            return .null(.unspecified)
        }
    }

    /// The place inside an optional. An unknown is taken to hold itself.
    func unwrap(_ place: Place, or interruption: @autoclosure () -> Interruption) throws -> Place {
        switch try read(place) {
        case .null: throw interruption()
        case .wrapped: .unwrapped(place)
        default: place
        }
    }
}

extension Value {
    /// What is inside one layer of optional.
    fileprivate var wrappedValue: Value? {
        if case .wrapped(let value) = self { value } else { nil }
    }
}
