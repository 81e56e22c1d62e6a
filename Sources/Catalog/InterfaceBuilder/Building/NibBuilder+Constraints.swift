import StoryboxDesign
import StoryboxLayout
import StoryboxSystem
import StoryboxViews

/// Something that a constraint can name.
enum NibItem {
    case view
    /// By its key, such as `safeArea`, or `top` and `bottom` for a controller's older guides.
    case guide(String?, of: String)
}

extension NibBuilder {
    /// Gives a view its own constraints, and those that stand for its intrinsic size.
    func constrain(_ view: inout ViewNode, as object: NibObject) {
        view.placement.alignmentInsets = era.alignmentInsets(of: object.tag)
        view.placement.constraints += object.list("constraints").compactMap { constraint($0, heldBy: object) }
        for axis in Axis.allCases {
            let hugging = object.number("\(axis.rawValue)HuggingPriority") ?? Priority.low
            let resistance = object.number("\(axis.rawValue)CompressionResistancePriority") ?? Priority.high
            let stated = statedLength(of: object, along: axis)
            let isMeasured = stated == nil && measuresItself(object, along: axis)
            view.priorities[axis] =
                isMeasured ? .init(hugging: hugging, resistance: resistance) : .init(hugging: 1, resistance: 1)
            guard let stated, stated >= 0 else { continue }
            view.placement.constraints += [(LengthPin.Relation.atMost, hugging), (.atLeast, resistance)].map {
                ViewConstraint(
                    Anchor(.container, axis.length), $0, plus: stated, priority: min($1, 999.95), at: object.location)
            }
        }
    }

    /// An intrinsic length that does not come from measuring: a placeholder, UIKit's own, or a designable's.
    /// It is negative where the view is said to have none.
    private func statedLength(of object: NibObject, along axis: Axis) -> Double? {
        let (own, name) = (era.intrinsicSize(of: object), axis == .horizontal ? "Width" : "Height")
        if let text = object["placeholderIntrinsic" + name] { return Double(nib: text) ?? -1 }
        let drawn =
            object.tag == "view"
            ? document.resource("designable", named: object.id)?.child("intrinsicContentSize") : nil
        return (axis == .horizontal ? own.width : own.height) ?? drawn?.number(name.lowercased())
    }

    private func measuresItself(_ object: NibObject, along axis: Axis) -> Bool {
        switch object.tag {
        case "label", "button", "textField", "segmentedControl", "stepper", "activityIndicatorView", "pageControl",
            "datePicker", "pickerView":
            true
        case "imageView": object["image"] != nil || object.child("image") != nil
        case "textView": object.flag("scrollEnabled") == false
        case "navigationBar", "toolbar", "tabBar", "searchBar": axis == .vertical
        default: false
        }
    }

    /// Nil if it names a view that is not installed.
    private func constraint(_ rule: NibObject, heldBy holder: NibObject) -> ViewConstraint? {
        func anchor(_ place: String) -> Anchor? {
            self.anchor(rule[place + "Attribute"] ?? "", of: rule[place + "Item"] ?? holder.id, heldBy: holder)
        }
        guard let first = anchor("first") else { return nil }
        let second = rule["secondItem"] == nil ? nil : anchor("second")
        guard second != nil || rule["secondItem"] == nil else { return nil }
        let relation: LengthPin.Relation =
            ["greaterThanOrEqual": .atLeast, "lessThanOrEqual": .atMost][rule["relation"] ?? ""] ?? .equal
        return ViewConstraint(
            first, relation, second.map { [(multiplier(of: rule), $0)] } ?? [],
            plus: checkedNumber("constant", of: rule) ?? (rule.flag("symbolic") == true ? 8 : 0),
            priority: (checkedNumber("priority", of: rule) ?? Priority.required).clamped(
                from: 1, to: Priority.required),
            at: rule.location)
    }

    /// `0.5`, `1:2` or `1/2`.
    private func multiplier(of rule: NibObject) -> Double {
        guard let text = rule["multiplier"] else { return 1 }
        let parts = text.split(maxSplits: 1) { $0 == ":" || $0 == "/" }.map { Double(nib: String($0)) ?? .nan }
        let value = (parts.first ?? .nan) / (parts.dropFirst().first ?? 1)
        guard abs(value) <= Limits.points else {
            warn(.badNumber("multiplier", value: text), at: rule.location)
            return 1
        }
        return value
    }

    private func anchor(_ spelling: String, of id: String, heldBy holder: NibObject) -> Anchor? {
        let plain = spelling.removingSuffix("Margin") ?? spelling.removingSuffix("WithinMargins")
        guard let attribute = spelling == "baseline" ? .lastBaseline : Anchor.Attribute(rawValue: plain ?? spelling)
        else { return nil }
        let guide: Anchor.Guide = plain == nil ? .frame : .margins
        switch items[id] {
        case nil:
            return nil
        case .view:
            // Seen from within, a scroll view's edges are those of its content.
            let isEdge = [.top, .bottom, .leading, .trailing, .left, .right].contains(attribute)
            let isContent = isEdge && id == holder.id && holder.tag == "scrollView"
            return Anchor(.id(isContent ? Self.contentID(of: id) : id), attribute, of: guide)
        case .guide("contentLayoutGuide", let view): return Anchor(.id(Self.contentID(of: view)), attribute)
        case .guide("frameLayoutGuide", let view): return Anchor(.id(view), attribute)
        case .guide("layoutMargins", let view): return Anchor(.id(view), attribute, of: .margins)
        case .guide("top", let view): return Anchor(.id(view), .top, of: attribute == .top ? .frame : .safeArea)
        case .guide("bottom", let view): return Anchor(.id(view), .bottom, of: attribute == .top ? .safeArea : .frame)
        // A keyboard that is down has its top at the end of the safe area.
        case .guide("keyboard", let view):
            return Anchor(.id(view), attribute == .top ? .bottom : attribute, of: .safeArea)
        case .guide(_, let view): return Anchor(.id(view), attribute, of: .safeArea)
        }
    }

    private static func contentID(of scrollView: String) -> String { scrollView + ".content" }

    /// Adds a hidden view for the content's area, which starts clear of the bars and can be of any size.
    func makeScrolling(_ view: inout ViewNode, as object: NibObject) {
        let guide: Anchor.Guide = object["contentInsetAdjustmentBehavior"] == "never" ? .frame : .safeArea
        var content = ViewNode.part(ConstraintView())
        (content.id, content.isHidden, view.look.overflow) = (Self.contentID(of: object.id), true, .scrolls)
        content.placement.constraints = [(Anchor.Attribute.top, guide), (.leading, .frame)].map {
            ViewConstraint(Anchor(.container, $0), to: Anchor(.id(object.id), $0, of: $1), at: object.location)
        }
        view.children.append(content)
    }

    /// A saved frame and its mask as constraints. The flexible parts share any change of the superview's length.
    func autoresizing(_ object: NibObject, in parent: NibObject) -> [ViewConstraint] {
        guard let frame = object.savedFrame?.inset(by: era.alignmentInsets(of: object.tag)) else { return [] }
        let mask = parent.flag("autoresizesSubviews") == false ? nil : object.child("autoresizingMask")
        let outer = parent.isAutoresized ? parent.savedFrame?.size : log.savedSizes[parent.id]
        return Axis.allCases.flatMap { axis -> [ViewConstraint] in
            let names =
                axis == .horizontal
                ? ["flexibleMinX", "widthSizable", "flexibleMaxX"] : ["flexibleMinY", "heightSizable", "flexibleMaxY"]
            let isFlexible = names.map { mask?.flag($0) == true }
            if outer == nil, isFlexible[0] || isFlexible[1] { log.needsSavedSizes = true }
            let length = outer?[axis] ?? 0
            let parts = [frame.start(axis), frame.size[axis], length - frame.end(axis)]
            let weights = zip(parts, isFlexible).map { $1 && outer != nil ? max(0.001, $0) : 0 }
            let shares = weights.map { $0 / max(0.001, weights.reduce(0, +)) }
            let (start, end): (Anchor.Attribute, Anchor.Attribute) =
                axis == .horizontal ? (.left, .right) : (.top, .bottom)
            let own = Anchor.Item.id(object.id)
            let container = Anchor.Item.id(parent.id)
            let position: [ViewConstraint.Term] = [
                (1 - shares[0], Anchor(container, start)), (shares[0], Anchor(container, end)),
            ]
            return [
                ViewConstraint(
                    Anchor(own, start), .equal, position.filter { $0.multiplier != 0 },
                    plus: parts[0] - shares[0] * length, at: object.location),
                ViewConstraint(
                    Anchor(own, axis.length), .equal,
                    shares[1] == 0 ? [] : [(shares[1], Anchor(container, axis.length))],
                    plus: parts[1] - shares[1] * length, priority: shares[1] == 0 ? Priority.required : 999,
                    at: object.location),
            ]
        }
    }
}

extension ViewNode {
    /// This view with its edges on those of its superview.
    func filling(_ superview: String) -> ViewNode {
        with { view in
            view.placement.constraints += [Anchor.Attribute.top, .bottom, .leading, .trailing].map {
                ViewConstraint(Anchor(.container, $0), to: Anchor(.id(superview), $0), at: source)
            }
        }
    }
}
