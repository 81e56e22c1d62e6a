import StoryboxDesign
import StoryboxLayout
import StoryboxSupport

/// `LMCollectionView`, with a flow layout. Its children are its items; with none, the app supplies them.
package struct CollectionView: ViewKind {
    private var flow = FlowLayout()
    private var scrolling = ScrollOptions()

    package init() {}

    package static let contents: Contents = Contents(acceptsViews: true, slots: ["backgroundView", "refreshControl"])

    package static let properties: Properties<CollectionView> =
        ScrollOptions.properties.nested(in: \.scrolling)
        + FlowLayout.properties.nested(in: \.flow, prefix: "collectionViewLayout.")
        + .ignoring(
            "style", "allowsSelection", "allowsMultipleSelection", "prefetchingEnabled", "remembersLastFocusedIndexPath"
        )

    package func extent(of view: ViewNode) -> StoryExtent { view.limits.height.fixed == nil ? .screen : .width }

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        view.removeRefreshControl()
        let background = [view.take(slot: "backgroundView")].compactMap { $0 }
        guard !view.children.isEmpty else {
            let note = StandIn("Items from the app, \(flow.itemSize.width.compact) × \(flow.itemSize.height.compact)")
            view.children = background + [.part(note)]
            return FillLayout(insets: environment.safeArea)
        }
        view.children = background + [.part(flow, view.children)]
        return scrolling.layout(&view, fitting: [flow.direction.cross], in: environment)
    }
}

/// `LMCollectionViewCell`: its child fills its margins.
package struct CollectionCellView: ViewKind {
    private var isSelected = false

    package init() {}

    package static let contents: Contents = Contents(
        acceptsViews: true, slots: ["backgroundView", "selectedBackgroundView"], instructions: ["ignoreLayoutMargins"])

    package static let properties: Properties<CollectionCellView> = [
        "selected": .stored(\.isSelected),
        "highlighted": .ignored,
    ]

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        let chrome = RowChrome(takingFrom: &view, isSelected: isSelected)
        let margins = chrome.margins(of: view, standard: Margins.standard, in: environment)
        let content = ViewNode.part(LayerView(), view.children).with { $0.margins = Margins(margins) }
        view.children = chrome.backgrounds + [content]
        view.accessibility.isSelected = isSelected
        return FillLayout()
    }
}
