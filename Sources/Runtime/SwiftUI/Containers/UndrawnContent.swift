import StoryboxDesign
import StoryboxLayout
import StoryboxSupport
import StoryboxViewKinds

/// A labelled box in place of what another framework would draw. It takes all the room on offer, as that would.
@_spi(Portable)
public struct UndrawnContent: View {
    private let label: String
    private let idealSize: Size

    /// Creates a stand-in, which the story lists as an unknown.
    public init(_ label: String, idealHeight: Double = 10) {
        self.label = label
        idealSize = Size(width: Size.unproposed.width, height: idealHeight.bounded)
    }

    /// The box.
    public var body: some View {
        Primitive.node { context in
            let unknown = context.unknown(
                label, because: "Storybox does not draw it, so a box of its size takes its place")
            return ViewNode(Greedy(StandIn(label), ideal: idealSize), name: label).with { $0.unknowns = [unknown] }
        }
    }
}

extension View {
    /// Records that the view is drawn without something that SwiftUI would do to it.
    @_spi(Portable)
    public func reporting(_ name: String, if isLacking: Bool = true, because reason: String) -> some View {
        changingNodes { node, context in if isLacking { node.unknowns.append(context.unknown(name, because: reason)) } }
    }
}
