import StoryboxDesign
import StoryboxLayout

/// A view controller's own view. Its children fill it, whatever its margins.
package struct RootView: ViewKind {
    private var padding = Insets.zero

    package init() {}

    package static let contents: Contents = .views

    package static let properties: Properties<RootView> = [
        "topSpacing": .stored(\.padding.top),
        "bottomSpacing": .stored(\.padding.bottom),
        "topPadding": .stored(\.padding.top),
        "bottomPadding": .stored(\.padding.bottom),
    ]

    package func extent(of view: ViewNode) -> StoryExtent { .screen }

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        // An app sets the padding to keep clear of the bars, so it replaces the safe area.
        FillLayout(insets: padding, passesSafeArea: padding == .zero)
    }
}
