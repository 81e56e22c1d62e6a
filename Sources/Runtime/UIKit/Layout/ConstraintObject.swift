import StoryboxDesign
import StoryboxLayout
import StoryboxSupport

/// An `NSLayoutConstraint`, which can be switched on and off, and changed while it is on.
package final class ConstraintObject {
    /// Its anchors name their views by key.
    package private(set) var rule: ViewConstraint
    /// The view of each anchor, in their order.
    package let views: [ViewObject]
    /// The view that has it while it is active.
    private weak var holder: ViewObject?

    package init(_ rule: ViewConstraint, between views: [ViewObject]) {
        self.rule = rule
        self.views = views
    }

    package convenience init(
        _ first: ObjectAnchor, _ relation: LengthPin.Relation, _ second: ObjectAnchor?, times multiplier: Double = 1,
        plus constant: Double, at source: SourceLocation?
    ) {
        let others = [second].compactMap(\.self)
        let rule = ViewConstraint(
            first.inTree, relation, others.map { (multiplier, $0.inTree) }, plus: constant, at: source)
        self.init(rule, between: ([first] + others).map(\.view))
    }

    package var constant: Double {
        get { rule.constant }
        set { change(\.constant, to: newValue.bounded) }
    }

    package var priority: Double {
        get { rule.priority }
        set { change(\.priority, to: newValue.clamped(from: Priority.lowest, to: Priority.required)) }
    }

    package var isActive: Bool {
        get { holder != nil }
        set {
            guard newValue != isActive else { return }
            if newValue { activate() } else { holder.take()?.constraints.removeAll { $0 === self } }
            views.first?.graph.noteChange()
        }
    }

    package var isFromDocument: Bool { rule.purpose != .stated }

    func install(in view: ViewObject) {
        holder = view
        view.constraints.append(self)
    }

    /// As in UIKit, it goes to the nearest view that holds all its views.
    private func activate() {
        guard let first = views.first else { return }
        let common = first.ancestry.first { ancestor in views.allSatisfy { $0.isDescendant(of: ancestor) } }
        if !isFromDocument { removePlaceholders(of: first) }
        install(in: common ?? first)
    }

    private func removePlaceholders(of view: ViewObject) {
        guard view.isFromDocument else { return }
        for other in view.ancestry.flatMap(\.constraints) {
            guard case .saved(_, isPlaceholder: true) = other.rule.purpose else { continue }
            let isRival = other.rule.first.attribute.axis == rule.first.attribute.axis
            if isRival, other.views.contains(where: { $0 === view }) { other.isActive = false }
        }
    }

    private func change(_ number: WritableKeyPath<ViewConstraint, Double>, to value: Double) {
        guard rule[keyPath: number] != value else { return }
        rule[keyPath: number] = value
        if isActive { views.first?.graph.noteChange() }
    }
}

/// One attribute of a view, or of its margins or its safe area.
package struct ObjectAnchor {
    package let view: ViewObject
    package let attribute: ConstraintAnchor.Attribute
    package let guide: ConstraintAnchor.Guide

    package init(_ view: ViewObject, _ attribute: ConstraintAnchor.Attribute, of guide: ConstraintAnchor.Guide = .frame)
    {
        self.view = view
        self.attribute = attribute
        self.guide = guide
    }

    package var inTree: ConstraintAnchor { ConstraintAnchor(.key(view.key), attribute, of: guide) }

    /// Seen from a view within it, a scroll view's edges are those of its content.
    package func seen(from other: ObjectAnchor?) -> ObjectAnchor {
        let isEdge = [.top, .bottom, .leading, .trailing, .left, .right].contains(attribute)
        guard isEdge, guide == .frame, let content = view.contentGuide, let other, other.view !== view,
            other.view.purpose != .guide || other.view !== content, other.view.isDescendant(of: view)
        else { return self }
        return ObjectAnchor(content, attribute)
    }
}
