import StoryboxDesign
import StoryboxLayout
import StoryboxSupport

/// `BoxView`: a row or column in which each item says, with a pin for each edge, how far it is from its neighbours.
package struct PinnedBox: ViewKind {
    private var axis = Axis.vertical
    private var spacing = 0.0
    /// With `left` as the leading side.
    private var insets = Insets.zero
    private var excludesHiddenViews = false
    private var forcesDirectionOfChildren = false

    package init() {}

    package static let contents: Contents = .constrained

    package static let properties: Properties<PinnedBox> =
        .insets("insets", \.insets) + [
            "axis": .stored(\.axis),
            "spacing": .stored(\.spacing),
            "excludeHiddenViews": .stored(\.excludesHiddenViews),
            "forceSubviewsSCA": .stored(\.forcesDirectionOfChildren),
        ]

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        let written = view.takeConstraints(in: environment)
        view.children.removeAll { !$0.placement.box.isUsed || (excludesHiddenViews && $0.isHidden) }
        if forcesDirectionOfChildren {
            for index in view.children.indices { view.children[index].semanticContent = view.semanticContent }
        }
        var items: [PinnedItem] = []
        for (index, child) in view.children.enumerated() where child.placement.box.isItem {
            items.append(PinnedItem(id: .child(index), pins: child.placement.box, source: child.source))
        }

        let allInsets = view.margins.includeSafeArea ? insets + environment.safeArea : insets
        var pinning = Pinning(axis: axis, spacing: spacing, insets: allInsets)
        pinning.chain(items)
        for item in items { pinning.addOwnPins(of: item) }
        pinning.shareLength(among: items)

        let constraints = pinning.constraints + written.constraints
        let pinWarnings = pinning.itemsWithOppositePins.map { item in
            Diagnostic.warning(ConstraintProblem.oppositePins, at: item.source ?? environment.storyLocation)
        }
        return ConstraintLayout(keepsHiddenChildren: true, warnings: pinWarnings + written.warnings) { _ in constraints
        }
    }
}

/// A child that the box places by its pins.
private struct PinnedItem {
    let id: ConstraintAnchor.Item
    let pins: BoxPins
    let source: SourceLocation?

    subscript(axis: Axis) -> BoxPins.Side { axis == .horizontal ? pins.horizontal : pins.vertical }

    func gapBefore(along axis: Axis) -> LengthPin { self[axis].start ?? standardGap(along: axis) }
    func gapAfter(along axis: Axis) -> LengthPin { self[axis].end ?? standardGap(along: axis) }

    private func standardGap(along axis: Axis) -> LengthPin {
        let isCentered = self[axis].center?.constant != nil
        return isCentered ? LengthPin(self[axis].centerPadding.constant, .atLeast) : LengthPin(0)
    }
}

/// Turns the pins of a box's items into constraints. A pin that is missing or removed makes none.
private struct Pinning {
    let axis: Axis
    let spacing: Double
    let insets: Insets

    var constraints: [ViewConstraint] = []
    /// The items whose gap from the one before is left open, because its two pins disagree.
    var itemsWithOppositePins: [PinnedItem] = []

    /// Along the axis: from the box's start to the first item, from each to the next, and from the last to the box's
    /// end.
    mutating func chain(_ items: [PinnedItem]) {
        guard let first = items.first, let last = items.last else { return }
        pinToStart(first, along: axis)
        for (before, after) in zip(items, items.dropFirst()) {
            guard let pin = Self.sum(before.gapAfter(along: axis), after.gapBefore(along: axis)) else {
                itemsWithOppositePins.append(after)
                continue
            }
            guard let gap = pin.constant else { continue }
            add(pin, on: after, axis.start, to: ConstraintAnchor(before.id, axis.end), plus: gap + spacing)
        }
        pinToEnd(last, along: axis)
    }

    /// The pins that do not involve a neighbour: to both sides of the box, and the item's centre, lengths and aspect.
    mutating func addOwnPins(of item: PinnedItem) {
        pinToStart(item, along: axis.cross)
        pinToEnd(item, along: axis.cross)
        for direction in Axis.allCases {
            let side = item[direction]
            if let pin = side.center, let offset = pin.constant {
                // The centre is that of the space within the insets.
                let shift = (insets.start(direction) - insets.end(direction)) / 2
                add(
                    pin, on: item, direction.center, to: ConstraintAnchor(.container, direction.center),
                    plus: shift + offset)
            }
            if let pin = side.length, let length = pin.constant {
                add(pin, on: item, direction.length, to: nil, plus: length)
            }
            if let pin = side.relativeLength, let share = pin.constant {
                let whole = ConstraintAnchor(.container, direction.length)
                add(pin, on: item, direction.length, to: whole, times: share, plus: side.relativeConstant)
            }
        }
        if let pin = item.pins.aspect, let ratio = pin.constant {
            add(pin, on: item, .height, to: ConstraintAnchor(item.id, .width), times: ratio)
        }
    }

    /// The lengths of the items with a flex are in proportion to it.
    mutating func shareLength(among items: [PinnedItem]) {
        let flexible = items.filter { $0.pins.flex > 0 }
        guard let first = flexible.first else { return }
        for item in flexible.dropFirst() {
            let ratio = item.pins.flex / first.pins.flex
            add(LengthPin(ratio), on: item, axis.length, to: ConstraintAnchor(first.id, axis.length), times: ratio)
        }
    }

    private mutating func pinToStart(_ item: PinnedItem, along axis: Axis) {
        let pin = item.gapBefore(along: axis)
        guard let gap = pin.constant else { return }
        add(pin, on: item, axis.start, to: ConstraintAnchor(.container, axis.start), plus: insets.start(axis) + gap)
    }

    private mutating func pinToEnd(_ item: PinnedItem, along axis: Axis) {
        var pin = item.gapAfter(along: axis)
        guard let gap = pin.constant else { return }
        // The relation describes the gap. A gap of at least 8 puts the item's end at most 8 before the box's.
        pin.relation = pin.relation.reversed
        add(pin, on: item, axis.end, to: ConstraintAnchor(.container, axis.end), plus: -insets.end(axis) - gap)
    }

    /// Adds `item.attribute = other × multiplier + constant`, with the pin's relation and priority.
    private mutating func add(
        _ pin: LengthPin, on item: PinnedItem, _ attribute: ConstraintAnchor.Attribute, to other: ConstraintAnchor?,
        times multiplier: Double = 1, plus constant: Double = 0
    ) {
        let others: [ViewConstraint.Term] = other.map { [(multiplier: multiplier, anchor: $0)] } ?? []
        var constraint = ViewConstraint(
            ConstraintAnchor(item.id, attribute), pin.relation, others, plus: constant, priority: pin.priority,
            at: item.source)
        constraint.followsDirection = true
        constraints.append(constraint)
    }

    /// Two facing pins add up, at the lower priority, and an equality yields to an inequality: `>=4` and `6` make
    /// `>=10`. Nil if one is a minimum and the other a maximum.
    private static func sum(_ first: LengthPin, _ second: LengthPin) -> LengthPin? {
        guard let firstGap = first.constant, let secondGap = second.constant else { return .removed }
        guard first.relation == second.relation || first.relation == .equal || second.relation == .equal else {
            return nil
        }
        let relation = first.relation == .equal ? second.relation : first.relation
        return LengthPin(firstGap + secondGap, relation, priority: min(first.priority, second.priority))
    }
}
