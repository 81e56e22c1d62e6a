import StoryboxDesign
import StoryboxSupport

/// An edge, centre line or length of a view or of one of its guides.
package struct ConstraintAnchor: Hashable, Sendable {
    /// Which view is meant.
    package enum Item: Hashable, Sendable {
        /// The view that holds the constraint.
        case container
        /// By its place among the container's children.
        case child(Int)
        case id(String)
        /// The view with this `Placement.key`. If the system lacks it, the constraint lapses, as it does in UIKit.
        case key(Int)
    }

    /// Which of the view's rectangles is meant: its frame, or that frame within its margins or its safe area.
    package enum Guide: String, CaseIterable, Sendable {
        case frame, margins, safeArea
    }

    package enum Attribute: String, CaseIterable, Sendable {
        case leading, trailing, left, right, centerX, width
        case top, bottom, centerY, height, firstBaseline, lastBaseline

        package var axis: Axis {
            switch self {
            case .leading, .trailing, .left, .right, .centerX, .width: .horizontal
            case .top, .bottom, .centerY, .height, .firstBaseline, .lastBaseline: .vertical
            }
        }

        package var isLength: Bool { self == .width || self == .height }
    }

    package var item: Item
    package var guide: Guide
    package var attribute: Attribute

    package init(_ item: Item, _ attribute: Attribute, of guide: Guide = .frame) {
        self.item = item
        self.guide = guide
        self.attribute = attribute
    }

    /// Reads `title.leading`, `card.margins.top`, or without an id the container's own: `width`, `safeArea.top`.
    package init?(_ text: String) {
        var words = text.trimmed.split(separator: ".").map(String.init)
        guard let attribute = words.popLast().flatMap(Attribute.init) else { return nil }
        let guide = words.last.flatMap(Guide.init)
        let id = words.dropLast(guide == nil ? 0 : 1).joined(separator: ".")
        self.init(id.isEmpty ? .container : .id(id), attribute, of: guide ?? .frame)
    }
}

extension Axis {
    /// The leading edge or the top.
    package var start: ConstraintAnchor.Attribute { self == .horizontal ? .leading : .top }
    package var end: ConstraintAnchor.Attribute { self == .horizontal ? .trailing : .bottom }
    package var center: ConstraintAnchor.Attribute { self == .horizontal ? .centerX : .centerY }
    package var length: ConstraintAnchor.Attribute { self == .horizontal ? .width : .height }
}
