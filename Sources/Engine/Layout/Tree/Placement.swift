import StoryboxDesign

/// What a view asks of the container that it is in.
package struct Placement: Sendable {
    /// Its share of the free space in a row or column.
    package var weight: Double?
    /// In a SwiftUI stack, views with a higher one choose their size first.
    package var layoutPriority: Double = 0
    /// Among its siblings, a view with a higher one is drawn later.
    package var zIndex: Double = 0
    /// The key under which the build keeps what else it tells its container, such as a tag or a row's insets.
    package var notes: Int?
    package var anchors: Anchors = []
    package var box: BoxPins {
        get {
            guard case .given(let given) = pins else { return BoxPins() }
            return given
        }
        set { pins = .given(newValue) }
    }
    /// The gap after it in a `UIStackView`, in place of the stack's own.
    package var customSpacing: Double?
    /// Extra space towards its neighbours in a row or column, with `left` as its leading side.
    package var spacing: Insets = .zero
    /// The special place that its parent has for it, such as `leftView`.
    package var slot: String?
    /// How much of each side of its frame constraints do not see, as with a switch.
    package var alignmentInsets: Insets = .zero
    /// For a root that lies under bars which the story does not show.
    package var safeArea: Insets = .zero
    /// Constraints that the view brings to the system that it is in, among any of its views.
    package var constraints: [ViewConstraint] = []
    /// The number of the UIKit object that the view was made from. Unlike an id, it is never shown and never shared.
    package var key: Int?

    /// Pins are large and few views have any, so they are kept out of line.
    private enum Pins {
        case standard
        indirect case given(BoxPins)
    }

    private var pins = Pins.standard

    package init() {}
}

/// The edges at which a view meets the margins of an anchor view.
package struct Anchors: OptionSet, Sendable {
    package let rawValue: UInt8

    package init(rawValue: UInt8) {
        self.rawValue = rawValue
    }

    package static let top: Anchors = Anchors(rawValue: 1 << 0)
    package static let bottom: Anchors = Anchors(rawValue: 1 << 1)
    package static let left: Anchors = Anchors(rawValue: 1 << 2)
    package static let right: Anchors = Anchors(rawValue: 1 << 3)
    package static let leading: Anchors = Anchors(rawValue: 1 << 4)
    package static let trailing: Anchors = Anchors(rawValue: 1 << 5)
    package static let all: Anchors = [.top, .bottom, .leading, .trailing]

    static let byName: [String: Anchors] = [
        "top": .top, "bottom": .bottom, "left": .left, "right": .right, "leading": .leading, "trailing": .trailing,
        "all": .all, "none": [],
    ]

    /// Whether the top or leading edge is held, and whether the bottom or trailing one is.
    package func edges(along axis: Axis, in direction: Direction) -> (start: Bool, end: Bool) {
        guard axis == .horizontal else { return (start: contains(.top), end: contains(.bottom)) }
        let startSide: Anchors = direction == .leftToRight ? .left : .right
        let endSide: Anchors = direction == .leftToRight ? .right : .left
        return (start: contains(.leading) || contains(startSide), end: contains(.trailing) || contains(endSide))
    }
}
