import StoryboxDesign
import StoryboxLayout
import StoryboxSupport
import StoryboxViewKinds

let defaultPadding: Double = 16

extension View {
    /// Adds space around the view.
    public func padding(_ insets: EdgeInsets) -> some View {
        wrapped(in: PaddingView(insets.directional), name: "Padding")
    }

    /// Adds space on some sides. The default is 16 pt.
    public func padding(_ edges: Edge.Set = .all, _ length: Double? = nil) -> some View {
        padding(EdgeInsets(edges, length ?? defaultPadding))
    }

    /// Adds the same space on all sides.
    public func padding(_ length: Double) -> some View { padding(.all, length) }

    /// Places the view in a frame of a fixed size.
    public func frame(width: Double? = nil, height: Double? = nil, alignment: Alignment = .center) -> some View {
        frame(
            minWidth: width, idealWidth: width, maxWidth: width,
            minHeight: height, idealHeight: height, maxHeight: height,
            alignment: alignment)
    }

    /// Places the view in a frame whose size lies within bounds. `maxWidth: .infinity` takes all the width on offer.
    public func frame(
        minWidth: Double? = nil, idealWidth: Double? = nil, maxWidth: Double? = nil, minHeight: Double? = nil,
        idealHeight: Double? = nil, maxHeight: Double? = nil, alignment: Alignment = .center
    ) -> some View {
        let width = FrameView.Bounds(least: minWidth, ideal: idealWidth, most: maxWidth)
        let height = FrameView.Bounds(least: minHeight, ideal: idealHeight, most: maxHeight)
        return changingNodes { node, context in
            if minWidth == .infinity || minHeight == .infinity { context.session.warn(BuildProblem.endlessFrame) }
            node.wrap(
                in: FrameView(width: width, height: height, gravity: context.gravity(of: alignment)), name: "Frame")
        }
    }

    /// Keeps the view at its ideal size along some axes, whatever it is offered.
    public func fixedSize(horizontal: Bool = true, vertical: Bool = true) -> some View {
        let frame = FrameView(width: .init(ignoresProposal: horizontal), height: .init(ignoresProposal: vertical))
        return wrapped(in: frame, name: "Frame")
    }

    /// Keeps the view's width divided by its height at `ratio`, or at that of its ideal size if `ratio` is nil.
    public func aspectRatio(_ ratio: Double? = nil, contentMode: ContentMode) -> some View {
        wrapped(in: AspectView(ratio: ratio, fills: contentMode == .fill), name: "AspectRatio")
    }

    /// Keeps the view in the proportions of a size.
    public func aspectRatio(_ size: Size2D, contentMode: ContentMode) -> some View {
        aspectRatio(size.width / size.height, contentMode: contentMode)
    }

    /// Scales the view to fit its space, keeping its proportions.
    public func scaledToFit() -> some View { aspectRatio(contentMode: .fit) }

    /// Scales the view to fill its space, keeping its proportions.
    public func scaledToFill() -> some View { aspectRatio(contentMode: .fill) }

    /// Lets the view choose its size in a stack before views of lower priority. The default is 0.
    public func layoutPriority(_ value: Double) -> some View {
        changingNodes { node, _ in node.placement.layoutPriority = value.bounded }
    }

    /// Draws the view over those of its siblings that have a lower index. The default is 0.
    public func zIndex(_ value: Double) -> some View {
        changingNodes { node, _ in node.placement.zIndex = value.bounded }
    }

    /// Takes all the room on offer, and centres the view on a point of it.
    public func position(_ position: Point2D) -> some View {
        wrapped(in: PositionView(center: position.point), name: "Position")
    }

    /// Takes all the room on offer, and centres the view on a point of it.
    public func position(x: Double = 0, y: Double = 0) -> some View { position(Point2D(x: x, y: y)) }
}

extension FrameView.Bounds {
    /// SwiftUI takes an infinite least length for a mistake, and lets the frame fill what it is offered.
    fileprivate init(least: Double?, ideal: Double?, most: Double?) {
        let isEndless = least == .infinity
        self.init(
            minimum: isEndless ? nil : least?.bounded, ideal: ideal == .infinity ? nil : ideal?.bounded,
            maximum: isEndless ? Double.infinity.bounded : most?.bounded)
    }
}
