/// The infix operators of the standard library.
enum StandardOperators {
    /// The standard precedence groups that form one ladder, loosest first.
    enum Level: Int, CaseIterable {
        case assignment, functionArrow, ternary, logicalDisjunction, logicalConjunction, comparison, nilCoalescing
        case casting, rangeFormation, addition, multiplication, bitwiseShift

        var groupName: String {
            switch self {
            case .assignment: "AssignmentPrecedence"
            case .functionArrow: "FunctionArrowPrecedence"
            case .ternary: "TernaryPrecedence"
            case .logicalDisjunction: "LogicalDisjunctionPrecedence"
            case .logicalConjunction: "LogicalConjunctionPrecedence"
            case .comparison: "ComparisonPrecedence"
            case .nilCoalescing: "NilCoalescingPrecedence"
            case .casting: "CastingPrecedence"
            case .rangeFormation: "RangeFormationPrecedence"
            case .addition: "AdditionPrecedence"
            case .multiplication: "MultiplicationPrecedence"
            case .bitwiseShift: "BitwiseShiftPrecedence"
            }
        }

        var associativity: PrecedenceGroup.Associativity {
            switch self {
            case .assignment, .functionArrow, .ternary, .nilCoalescing: .right
            case .logicalDisjunction, .logicalConjunction, .casting, .addition, .multiplication: .left
            case .comparison, .rangeFormation, .bitwiseShift: .none
            }
        }
    }

    /// Nil if the sequence has an operator that is not standard.
    static func fold(_ sequence: OperatorSequence) -> ExpressionSyntax? {
        let levels = sequence.links.compactMap(level)
        guard levels.count == sequence.links.count else { return nil }
        return sequence.folded { earlier, later in
            let (left, right) = (levels[earlier], levels[later])
            return left == right ? left.associativity != .right : left.rawValue > right.rawValue
        }
    }

    static func level(of link: OperatorSequence.Link) -> Level? {
        switch link {
        case .ternary: .ternary
        case .cast: .casting
        case .infix(let name, _): level(ofOperator: name)
        }
    }

    private static func level(ofOperator name: String) -> Level? {
        switch name {
        case "=", "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "&=", "|=", "^=", "&+=", "&-=", "&*=", "&<<=", "&>>=",
            ".&=", ".|=", ".^=":
            .assignment
        case "||", ".|", ".^": .logicalDisjunction
        case "&&", ".&": .logicalConjunction
        case "==", "!=", "<", "<=", ">", ">=", "===", "!==", "~=", ".==", ".!=", ".<", ".<=", ".>", ".>=": .comparison
        case "??": .nilCoalescing
        case "...", "..<": .rangeFormation
        case "+", "-", "&+", "&-", "|", "^": .addition
        case "*", "/", "%", "&*", "&": .multiplication
        case "<<", ">>", "&<<", "&>>": .bitwiseShift
        default: nil
        }
    }
}
