import StoryboxDesign
import StoryboxLayout

/// MarkupKit's rows and columns.
package struct LinearView: ViewKind {
    package enum Alignment: String, PropertyChoice {
        case fill, leading, trailing, top, bottom, center
    }

    package enum Baseline: String, PropertyChoice {
        case first, last
    }

    /// MarkupKit 1.x has one alignment, across the axis.
    private enum CrossAlignment: String, PropertyChoice {
        case fill, leading, trailing, left, right, top, bottom, center, baseline

        /// What it means in a layout that runs left to right.
        var alignment: Alignment {
            switch self {
            case .fill, .baseline: .fill
            case .leading, .left: .leading
            case .trailing, .right: .trailing
            case .top: .top
            case .bottom: .bottom
            case .center: .center
            }
        }
    }

    /// UIKit's standard gap between two views.
    static let systemSpacing: Double = 8

    package let axis: Axis
    /// Nil for the system's spacing.
    package var spacing: Double?
    package var horizontalAlignment: Alignment = .fill
    package var verticalAlignment: Alignment = .fill
    package var alignsToBaseline: Bool = false
    package var baseline: Baseline = .first
    package var alignsToGrid: Bool = false
    /// Whether the horizontal alignment means left or right, whatever the direction.
    private var isAbsolute = false

    package init(_ axis: Axis, spacing: Double? = nil, across: Alignment = .fill) {
        self.axis = axis
        self.spacing = spacing
        self[axis.cross] = across
    }

    package static let contents: Contents = .views

    package static let properties: Properties<LinearView> = [
        "spacing": .stored(\.spacing),
        "horizontalAlignment": .stored(\.horizontalAlignment),
        "verticalAlignment": .stored(\.verticalAlignment),
        "alignToBaseline": .stored(\.alignsToBaseline),
        "baseline": .stored(\.baseline),
        "alignToGrid": .stored(\.alignsToGrid),
        "alignment": .computed(CrossAlignment.self) { view, alignment in
            view.alignsToBaseline = alignment == .baseline
            view.isAbsolute = alignment == .left || alignment == .right
            view[view.axis.cross] = alignment.alignment
        },
    ]

    subscript(axis: Axis) -> Alignment {
        get { axis == .horizontal ? horizontalAlignment : verticalAlignment }
        set { if axis == .horizontal { horizontalAlignment = newValue } else { verticalAlignment = newValue } }
    }

    /// A child with a weight asks for a share of room that only a parent can give.
    package func hasSizeOfItsOwn(_ view: ViewNode) -> Bool {
        !view.children.contains { child in
            let takesWhatIsLeft = child.placement.weight != nil || child.kind is SpacerView
            let wouldCollapse = !child.children.isEmpty && !child.kind.hasSizeOfItsOwn(child)
            return child.limits[axis].fixed == nil && (takesWhatIsLeft || wouldCollapse)
        }
    }

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        var layout = LinearLayout(options: self, insets: view.placement.spacing)
        // Left and right stay where they are, so undo the mirroring that the engine will apply.
        if isAbsolute, environment.direction == .rightToLeft {
            layout.options.horizontalAlignment = horizontalAlignment == .leading ? .trailing : .leading
        }
        // MarkupKit 3 read `topSpacing` and its kin as a container's insets, and 4 as gaps to its neighbours.
        // Within a row or column they are gaps, so they are taken from the children here. Elsewhere they are insets.
        layout.extraSpacing = view.children.map { $0.placement.spacing }
        for index in view.children.indices where layout.extraSpacing[index] != .zero {
            view.children[index].placement.spacing = .zero
        }
        return layout
    }
}
