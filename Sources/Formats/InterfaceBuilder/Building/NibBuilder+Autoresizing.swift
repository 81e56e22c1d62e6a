import StoryboxDesign
import StoryboxLayout

extension NibBuilder {
    /// A flexible part whose saved length is zero still takes the change, if it is the only flexible one.
    private static let leastWeight = 0.001
    /// Just below required, so that a superview which shrinks below the fixed margins is no conflict.
    private static let flexibleLengthPriority: Double = 999

    /// A saved frame and its autoresizing mask, as constraints.
    func autoresizing(_ object: NibObject, in parent: NibObject) -> [ViewConstraint] {
        guard let frame = object.savedFrame?.inset(by: metrics.alignmentInsets(of: object)) else { return [] }
        let mask = parent.flag("autoresizesSubviews") == false ? nil : object.child("autoresizingMask")
        let parentSize = parent.isAutoresized ? parent.savedFrame?.size : session.savedSizes[parent.id]
        return Axis.allCases.flatMap { axis in
            constraints(placing: object, at: frame, by: mask, along: axis, parentLength: parentSize?[axis])
        }
    }

    /// Along one axis a superview has three parts: the margin before the view, the view, and the margin after it.
    /// The flexible ones share any change of the superview's length, in proportion to their saved lengths.
    /// - Parameter parentLength: On the saved canvas. Until it is known, the view stays at its saved frame.
    private func constraints(
        placing object: NibObject, at frame: Rect, by mask: NibObject?, along axis: Axis, parentLength: Double?
    ) -> [ViewConstraint] {
        func isFlexible(_ horizontalFlag: String, _ verticalFlag: String) -> Bool {
            mask?.flag(axis == .horizontal ? horizontalFlag : verticalFlag) == true
        }
        func weight(_ length: Double, if isFlexible: Bool) -> Double {
            isFlexible && parentLength != nil ? max(Self.leastWeight, length) : 0
        }
        let moves = isFlexible("flexibleMinX", "flexibleMinY")
        let resizes = isFlexible("widthSizable", "heightSizable")
        if parentLength == nil, moves || resizes { session.needsSavedSizes = true }

        let savedLength = parentLength ?? 0
        let startWeight = weight(frame.start(axis), if: moves)
        let lengthWeight = weight(frame.size[axis], if: resizes)
        let endWeight = weight(savedLength - frame.end(axis), if: isFlexible("flexibleMaxX", "flexibleMaxY"))
        let totalWeight = max(Self.leastWeight, startWeight + lengthWeight + endWeight)
        let startShare = startWeight / totalWeight
        let lengthShare = lengthWeight / totalWeight

        let start: ConstraintAnchor.Attribute = axis == .horizontal ? .left : .top
        let end: ConstraintAnchor.Attribute = axis == .horizontal ? .right : .bottom
        let startTerms: [ViewConstraint.Term] = [
            (1 - startShare, ConstraintAnchor(.container, start)), (startShare, ConstraintAnchor(.container, end)),
        ]
        let position = ViewConstraint(
            ConstraintAnchor(.id(object.id), start), .equal, startTerms.filter { $0.multiplier != 0 },
            plus: frame.start(axis) - startShare * savedLength, at: object.location)

        let isRigid = lengthShare == 0
        let length = ViewConstraint(
            ConstraintAnchor(.id(object.id), axis.length), .equal,
            isRigid ? [] : [(lengthShare, ConstraintAnchor(.container, axis.length))],
            plus: frame.size[axis] - lengthShare * savedLength,
            priority: isRigid ? Priority.required : Self.flexibleLengthPriority, at: object.location)
        return [position, length]
    }
}
