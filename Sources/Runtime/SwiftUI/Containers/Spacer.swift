import StoryboxDesign
import StoryboxLayout
import StoryboxSupport
import StoryboxViewKinds

/// Space that grows along its stack.
public struct Spacer: View {
    private let minLength: Double

    /// Creates a spacer. The default least length is 8 pt.
    public init(minLength: Double? = nil) {
        self.minLength = minLength?.bounded ?? EdgeSpacing.standardGap
    }

    /// Empty room that grows along the nearest stack.
    public var body: some View {
        Primitive.node { context in
            let axes = context.environment.stackAxis.map { [$0] } ?? StoryboxDesign.Axis.allCases
            var node = ViewNode(FlexSpacer(along: axes, minimum: minLength), name: "Spacer")
            // Every other child of the stack chooses its size before a spacer does.
            node.placement.layoutPriority = -.infinity
            return node
        }
    }
}

/// A hairline across its stack.
public struct Divider: View {
    /// Creates a line whose direction follows its stack.
    public init() {}

    /// A hairline across the nearest stack.
    public var body: some View {
        Primitive.node { context in
            guard context.environment.controls.host != .menu else { return .menuGap }
            let stackAxis = context.environment.stackAxis ?? .vertical
            var node = ViewNode(Greedy(PlainView(), along: [stackAxis.cross], ideal: .unproposed), name: "Divider")
            let onePixel = 1 / context.environment.displayScale
            node.limits[stackAxis].fixed = onePixel
            node.look.background = .system(.separator)
            return node
        }
    }
}
