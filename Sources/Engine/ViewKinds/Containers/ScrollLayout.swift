import StoryboxDesign
import StoryboxLayout

/// What every scrolling view has.
struct ScrollOptions: Sendable {
    var contentInset = Insets.zero

    static let properties: Properties<ScrollOptions> =
        .insets("contentInset", \.contentInset)
        + .ignoring(
            "bounces", "alwaysBounceVertical", "alwaysBounceHorizontal", "scrollEnabled", "pagingEnabled",
            "scrollsToTop", "directionalLockEnabled", "showsVerticalScrollIndicator", "showsHorizontalScrollIndicator",
            "indicatorStyle", "scrollIndicatorInsets", "keyboardDismissMode", "delaysContentTouches",
            "contentInsetAdjustmentBehavior", "minimumZoomScale", "maximumZoomScale",
            "panGestureRecognizer.allowedTouchTypes", "bouncesZoom", "zoomScale", "decelerationRate",
            "canCancelContentTouches", "currentPage")

    /// Makes `view` scroll. Along `axes`, its content is as long as the view itself.
    func layout(_ view: inout ViewNode, fitting axes: [Axis], in environment: LayoutEnvironment) -> ScrollLayout {
        view.look.overflow = .scrolls
        let inset = environment.direction == .rightToLeft ? contentInset.mirrored : contentInset
        return ScrollLayout(contentInset: inset, fittedAxes: axes)
    }
}

extension ViewNode {
    /// A refresh control shows only while it is pulled.
    mutating func removeRefreshControl() {
        _ = take(slot: "refreshControl")
    }
}

/// A window on its last child, which is the content. A child in a slot is a background, and fills the window.
struct ScrollLayout: BoxLayout {
    let contentInset: Insets
    /// The axes along which the content is as long as the window.
    let fittedAxes: [Axis]

    func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        let content = contentSizes(of: box, in: proposal).last?.outset(by: contentInset + box.safeArea) ?? .zero
        return Size(
            width: min(content.width, proposal.width.limit ?? .infinity),
            height: min(content.height, proposal.height.limit ?? .infinity))
    }

    func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        let insets = contentInset + box.safeArea
        return zip(box.children, contentSizes(of: box, in: Proposal(exactly: size))).map { child, content in
            guard child.view.placement.slot == nil else { return Rect(size: size) }
            return Rect(origin: Point(x: insets.left, y: insets.top), size: content)
        }
    }

    func hugging(of box: LayoutBox, along axis: Axis) -> Double { Priority.none }

    private func contentSizes(of box: LayoutBox, in window: Proposal) -> [Size] {
        var proposal = Proposal.unlimited
        for axis in fittedAxes { proposal[axis] = window.reduced(by: contentInset + box.safeArea)[axis] }
        return box.children.map { $0.size(compressedTo: proposal) }
    }
}
