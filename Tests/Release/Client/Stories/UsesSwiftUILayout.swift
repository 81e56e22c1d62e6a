import Storybox

// Each function passes its own arguments on, and so compiles only while that overload takes them.

@MainActor extension HorizontalAlignment {
    private static func useConstants() { _ = (Self.listRowSeparatorLeading, Self.listRowSeparatorTrailing) }
}

@MainActor extension Alignment {
    private func useProperties() { _ = (self.horizontal, self.vertical) }
    private static func useConstants() {
        _ = (Self.leadingFirstTextBaseline, Self.centerFirstTextBaseline, Self.trailingLastTextBaseline)
    }
}

@MainActor extension Edge.Set {
    private static func useInit(edge: Edge) { _ = Self(edge) }
}

@MainActor extension VerticalEdge {
    private static func useConstants() { _ = (Self.top, Self.bottom) }
}

@MainActor extension VerticalEdge.Set {
    private static func useConstants() { _ = (Self.top, Self.bottom, Self.all) }
}

@MainActor extension HorizontalEdge {
    private static func useConstants() { _ = (Self.leading, Self.trailing) }
}

@MainActor extension GeometryReader {
    private static func useInit(content: @escaping (GeometryProxy) -> Content) { _ = Self(content: content) }
}

@MainActor extension GeometryProxy {
    private func useProperties() { _ = (self.size, self.safeAreaInsets) }
    private func useFrame(space: CoordinateSpace) { _ = self.frame(in: space) }
}

@MainActor extension CoordinateSpace {
    private static func useConstants() { _ = (Self.global, Self.local, Self.scrollView) }
    private static func useNamed(name: some Hashable) { _ = Self.named(name) }
}

@MainActor extension View {
    private func useCoordinateSpace(name: some Hashable) { _ = self.coordinateSpace(name: name) }
    private func useCoordinateSpace2(space: CoordinateSpace) { _ = self.coordinateSpace(space) }
    private func useContainerRelativeFrame(axes: Axis.Set, count: Int, span: Int, spacing: Double, alignment: Alignment)
    { _ = self.containerRelativeFrame(axes, count: count, span: span, spacing: spacing, alignment: alignment) }
    private func useAspectRatio(size: Size2D, contentMode: ContentMode) {
        _ = self.aspectRatio(size, contentMode: contentMode)
    }
    private func useZIndex(value: Double) { _ = self.zIndex(value) }
    private func usePosition(position: Point2D) { _ = self.position(position) }
    private func usePosition2(x: Double, y: Double) { _ = self.position(x: x, y: y) }
    private func useIgnoresSafeArea(regions: SafeAreaRegions, edges: Edge.Set) {
        _ = self.ignoresSafeArea(regions, edges: edges)
    }
    private func useEdgesIgnoringSafeArea(edges: Edge.Set) { _ = self.edgesIgnoringSafeArea(edges) }
    private func useSafeAreaInset(
        edge: VerticalEdge, alignment: HorizontalAlignment, spacing: Double?, content: () -> some View
    ) { _ = self.safeAreaInset(edge: edge, alignment: alignment, spacing: spacing, content: content) }
    private func useSafeAreaInset2(
        edge: HorizontalEdge, alignment: VerticalAlignment, spacing: Double?, content: () -> some View
    ) { _ = self.safeAreaInset(edge: edge, alignment: alignment, spacing: spacing, content: content) }
    private func useSafeAreaPadding(edges: Edge.Set, length: Double?) { _ = self.safeAreaPadding(edges, length) }
    private func useAlignmentGuide(guide: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> Double) {
        _ = self.alignmentGuide(guide, computeValue: computeValue)
    }
    private func useAlignmentGuide2(guide: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> Double) {
        _ = self.alignmentGuide(guide, computeValue: computeValue)
    }
}

@MainActor extension ProposedViewSize {
    private func useProperties() { _ = (self.width, self.height) }
    private static func useConstants() { _ = (Self.zero, Self.unspecified, Self.infinity) }
    private static func useInit(width: Double?, height: Double?) { _ = Self(width: width, height: height) }
    private static func useInit2(size: Size2D) { _ = Self(size) }
    private func useReplacingUnspecifiedDimensions(size: Size2D) { _ = self.replacingUnspecifiedDimensions(by: size) }
}

@MainActor extension LayoutSubview {
    private func useProperties() { _ = (self.priority, self.spacing) }
    private func useSizeThatFits(proposal: ProposedViewSize) { _ = self.sizeThatFits(proposal) }
    private func useDimensions(proposal: ProposedViewSize) { _ = self.dimensions(in: proposal) }
    private func usePlace(position: Point2D, anchor: UnitPoint, proposal: ProposedViewSize) {
        self.place(at: position, anchor: anchor, proposal: proposal)
    }
}

@MainActor extension ViewSpacing {
    private static func useInit() { _ = Self() }
    private func useDistance(next: ViewSpacing, axis: Axis) { _ = self.distance(to: next, along: axis) }
}

@MainActor extension Double {
    private static func useInit(name: String) { _ = Self(token: name) }
}

@MainActor extension Point2D {
    private func useProperties() { _ = (self.x, self.y) }
    private static func useConstants() { _ = Self.zero }
    private static func useInit(x: Double, y: Double) { _ = Self(x: x, y: y) }
}

@MainActor extension Size2D {
    private func useProperties() { _ = (self.width, self.height) }
    private static func useInit(width: Double, height: Double) { _ = Self(width: width, height: height) }
}

@MainActor extension Rect2D {
    private func useProperties() {
        _ = (
            self.origin, self.size, self.width, self.height, self.minX, self.minY, self.midX, self.midY, self.maxX,
            self.maxY
        )
    }
    private static func useInit(origin: Point2D, size: Size2D) { _ = Self(origin: origin, size: size) }
    private static func useInit2(x: Double, y: Double, width: Double, height: Double) {
        _ = Self(x: x, y: y, width: width, height: height)
    }
    private func useOffsetBy(dx: Double, dy: Double) { _ = self.offsetBy(dx: dx, dy: dy) }
    private func useInsetBy(dx: Double, dy: Double) { _ = self.insetBy(dx: dx, dy: dy) }
}

@MainActor extension SafeAreaRegions {
    private static func useConstants() { _ = (Self.container, Self.keyboard, Self.all) }
}

@MainActor extension UnitPoint {
    private func useProperties() { _ = (self.x, self.y) }
    private static func useConstants() {
        _ = (
            Self.zero, Self.topLeading, Self.top, Self.topTrailing, Self.leading, Self.center, Self.trailing,
            Self.bottomLeading, Self.bottom, Self.bottomTrailing
        )
    }
    private static func useInit(x: Double, y: Double) { _ = Self(x: x, y: y) }
}

@MainActor extension Angle {
    private func useProperties() { _ = (self.radians, self.degrees) }
    private static func useConstants() { _ = Self.zero }
    private static func useInit(radians: Double) { _ = Self(radians: radians) }
    private static func useInit2(degrees: Double) { _ = Self(degrees: degrees) }
    private static func useRadians(radians: Double) { _ = Self.radians(radians) }
    private static func useDegrees(degrees: Double) { _ = Self.degrees(degrees) }
    private static func useOperator(first: Angle, second: Angle) { _ = first + second }
    private static func useOperator2(first: Angle, second: Angle) { _ = first - second }
    private static func useOperator3(angle: Angle, factor: Double) { _ = angle * factor }
    private static func useOperator4(angle: Angle, divisor: Double) { _ = angle / divisor }
}

@MainActor extension ViewDimensions {
    private func useProperties() { _ = (self.width, self.height) }
    private func useSubscript(guide: HorizontalAlignment) { _ = self[guide] }
    private func useSubscript2(guide: VerticalAlignment) { _ = self[guide] }
    private func useSubscript3(guide: HorizontalAlignment) { _ = self[explicit: guide] }
    private func useSubscript4(guide: VerticalAlignment) { _ = self[explicit: guide] }
}
