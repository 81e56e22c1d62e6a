import StoryboxDesign
import StoryboxLayout

/// `UITabBar`.
package struct TabBarView: ViewKind {
    private static let tabSpacing = 4.0
    private static let sideMargin = 2.0

    /// The `name` of the selected item.
    package var selection: String?
    private var bar = BarLook()
    private var unselectedTint = AdaptiveColor.system(.systemGray)

    package init() {}

    package static let contents: Contents = Contents(elements: ["item": BarItem()])

    package static let properties: Properties<TabBarView> =
        BarLook.properties.nested(in: \.bar)
        + .ignoring("itemPositioning", "itemSpacing", "itemWidth", "selectionIndicatorImage") + [
            "selectedItem": .stored(\.selection),
            "unselectedItemTintColor": .stored(\.unselectedTint),
        ]

    package func extent(of view: ViewNode) -> StoryExtent { .width }

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        let tabs = view.children.compactMap { child -> ViewNode? in
            guard var item = child.kind as? BarItem else { return nil }
            let isSelected = selection.map { $0 == item.name } ?? item.isSelected
            item.presentation = .tab(isSelected: isSelected)
            return child.weighted.with {
                $0.kind = item
                if !isSelected { $0.look.tint = unselectedTint }
            }
        }
        let row = BarLook.row(tabs, spacing: Self.tabSpacing, margin: Self.sideMargin)
        return bar.layout(&view, around: row, height: environment.metrics.tabBarHeight, lineAt: .top, in: environment)
    }
}
