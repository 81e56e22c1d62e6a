/// An infix operator of Swift's standard library.
enum StandardOperator: Equatable, Sendable {
    case add, subtract, multiply, divide, remainder
    case wrappingAdd, wrappingSubtract, wrappingMultiply
    case bitAnd, bitOr, bitXor, shiftLeft, shiftRight, maskingShiftLeft, maskingShiftRight
    case equal, notEqual, less, lessOrEqual, greater, greaterOrEqual, identical, notIdentical, match
    case range, closedRange
    case and, or, coalesce, assign
    /// `+=` and the like.
    indirect case compound(StandardOperator)

    private static let table: [String: StandardOperator] = {
        let arithmetic: [String: StandardOperator] = [
            "+": .add, "-": .subtract, "*": .multiply, "/": .divide, "%": .remainder, "&+": .wrappingAdd,
            "&-": .wrappingSubtract, "&*": .wrappingMultiply, "&": .bitAnd, "|": .bitOr, "^": .bitXor,
            "<<": .shiftLeft, ">>": .shiftRight, "&<<": .maskingShiftLeft, "&>>": .maskingShiftRight,
        ]
        var table: [String: StandardOperator] = [
            "==": .equal, "!=": .notEqual, "<": .less, "<=": .lessOrEqual, ">": .greater, ">=": .greaterOrEqual,
            "===": .identical, "!==": .notIdentical, "~=": .match, "..<": .range, "...": .closedRange, "&&": .and,
            "||": .or, "??": .coalesce, "=": .assign,
        ]
        for (name, operation) in arithmetic {
            table[name] = operation
            table[name + "="] = .compound(operation)
        }
        return table
    }()

    init?(_ name: String) {
        guard let known = Self.table[name] else { return nil }
        self = known
    }

    var isComparison: Bool {
        switch self {
        case .equal, .notEqual, .less, .lessOrEqual, .greater, .greaterOrEqual, .identical, .notIdentical, .match: true
        default: false
        }
    }

    var hasOperandsOfOneType: Bool { (isComparison && self != .match) || self == .range || self == .closedRange }

    /// What the type that is expected of its result says of its operands.
    func operandType(forResult result: RuntimeType) -> RuntimeType {
        let type = result.withoutOptional
        if self == .range || self == .closedRange {
            // In a pattern, what is expected is the type of the value that is tested.
            let isRange = type.definition?.name.contains("Range") == true
            return isRange
                ? type.arguments.first ?? .unspecified
                : type.isAbstract || type.elementType != nil ? .unspecified : type
        }
        return !isComparison && type.standardName != nil ? type : .unspecified
    }

    /// Nil unless it is one of the six that order two values.
    func compare<Operand: Comparable>(_ first: Operand, _ second: Operand) -> Bool? {
        switch self {
        case .equal, .match: first == second
        case .notEqual: first != second
        case .less: first < second
        case .lessOrEqual: first <= second
        case .greater: first > second
        case .greaterOrEqual: first >= second
        default: nil
        }
    }
}
