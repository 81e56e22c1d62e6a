import StoryboxLayout
import StoryboxSupport

/// A view whose children are placed by `<constraint>` elements alone.
package struct ConstraintView: ViewKind {
    package init() {}

    package static let contents: Contents = .constrained

    package func hasSizeOfItsOwn(_ view: ViewNode) -> Bool { false }

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        let written = view.takeConstraints(in: environment)
        return ConstraintLayout(keepsHiddenChildren: true, warnings: written.warnings) { _ in written.constraints }
    }
}

extension Contents {
    /// Views, and `<constraint>` elements among them.
    static let constrained = Contents(acceptsViews: true, elements: ["constraint": ConstraintElement()])
}

/// `<constraint first="a.top" relation=">=" second="b.bottom" constant="8"/>`.
package struct ConstraintElement: ViewKind {
    private enum Symbol: String, PropertyChoice {
        case equal = "=="
        case atLeast = ">="
        case atMost = "<="
        case plainEqual = "="
        case typesetAtLeast = "≥"
        case typesetAtMost = "≤"
    }

    private var first = ""
    private var relation = Symbol.equal
    private var second: String?
    private var multiplier = 1.0
    private var constant = 0.0
    private var priority = Priority.required

    package init() {}

    package static let properties: Properties<ConstraintElement> = [
        "first": .stored(\.first),
        "relation": .stored(\.relation),
        "second": .stored(\.second),
        "multiplier": .stored(\.multiplier),
        "constant": .stored(\.constant),
        "priority": .stored(\.priority),
    ]

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout { PlainView() }

    fileprivate func constraint(at source: SourceLocation?) throws(ConstraintProblem) -> ViewConstraint {
        let firstAnchor = try Self.anchor(first)
        var others: [ViewConstraint.Term] = []
        if let second { others.append((multiplier: multiplier, anchor: try Self.anchor(second))) }
        return ViewConstraint(
            firstAnchor, LengthPin.Relation(symbol: relation.rawValue) ?? .equal, others, plus: constant,
            priority: priority.clamped(from: Priority.lowest, to: Priority.required), at: source)
    }

    private static func anchor(_ text: String) throws(ConstraintProblem) -> ConstraintAnchor {
        if let anchor = ConstraintAnchor(text) { return anchor }
        let attribute = String(text.split(separator: ".").last ?? "")
        throw .unreadableAnchor(
            text, nearest: attribute.nearest(in: ConstraintAnchor.Attribute.allCases.map(\.rawValue)))
    }
}

/// What the `<constraint>` elements of one container say.
struct WrittenConstraints {
    var constraints: [ViewConstraint] = []
    /// One for each element that could not be read.
    var warnings: [Diagnostic] = []
}

extension ViewNode {
    /// Removes the `<constraint>` elements from among the children, and gives what they say.
    mutating func takeConstraints(in environment: LayoutEnvironment) -> WrittenConstraints {
        var written = WrittenConstraints()
        for child in children where !child.isHidden {
            guard let element = child.kind as? ConstraintElement else { continue }
            do {
                written.constraints.append(try element.constraint(at: child.source))
            } catch {
                written.warnings.append(.warning(error, at: child.source ?? environment.storyLocation))
            }
        }
        children.removeAll { $0.kind is ConstraintElement }
        return written
    }
}
