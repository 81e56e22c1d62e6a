import StoryboxDesign
import StoryboxLayout

/// What cells, headers and footers share: views behind their content, and margins that can be switched off.
struct RowChrome {
    let backgrounds: [ViewNode]
    private let ignoresMargins: Bool

    /// Leaves only the content among the view's children.
    init(takingFrom view: inout ViewNode, isSelected: Bool = false) {
        let selection = view.take(slot: "selectedBackgroundView")
        // This one is for selecting several rows at once, which a story cannot do.
        _ = view.take(slot: "multipleSelectionBackgroundView")
        let layers = [view.take(slot: "backgroundView"), isSelected ? selection : nil]
        backgrounds = layers.compactMap { $0 }.filter { !$0.isHidden }
        // `<?ignoreLayoutMargins?>` is the only instruction that these views accept.
        ignoresMargins = view.children.contains { $0.kind is Instruction }
        view.children.removeAll { $0.kind is Instruction }
    }

    func margins(of view: ViewNode, standard: Insets, in environment: LayoutEnvironment) -> Insets {
        ignoresMargins ? .zero : view.margins.resolved(in: environment.direction, standard: standard)
    }
}

/// A row of a list: as wide as it may be and as tall as its content.
/// Children before the content fill the row behind it; children after it are separators along an edge.
struct RowLayout: BoxLayout {
    let contentIndex: Int

    func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        let width: Proposal.Length = proposal.width.limit.map { .exactly($0) } ?? .unlimited
        return box.children[contentIndex].size(in: Proposal(width: width))
    }

    func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        box.children.enumerated().map { index, child in
            guard index > contentIndex else { return Rect(size: size) }
            let placement = child.view.placement
            let thickness = box.environment.hairline
            let y = placement.anchors.contains(.top) ? 0 : size.height - thickness
            return Rect(x: 0, y: y, width: size.width, height: thickness).inset(by: placement.spacing)
        }
    }
}

/// Two children: a cell's content view, which ends where room for the accessory begins, and a layer with that
/// accessory.
struct ContentBesideAccessory: ViewKind, BoxLayout {
    let accessoryWidth: Double

    func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        let room = Insets(right: accessoryWidth)
        return box.children[0].size(in: proposal.reduced(by: room)).outset(by: room)
    }

    func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        [Rect(size: size).inset(by: Insets(right: accessoryWidth)), Rect(size: size)]
    }
}
