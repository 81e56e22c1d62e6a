/// How a statement ends.
enum ControlFlow {
    case normal
    case returned(Value)
    case broke(label: String?)
    case continued(label: String?)
    case fellThrough
}

extension ControlFlow {
    /// How a loop ends when its body has ended in this way. Nil if it goes on.
    func endingLoop(labeled label: String?) -> ControlFlow? {
        switch self {
        case .normal, .continued(nil), .continued(label): nil
        case .broke(nil): .normal
        default: self
        }
    }
}
