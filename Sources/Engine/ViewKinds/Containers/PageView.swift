import StoryboxDesign
import StoryboxLayout
import StoryboxSupport

/// `LMPageView`: each child is a page as large as the view, and one of them shows.
package struct PageView: ViewKind, BoxLayout {
    package var currentPage: Int = 0
    private var scrolling = ScrollOptions()

    package init() {}

    package static let contents: Contents = .views

    package static let properties: Properties<PageView> =
        ScrollOptions.properties.nested(in: \.scrolling) + ["currentPage": .stored(\.currentPage)]

    package func extent(of view: ViewNode) -> StoryExtent { view.limits.height.fixed == nil ? .screen : .width }

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        view.look.overflow = .clipped
        view.roles.insert(.pagesChildren)
        return self
    }

    package func size(of box: LayoutBox, in proposal: Proposal) -> Size { FillLayout().size(of: box, in: proposal) }
    package func hugging(of box: LayoutBox, along axis: Axis) -> Double { Priority.none }

    package func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        let current = currentPage.clamped(from: 0, to: box.children.count - 1)
        return box.children.indices.map { page in
            Rect(origin: Point(x: Double(page - current) * size.width, y: 0), size: size)
        }
    }
}
