import StoryboxDesign
import StoryboxLayout

/// `LMScrollView`: a window on one content view.
package struct ScrollerView: ViewKind {
    package var fitsToWidth: Bool = false
    package var fitsToHeight: Bool = false
    private var scrolling = ScrollOptions()

    package init(fitsToWidth: Bool = false, fitsToHeight: Bool = false) {
        self.fitsToWidth = fitsToWidth
        self.fitsToHeight = fitsToHeight
    }

    package static let contents: Contents = Contents(acceptsViews: true, slots: ["refreshControl"])

    package static let properties: Properties<ScrollerView> =
        ScrollOptions.properties.nested(in: \.scrolling) + [
            "fitToWidth": .stored(\.fitsToWidth),
            "fitToHeight": .stored(\.fitsToHeight),
        ]

    package func extent(of view: ViewNode) -> StoryExtent { .screen }

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        view.removeRefreshControl()
        var fittedAxes: [Axis] = []
        if fitsToWidth { fittedAxes.append(.horizontal) }
        if fitsToHeight { fittedAxes.append(.vertical) }
        return scrolling.layout(&view, fitting: fittedAxes, in: environment)
    }
}
