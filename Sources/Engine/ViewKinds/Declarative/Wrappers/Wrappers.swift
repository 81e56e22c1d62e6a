import StoryboxDesign
import StoryboxLayout
import StoryboxScene
import StoryboxSupport

/// A view that changes nothing of its child's layout. It is there to have a look or an effect of its own.
package struct PassThroughView: ViewKind, WrapperLayout {
    package init() {}

    package func extent(of view: ViewNode) -> StoryExtent { view.extentOfContent }
}

/// SwiftUI's `padding`, around one child.
package struct PaddingView: ViewKind, WrapperLayout {
    /// With `left` as the leading side.
    private let insets: Insets

    package init(_ insets: Insets = .zero) {
        self.insets = insets
    }

    package func extent(of view: ViewNode) -> StoryExtent { view.extentOfContent }

    package func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        let childSize = box.children.first?.size(in: proposal.reduced(by: insets)) ?? .zero
        let size = childSize.outset(by: insets)
        return Size(width: max(0, size.width), height: max(0, size.height))
    }

    package func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        let proposal = box.proposal(leadingTo: size).reduced(by: insets)
        return box.children.map { Rect(origin: Point(x: insets.left, y: insets.top), size: $0.size(in: proposal)) }
    }

    package func spacing(of box: LayoutBox) -> EdgeSpacing {
        var spacing = box.children.first?.spacing ?? EdgeSpacing()
        spacing.reset(paddedBy: insets)
        return spacing
    }
}

/// SwiftUI's `background`, `overlay` and `mask`: one child gives the size, and the others are offered it.
package struct OverlayView: ViewKind, WrapperLayout {
    /// Whether the child that gives the size is the first, as under an overlay, or the last, as over a background.
    private let primaryIsFirst: Bool
    private let gravity: Gravity

    package init(primaryIsFirst: Bool, gravity: Gravity) {
        self.primaryIsFirst = primaryIsFirst
        self.gravity = gravity
    }

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        view.roles.insert(.layersChildren)
        return self
    }

    package func primaryIndex(in box: LayoutBox) -> Int { primaryIsFirst ? 0 : box.children.count - 1 }

    package func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        guard let primary = primary(of: box)?.sized(in: box.proposal(leadingTo: size)) else { return [] }
        let target = gravity.point(in: primary)
        return box.children.map { child in
            guard child !== primary.box else { return Rect(size: size) }
            return gravity.frame(of: child.sized(in: Proposal(atMost: size)), meeting: target)
        }
    }
}

/// SwiftUI's `aspectRatio`, around one child.
package struct AspectView: ViewKind, WrapperLayout {
    private let ratio: Double?
    private let fills: Bool

    /// - Parameter ratio: Width over height; nil for that of the child's ideal size.
    package init(ratio: Double?, fills: Bool) {
        self.ratio = ratio
        self.fills = fills
    }

    package func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        guard let child = box.children.first else { return .zero }
        let ideal = child.size(in: .unlimited)
        let ratio = ratio ?? ideal.width / ideal.height
        // Each proposed length allows one width. The larger covers the room, and the smaller fits within it.
        let widthForHeight = proposal.height.limit.map { $0 * ratio }
        let widths = [proposal.width.limit, widthForHeight].compactMap { $0 }
        guard ratio > 0, ratio.isFinite, let width = fills ? widths.max() : widths.min() else { return ideal }
        return child.size(in: Proposal(width: .atMost(width.bounded), height: .atMost((width / ratio).bounded)))
    }

    package func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        let childSize = self.size(of: box, in: box.proposal(leadingTo: size))
        return box.children.map { _ in Rect(size: size).centering(childSize) }
    }
}

/// SwiftUI's `alignmentGuide`, around one child.
package struct GuideView: ViewKind, WrapperLayout {
    package typealias Depth = LayoutCallback<(SizedBox) -> Double>

    private let guide: LayoutGuide
    private let depth: Depth

    package init(_ guide: LayoutGuide, depth: Depth) {
        self.guide = guide
        self.depth = depth
    }

    package var setsGuide: Bool { true }

    package func explicitDepth(of asked: LayoutGuide, in box: LayoutBox, size: Size) -> Double? {
        guard asked == guide, let child = box.children.first else {
            return primaryDepth(of: asked, in: box, size: size)
        }
        return box.environment[depth]?(SizedBox(child, size: size))
    }
}

/// SwiftUI's `position`: it takes all that it is offered, and centres its child on a point.
package struct PositionView: ViewKind, BoxLayout {
    private let center: Point

    package init(center: Point) {
        self.center = center
    }

    package var hasIntrinsicSize: Bool { false }

    package func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        proposal.size(orElse: box.children.first?.size(in: proposal.loosened) ?? .zero)
    }

    package func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        box.children.map { Rect(origin: center, size: .zero).centering($0.size(in: Proposal(atMost: size))) }
    }
}

/// SwiftUI's `GeometryReader`: it takes all that it is offered, and puts each child in its top leading corner.
package struct ReaderView: ViewKind, BoxLayout {
    package init() {}

    package var hasIntrinsicSize: Bool { false }

    package func size(of box: LayoutBox, in proposal: Proposal) -> Size { proposal.size(orElse: .unproposed) }

    package func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        box.children.map { Rect(size: $0.size(in: Proposal(atMost: size))) }
    }

    /// Its children come a pass later than it does, and must not move it then.
    package func explicitDepth(of guide: LayoutGuide, in box: LayoutBox, size: Size) -> Double? { nil }
}

extension Size {
    /// What SwiftUI gives a view without a size of its own, where nothing is proposed.
    package static let unproposed: Size = Size(width: 10, height: 10)
}

extension Proposal {
    /// All that is on offer.
    func size(orElse ideal: Size) -> Size {
        Size(width: width.limit ?? ideal.width, height: height.limit ?? ideal.height)
    }
}
