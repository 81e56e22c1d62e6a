import StoryboxDesign
import StoryboxLayout

/// A row, a header or a footer of SwiftUI's `List`. Its last child is its content, and one before that is its background.
package struct ListRowView: ViewKind {
    /// Where a row's content wants the line under it to start and to end.
    package static let separatorStart: LayoutGuide = LayoutGuide(.named("listRowSeparatorLeading"), along: .horizontal)
    package static let separatorEnd: LayoutGuide = LayoutGuide(.named("listRowSeparatorTrailing"), along: .horizontal)

    /// With `left` as the leading side.
    package var insets: Insets
    package var minimumHeight: Double
    /// The colour of the line under it, if it has one.
    package var separator: AdaptiveColor?

    package init(insets: Insets, minimumHeight: Double) {
        self.insets = insets
        self.minimumHeight = minimumHeight
    }

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        let layout = ListRowLayout(row: self, contentIndex: view.children.count - 1)
        if let separator { view.children.append(.hairline(.horizontal, color: separator, in: environment)) }
        return layout
    }
}

private struct ListRowLayout: BoxLayout {
    let row: ListRowView
    let contentIndex: Int

    var hasIntrinsicSize: Bool { false }
    var keepsHiddenChildren: Bool { true }

    func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        let offer = Proposal(width: proposal.width.loosened).reduced(by: row.insets)
        let size = box.children[contentIndex].size(in: offer).outset(by: row.insets)
        return Size(width: proposal.width.limit ?? size.width, height: max(row.minimumHeight, size.height))
    }

    func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        let space = Rect(size: size).inset(by: row.insets)
        let content = box.children[contentIndex].sized(in: Proposal(atMost: space.size))
        let frame = Rect(origin: Point(x: space.x, y: space.centering(content.size).y), size: content.size)
        return box.children.enumerated().map { index, child in
            if index < contentIndex { return Rect(size: size).centering(child.size(in: Proposal(atMost: size))) }
            return index == contentIndex ? frame : separator(under: content, at: frame.x, in: size)
        }
    }

    /// The line starts under the row's first text, unless the row says where.
    private func separator(under content: SizedBox, at left: Double, in size: Size) -> Rect {
        let start = left + (content.explicitDepth(of: ListRowView.separatorStart) ?? content.startOfFirstText ?? 0)
        let end = content.explicitDepth(of: ListRowView.separatorEnd).map { left + $0 } ?? size.width
        let thickness = content.box.environment.hairline
        return Rect(x: start, y: size.height - thickness, width: max(0, end - start), height: thickness)
    }
}

extension SizedBox {
    fileprivate var startOfFirstText: Double? {
        // A control has texts of its own, of which only a field's counts.
        if box.view.isPart { return nil }
        if box.layout is TextLayout || box.view.accessibility.role == .textField { return 0 }
        for (child, frame) in zip(box.children, box.frames(in: size)) {
            if let start = SizedBox(child, size: frame.size).startOfFirstText { return frame.x + start }
        }
        return nil
    }
}
