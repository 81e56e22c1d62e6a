import StoryboxDesign
import StoryboxLayout
import StoryboxSupport

// The constraints that UIKit adds to those which code has written.
extension Freezer {
    private static let gapBetweenUnplacedViews = 8.0

    /// Places the subviews that have a frame, and those that nothing is known to place.
    func placing(_ subviews: [ViewObject], in object: ViewObject) -> [ViewConstraint] {
        var constraints: [ViewConstraint] = []
        var unplaced: [ViewObject] = []
        for view in subviews where !object.arrangedSubviews.contains(where: { $0 === view }) {
            if view.isUnplaced {
                unplaced.append(view)
            } else if view.isPlacedByFrame, view.savedAutoresizing.isEmpty {
                var autoresizing = view.autoresizing
                autoresizing.frame = autoresizing.frame.offset(by: object.contentOrigin)
                constraints += autoresizing.constraints(on: .key(view.key), at: view.node.source)
            }
        }
        return constraints + column(of: unplaced)
    }

    /// Nobody knows where a missing layout library would put these views, but a column at least shows them.
    private func column(of views: [ViewObject]) -> [ViewConstraint] {
        func margin(_ edge: ConstraintAnchor.Attribute) -> ConstraintAnchor {
            ConstraintAnchor(.container, edge, of: .margins)
        }
        func pin(
            _ view: ViewObject, _ edge: ConstraintAnchor.Attribute, _ relation: LengthPin.Relation = .equal,
            to other: ConstraintAnchor,
            plus gap: Double = 0, priority: Double = Priority.high + 1
        ) -> ViewConstraint {
            ViewConstraint(
                ObjectAnchor(view, edge).inTree, relation, to: other, plus: gap, priority: priority,
                at: view.node.source)
        }
        guard let first = views.first, let last = views.last else { return [] }
        let sides = views.flatMap {
            [pin($0, .leading, to: margin(.leading)), pin($0, .trailing, to: margin(.trailing))]
        }
        let gaps = zip(views, views.dropFirst()).map { above, below in
            pin(below, .top, to: ObjectAnchor(above, .bottom).inTree, plus: Self.gapBetweenUnplacedViews)
        }
        return sides + gaps + [
            pin(first, .top, to: margin(.top)), pin(last, .bottom, .atMost, to: margin(.bottom)),
            pin(last, .bottom, to: margin(.bottom), priority: Priority.fitting),
        ]
    }

    /// What a class answers for `intrinsicContentSize` takes the place of what its kind or its document would say.
    func applyIntrinsicSize(of object: ViewObject, to node: inout ViewNode, among constraints: inout [ViewConstraint]) {
        guard let size = object.intrinsicSize else { return }
        constraints.removeAll { $0.purpose == .intrinsicSize }
        node.priorities = .weakest
        for axis in Axis.allCases where size[axis] >= 0 {
            constraints += object.priorities(along: axis).holding(axis, at: size[axis], source: node.source)
        }
    }
}

extension SizePriorities.Pair {
    /// UIKit never lets the size of a view's content break a required constraint.
    private static let highestPriority = 999.95

    /// The constraints by which a view hugs a length, and resists being compressed below it.
    package func holding(_ axis: Axis, at length: Double, source: SourceLocation?) -> [ViewConstraint] {
        [(LengthPin.Relation.atMost, hugging ?? Priority.low), (.atLeast, resistance ?? Priority.high)].map {
            relation, priority in
            var constraint = ViewConstraint(
                ConstraintAnchor(.container, axis.length), relation, plus: length,
                priority: priority.clamped(from: Priority.lowest, to: Self.highestPriority), at: source)
            constraint.purpose = .intrinsicSize
            return constraint
        }
    }
}

extension ViewObject {
    fileprivate var isUnplaced: Bool {
        guard hasUnknownPlace, !isFromDocument, autoresizing.frame.size == .zero || !isPlacedByFrame else {
            return false
        }
        return !ancestry.dropFirst().contains { $0.constraints.contains { $0.views.contains { $0 === self } } }
    }

    /// What code or the document has asked for.
    package func priorities(along axis: Axis) -> SizePriorities.Pair {
        func number(_ name: String) -> Double? { value(ofProperty: axis.rawValue + name).flatMap(Double.init) }
        return SizePriorities.Pair(
            hugging: number("ContentHuggingPriority"), resistance: number("ContentCompressionResistancePriority"))
    }
}
