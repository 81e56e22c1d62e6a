import StoryboxDesign
import StoryboxLayout

/// `UINavigationBar`. Items before a flexible space lead, and the others trail.
package struct NavigationBarView: ViewKind {
    /// The slots of views that take the place of its title, and of its large title.
    package static let titleSlot: String = "titleView"
    package static let largeTitleSlot: String = "largeTitleView"

    private static let titleFont = FontSpec.system(FontSpec.labelSize, .semibold)
    private static let largeTitleFont = FontSpec.system(34, .bold)
    private static let gapAfterBackChevron = 4.0

    private var bar = BarLook()
    package private(set) var title: DisplayText?
    private var backTitle: DisplayText?
    private var hasLargeTitle = false

    package init(isTransparent: Bool = false) {
        bar.isTransparent = isTransparent
    }

    package var isTransparent: Bool {
        get { bar.isTransparent }
        set { bar.isTransparent = newValue }
    }

    package static let contents: Contents = Contents(acceptsViews: true, elements: ["item": BarItem()])

    package static let properties: Properties<NavigationBarView> =
        BarLook.properties.nested(in: \.bar) + [
            "title": .stored(\.title),
            "topItem.title": .stored(\.title),
            "backItem.title": .stored(\.backTitle),
            "prefersLargeTitles": .stored(\.hasLargeTitle),
        ]

    package func extent(of view: ViewNode) -> StoryExtent { .width }

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        let titleView = view.take(slot: Self.titleSlot)
        let largeTitleView = view.take(slot: Self.largeTitleSlot)
        var leading = backButton(in: environment).map { [$0] } ?? []
        var trailing = view.children
        if let space = view.children.firstIndex(where: \.isFlexibleSpace) {
            leading += view.children[..<space]
            trailing = Array(view.children[(space + 1)...])
        }

        let font = hasLargeTitle ? Self.largeTitleFont : Self.titleFont
        let label = ViewNode.part(LabelView(title, font: font, color: bar.textColor)).with {
            $0.accessibility.isHeader = true
        }
        // A large title has a row of its own, below the items.
        let inlineTitle = titleView ?? label.with { $0.isHidden = hasLargeTitle }
        let groups = [BarLook.row(leading, margin: 0), inlineTitle, BarLook.row(trailing, margin: 0)]
        var content = ViewNode.part(TitleLayout(), groups)
        if hasLargeTitle || largeTitleView != nil {
            var largeTitle = BarLook.row([largeTitleView ?? label])
            largeTitle.limits.height.minimum = environment.metrics.largeTitleHeight
            content = .part(LinearView(.vertical, spacing: 0), [content, largeTitle])
        }
        return bar.layout(
            &view, around: content, height: environment.metrics.navigationBarHeight, lineAt: .bottom, in: environment)
    }

    private func backButton(in environment: LayoutEnvironment) -> ViewNode? {
        guard let backTitle else { return nil }
        let parts: [ViewNode] = [.symbol("chevron.backward"), .part(LabelView(backTitle, color: environment.tint))]
        return BarLook.row(parts, spacing: Self.gapAfterBackChevron, margin: 0)
    }
}

/// A group of items at each end. Between them may be a title, which is centred as far as they allow.
private struct TitleLayout: ViewKind, BoxLayout {
    /// The least gap on each side of the title.
    private static let titleGap = 8.0

    func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        let marginsAndGaps = 2 * (BarLook.sideMargin + Self.titleGap)
        let width = box.children.reduce(marginsAndGaps) { total, child in total + child.size(in: .unlimited).width }
        return Size(width: width, height: box.environment.metrics.navigationBarHeight)
    }

    func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        var frames = box.children.map { Rect(size: size).centering($0.size(in: .unlimited)) }
        let leading = 0
        let trailing = frames.count - 1
        frames[leading].origin.x = BarLook.sideMargin
        frames[trailing].origin.x = size.width - BarLook.sideMargin - frames[trailing].width

        // A hidden title has no box, and then there are only the two groups.
        let title = leading + 1
        guard title < trailing else { return frames }
        let start = frames[leading].maxX + Self.titleGap
        let end = frames[trailing].x - Self.titleGap
        frames[title].size.width = max(0, min(frames[title].width, end - start))
        frames[title].origin.x = max(start, min(frames[title].x, end - frames[title].width))
        return frames
    }
}
