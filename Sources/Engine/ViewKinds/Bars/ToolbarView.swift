import StoryboxDesign
import StoryboxLayout

/// `UIToolbar`. Any view can stand among its items.
package struct ToolbarView: ViewKind {
    private var bar = BarLook()

    package init() {}

    package static let contents: Contents = Contents(acceptsViews: true, elements: ["item": BarItem()])
    package static let properties: Properties<ToolbarView> = BarLook.properties.nested(in: \.bar)

    package func extent(of view: ViewNode) -> StoryExtent { .width }

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        // Without a flexible space among them, the items keep to the leading end.
        let isSpread = view.children.contains { $0.isFlexibleSpace && !$0.isHidden }
        let row = BarLook.row(view.children + (isSpread ? [] : [.part(SpacerView())]))
        return bar.layout(&view, around: row, height: environment.metrics.toolbarHeight, lineAt: .top, in: environment)
    }
}
