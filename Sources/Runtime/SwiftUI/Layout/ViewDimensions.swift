import StoryboxDesign
import StoryboxLayout
import StoryboxSupport
import StoryboxViewKinds

/// A view's size, and where its alignment guides lie.
public struct ViewDimensions {
    private let view: SizedBox

    init(_ view: SizedBox) {
        self.view = view
    }

    /// The view's width.
    public var width: Double { view.size.width }
    /// The view's height.
    public var height: Double { view.size.height }

    /// How far a guide lies from the leading edge.
    public subscript(guide: HorizontalAlignment) -> Double { depth(of: guide.guide, along: .horizontal) }

    /// How far a guide lies from the top.
    public subscript(guide: VerticalAlignment) -> Double { depth(of: guide.guide, along: .vertical) }

    /// How far a guide lies from the leading edge, if the view has set it.
    public subscript(explicit guide: HorizontalAlignment) -> Double? {
        view.explicitDepth(of: LayoutGuide(guide.guide.line, along: .horizontal))
    }

    /// How far a guide lies from the top, if the view has set it.
    public subscript(explicit guide: VerticalAlignment) -> Double? {
        view.explicitDepth(of: LayoutGuide(guide.guide.line, along: .vertical))
    }

    private func depth(of line: AlignmentLine, along axis: StoryboxDesign.Axis) -> Double {
        let guide = LayoutGuide(line.line, along: axis)
        guard let defaultDepth = line.defaultDepth else { return view.depth(of: guide) }
        return view.explicitDepth(of: guide) ?? defaultDepth(self)
    }
}

extension View {
    /// Says how far from the view's leading edge a guide lies.
    public func alignmentGuide(_ guide: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> Double)
        -> some View
    {
        setting(LayoutGuide(guide.guide.line, along: .horizontal), to: computeValue)
    }

    /// Says how far from the view's top a guide lies.
    public func alignmentGuide(_ guide: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> Double)
        -> some View
    {
        setting(LayoutGuide(guide.guide.line, along: .vertical), to: computeValue)
    }

    private func setting(_ guide: LayoutGuide, to depth: @escaping (ViewDimensions) -> Double) -> Primitive {
        changingNodes { node, context in
            let callback: GuideView.Depth = context.callback { depth(ViewDimensions($0)).bounded }
            node.wrap(in: GuideView(guide, depth: callback), name: "AlignmentGuide")
        }
    }
}
