import StoryboxDesign
import StoryboxLayout
import StoryboxSupport

/// A frame with a mask, which says how the frame follows its superview's size.
package struct Autoresizing {
    /// The bits of `UIView.AutoresizingMask`.
    package struct Mask: OptionSet, Sendable {
        package let rawValue: Int

        package init(rawValue: Int) {
            self.rawValue = rawValue
        }

        package static let left: Mask = Mask(rawValue: 1 << 0)
        package static let width: Mask = Mask(rawValue: 1 << 1)
        package static let right: Mask = Mask(rawValue: 1 << 2)
        package static let top: Mask = Mask(rawValue: 1 << 3)
        package static let height: Mask = Mask(rawValue: 1 << 4)
        package static let bottom: Mask = Mask(rawValue: 1 << 5)
    }

    /// A flexible part with no length still takes what is spare, if no other part does.
    private static let leastWeight = 0.001

    package var frame: Rect
    package var mask: Mask
    /// The superview's size when the view had this frame. If that is not known, the view is rigid.
    package var superviewSize: Size?

    package init(frame: Rect = .zero, mask: Mask = [], superviewSize: Size? = nil) {
        self.frame = frame
        self.mask = mask
        self.superviewSize = superviewSize
    }

    /// The constraints for the superview to hold.
    package func constraints(on item: ConstraintAnchor.Item, at source: SourceLocation?) -> [ViewConstraint] {
        Axis.allCases.flatMap { constraints(on: item, along: $0, at: source) }.map { constraint in
            var constraint = constraint
            constraint.purpose = .autoresizing
            return constraint
        }
    }

    /// The flexible parts share any change of the superview's length, each in proportion to its own.
    private func constraints(on item: ConstraintAnchor.Item, along axis: Axis, at source: SourceLocation?)
        -> [ViewConstraint]
    {
        func weight(_ length: Double, _ horizontal: Mask, _ vertical: Mask) -> Double {
            let isFlexible = mask.contains(axis == .horizontal ? horizontal : vertical) && superviewSize != nil
            return isFlexible ? max(Self.leastWeight, length) : 0
        }
        let outerLength = superviewSize?[axis] ?? 0
        let startWeight = weight(frame.start(axis), .left, .top)
        let lengthWeight = weight(frame.size[axis], .width, .height)
        let endWeight = weight(outerLength - frame.end(axis), .right, .bottom)
        let totalWeight = max(Self.leastWeight, startWeight + lengthWeight + endWeight)
        let startShare = startWeight / totalWeight
        let lengthShare = lengthWeight / totalWeight

        // Frames are not mirrored in right-to-left.
        let start: ConstraintAnchor.Attribute = axis == .horizontal ? .left : .top
        let end: ConstraintAnchor.Attribute = axis == .horizontal ? .right : .bottom
        let startTerms: [ViewConstraint.Term] = [
            (1 - startShare, ConstraintAnchor(.container, start)), (startShare, ConstraintAnchor(.container, end)),
        ]
        let position = ViewConstraint(
            ConstraintAnchor(item, start), .equal, startTerms.filter { $0.multiplier != 0 },
            plus: frame.start(axis) - startShare * outerLength, at: source)

        // A flexible length gives way where the superview is so small that it would be negative.
        let isRigid = lengthShare == 0
        let length = ViewConstraint(
            ConstraintAnchor(item, axis.length), .equal,
            isRigid ? [] : [(lengthShare, ConstraintAnchor(.container, axis.length))],
            plus: frame.size[axis] - lengthShare * outerLength,
            priority: isRigid ? Priority.required : Priority.almostRequired, at: source)
        return [position, length]
    }
}

extension ViewObject {
    package var autoresizingMask: Autoresizing.Mask {
        get { autoresizing.mask }
        set {
            guard newValue != autoresizing.mask else { return }
            autoresizing.mask = newValue
            graph.noteChange()
        }
    }

    /// The constraints by which a document keeps it at its frame.
    var savedAutoresizing: [ConstraintObject] {
        guard isFromDocument else { return [] }
        let near = constraints + (superview?.constraints ?? [])
        return near.filter { $0.rule.purpose == .autoresizing && $0.views.first === self }
    }

    package func setFrame(_ new: Rect) {
        guard new != frame else { return }
        if new.size != frame.size { resize(to: new.size) }
        frame = new
        guard isPlacedByFrame else { return }
        for constraint in savedAutoresizing { constraint.isActive = false }
        autoresizing.frame = new
        autoresizing.superviewSize = superview?.frame.size
        graph.noteChange()
    }

    /// Code may go on to read the frames of subviews that fill this one, such as a cell's `contentView`.
    private func resize(to size: Size) {
        needsLayout = true
        for view in subviews where view.isPlacedByFrame && view.autoresizing.mask == [.width, .height] {
            guard view.frame == Rect(size: frame.size) else { continue }
            view.resize(to: size)
            view.frame.size = size
        }
    }

    func didChangePlacing(from wasPlacedByFrame: Bool) {
        guard isPlacedByFrame != wasPlacedByFrame else { return }
        for constraint in savedAutoresizing { constraint.isActive = false }
        autoresizing.frame = frame
        graph.noteChange()
    }
}
