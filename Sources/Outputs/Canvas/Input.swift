package enum Key: Hashable, Sendable {
    case character(Character)
    /// A letter, in lower case, pressed with Control.
    case control(Character)
    case up, down, left, right, pageUp, pageDown, home, end
    case enter, escape, tab, backTab, backspace, delete
}

extension Key: ExpressibleByExtendedGraphemeClusterLiteral {
    package init(extendedGraphemeClusterLiteral character: Character) {
        self = .character(character)
    }
}

/// What a person does at a terminal.
package enum Input: Hashable, Sendable {
    case key(Key)
    case paste(String)
    case click(CellPoint)
    /// One notch of the wheel. Positive steps lead right and down.
    case scroll(at: CellPoint, by: CellPoint)
    case resize(CellSize)
    /// The terminal has said what it can show, or its font has changed.
    case display(Display)
}
