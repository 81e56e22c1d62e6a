import StoryboxDesign
import StoryboxLayout
import StoryboxScene

/// A leaf with a size and content that depend on nothing else.
struct FixedLayout: ViewKind, BoxLayout {
    let size: Size
    let content: Content?
    let horizontalHugging: Double

    init(_ size: Size, _ content: Content? = nil, horizontalHugging: Double = Priority.low) {
        self.size = size
        self.content = content
        self.horizontalHugging = horizontalHugging
    }

    func size(of box: LayoutBox, in proposal: Proposal) -> Size { size }
    func content(of box: LayoutBox, in size: Size) -> Content? { content }
    func hugging(of box: LayoutBox, along axis: Axis) -> Double {
        axis == .horizontal ? horizontalHugging : Priority.low
    }
}

/// Makes a layout of parts behave as one control: its size is intrinsic, however it was worked out.
struct ControlLayout: BoxLayout {
    private let parts: any BoxLayout
    private let minimumHeight: Double

    init(_ parts: any BoxLayout, minimumHeight: Double = 0) {
        self.parts = parts
        self.minimumHeight = minimumHeight
    }

    func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        // A control does not shrink to a limit. Only an exact width reaches its parts.
        let width = proposal.width.exact == nil ? .unlimited : proposal.width
        let size = parts.size(of: box, in: Proposal(width: width))
        return Size(width: size.width, height: max(size.height, minimumHeight))
    }

    func frames(of box: LayoutBox, in size: Size) -> [Rect] { parts.frames(of: box, in: size) }
}

/// A control that keeps its own size, and is drawn at that size within a larger frame.
struct RigidLayout: BoxLayout {
    /// Whether it is centred across a wider frame, and not at its leading edge.
    var isCentered = false

    func size(of box: LayoutBox, in proposal: Proposal) -> Size { box.children.first?.size(in: .unlimited) ?? .zero }
    func hugging(of box: LayoutBox, along axis: Axis) -> Double { Priority.high }

    func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        box.children.map { child in
            var frame = Rect(size: size).centering(child.size(in: .unlimited))
            if !isCentered { frame.origin.x = 0 }
            return frame.intersection(Rect(size: size))
        }
    }
}

extension Dictionary where Key == String {
    /// What every `UIControl` has, and most do not show.
    static func controlProperties<Target>() -> Self where Value == Property<Target> {
        ignoring("selected", "highlighted", "contentHorizontalAlignment", "contentVerticalAlignment")
    }
}

extension ViewNode {
    /// How much of its opacity a disabled control keeps.
    private static let disabledOpacity = 0.5

    mutating func dimIfDisabled() {
        if !accessibility.isEnabled { look.opacity *= Self.disabledOpacity }
    }
}
