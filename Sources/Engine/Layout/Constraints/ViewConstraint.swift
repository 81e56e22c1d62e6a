import StoryboxDesign
import StoryboxSupport

/// `first (relation) Σ multiplier × other + constant`, among the views of one constraint system.
package struct ViewConstraint: Sendable {
    package typealias Term = (multiplier: Double, anchor: ConstraintAnchor)

    package var first: ConstraintAnchor
    package var relation: LengthPin.Relation
    package var others: [Term]
    package var constant: Double
    package var priority: Double
    package var source: SourceLocation?
    /// Whether a positive constant points towards the trailing edge, and not to the right.
    package var followsDirection: Bool
    package var purpose: Purpose = .stated

    /// Why a document has a constraint, which decides what becomes of it when the app's code runs.
    package enum Purpose: Hashable, Sendable {
        case stated
        /// One that an outlet can lead to by its id. A placeholder is there only until code adds the real one.
        case saved(id: String, isPlaceholder: Bool)
        /// It keeps a view at its frame, or makes it fill its superview.
        case autoresizing
        /// It stands for the size of a view's content.
        case intrinsicSize
    }

    package init(
        _ first: ConstraintAnchor, _ relation: LengthPin.Relation = .equal, _ others: [Term] = [],
        plus constant: Double = 0,
        priority: Double = Priority.required, at source: SourceLocation?
    ) {
        self.first = first
        self.relation = relation
        self.others = others
        self.constant = constant
        self.priority = priority
        self.source = source
        followsDirection = first.isDirectional || others.contains { $0.anchor.isDirectional }
    }

    package init(
        _ first: ConstraintAnchor, _ relation: LengthPin.Relation = .equal, to second: ConstraintAnchor,
        times multiplier: Double = 1,
        plus constant: Double = 0, priority: Double = Priority.required, at source: SourceLocation?
    ) {
        self.init(first, relation, [(multiplier, second)], plus: constant, priority: priority, at: source)
    }

    package var anchors: [ConstraintAnchor] { [first] + others.map(\.anchor) }

    /// As UIKit demands: lengths with lengths, and positions with positions along the same axis.
    var isCoherent: Bool {
        if first.attribute.isLength { return others.allSatisfy(\.anchor.attribute.isLength) }
        // A position cannot be a constant alone.
        guard !others.isEmpty else { return false }
        return others.allSatisfy { !$0.anchor.attribute.isLength && $0.anchor.attribute.axis == first.attribute.axis }
    }

    /// `title.top ≥ icon.bottom + 8 @750`.
    func description(naming name: (ConstraintAnchor.Item) -> String) -> String {
        var sum = ""
        func append(_ addend: String, isNegative: Bool) {
            if sum.isEmpty {
                if isNegative { sum += "-" }
            } else {
                sum += isNegative ? " - " : " + "
            }
            sum += addend
        }
        for term in others {
            let magnitude = abs(term.multiplier)
            let factor = magnitude == 1 ? "" : " × \(magnitude.compact)"
            append(term.anchor.description(naming: name) + factor, isNegative: term.multiplier < 0)
        }
        if constant != 0 || others.isEmpty { append(abs(constant).compact, isNegative: constant < 0) }
        let suffix = priority < Priority.required ? " @\(priority.compact)" : ""
        return "\(first.description(naming: name)) \(relation.symbol) \(sum)\(suffix)"
    }
}

extension ConstraintAnchor {
    fileprivate var isDirectional: Bool { attribute == .leading || attribute == .trailing }

    /// `title.top`, or `card.margins.top`.
    fileprivate func description(naming name: (Item) -> String) -> String {
        let guideName = guide == .frame ? "" : ".\(guide.rawValue)"
        return "\(name(item))\(guideName).\(attribute.rawValue)"
    }
}
