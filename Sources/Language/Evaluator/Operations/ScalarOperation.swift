/// A standard operator applied to numbers, text or truths. Where Swift would trap, it throws.
struct ScalarOperation {
    private let operation: StandardOperator
    private let first: Value
    private let second: Value

    init(_ operation: StandardOperator, _ first: Value, _ second: Value) {
        self.operation = operation
        self.first = first
        self.second = second
    }

    /// Nil if the operator does not apply to such operands.
    func result(within budget: inout Budget) throws -> Value? {
        if case .int(let left) = first, case .int(let right) = second, let result = result(ofInts: left, right) {
            return result
        }
        if let left = first.integer, let right = second.integer {
            // An `Int` beside another type can only have been a literal.
            let isShift = operation == .shiftLeft || operation == .shiftRight
            return try result(left.number, right.number, type: left.type == .int && !isShift ? right.type : left.type)
        }
        if let left = first.number, let right = second.number {
            switch (first, second) {
            case (.float, _), (_, .float): return result(Float(left), Float(right), as: Value.float)
            default: return result(left, right, as: Value.double)
            }
        }
        if let left = first.text, let right = second.text {
            guard operation == .add else { return operation.compare(left, right).map(Value.bool) }
            try budget.reserve(first.size + second.size, bytesEach: 1)
            return .string(left + right)
        }
        guard case .bool(let left) = first, case .bool(let right) = second else { return nil }
        return operation.compare(left ? 1 : 0, right ? 1 : 0).map(Value.bool)
    }

    /// What loops do most, without the cost of wider numbers. Nil for anything else, and on overflow.
    private func result(ofInts left: Int, _ right: Int) -> Value? {
        let outcome: (partialValue: Int, overflow: Bool)
        switch operation {
        case .add: outcome = left.addingReportingOverflow(right)
        case .subtract: outcome = left.subtractingReportingOverflow(right)
        case .multiply: outcome = left.multipliedReportingOverflow(by: right)
        case .divide: outcome = left.dividedReportingOverflow(by: right)
        case .remainder: outcome = left.remainderReportingOverflow(dividingBy: right)
        default: return operation.compare(left, right).map(Value.bool)
        }
        return outcome.overflow ? nil : .int(outcome.partialValue)
    }

    private func result(_ left: Int128, _ right: Int128, type: IntegerType) throws -> Value? {
        let exact: Int128
        switch operation {
        case .add: exact = left + right
        case .subtract: exact = left - right
        case .multiply:
            let (product, overflow) = left.multipliedReportingOverflow(by: right)
            exact = overflow ? .max : product
        case .divide, .remainder:
            guard right != 0 else { throw Interruption.fatal("Division by zero") }
            exact = operation == .divide ? left / right : left % right
        case .wrappingAdd: return type.value(truncating: left &+ right)
        case .wrappingSubtract: return type.value(truncating: left &- right)
        case .wrappingMultiply: return type.value(truncating: left &* right)
        case .bitAnd: return type.value(truncating: left & right)
        case .bitOr: return type.value(truncating: left | right)
        case .bitXor: return type.value(truncating: left ^ right)
        case .shiftLeft: return type.value(truncating: left << right)
        case .shiftRight: return type.value(truncating: left >> right)
        case .maskingShiftLeft: return type.value(truncating: left << (right & Int128(type.bitWidth - 1)))
        case .maskingShiftRight: return type.value(truncating: left >> (right & Int128(type.bitWidth - 1)))
        default: return operation.compare(left, right).map(Value.bool)
        }
        guard let value = type.value(exactly: exact) else { throw Interruption.trap(.overflow) }
        return value
    }

    private func result<Number: FloatingPoint>(_ left: Number, _ right: Number, as value: (Number) -> Value) -> Value? {
        switch operation {
        case .add: value(left + right)
        case .subtract: value(left - right)
        case .multiply: value(left * right)
        case .divide: value(left / right)
        // Not `compare`, since `Comparable`'s own operators are wrong for a NaN.
        case .lessOrEqual: .bool(left.isLessThanOrEqualTo(right))
        case .greaterOrEqual: .bool(right.isLessThanOrEqualTo(left))
        default: operation.compare(left, right).map(Value.bool)
        }
    }

    static func result(ofPrefix name: String, on operand: Value) throws -> Value? {
        switch (name, operand) {
        case ("!", .bool(let truth)): return .bool(!truth)
        case ("!", .unknown(let unknown)): return .unknown(unknown.presuming(!unknown.presumedTruth))
        case (_, .unknown): return operand
        case ("-", .double(let number)): return .double(-number)
        case ("-", .float(let number)): return .float(-number)
        case ("+", _) where operand.number != nil: return operand
        default: break
        }
        guard let (number, type) = operand.integer else { return nil }
        guard name == "-" else { return name == "~" ? type.value(truncating: ~number) : nil }
        guard let negated = type.value(exactly: -number) else { throw Interruption.trap(.overflow) }
        return negated
    }
}
