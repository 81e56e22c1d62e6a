import StoryboxDesign
import StoryboxLayout
import StoryboxScene
import StoryboxSupport

/// `UIPageControl`.
package struct PageDotsView: ViewKind {
    /// UIKit shows no more than fit, and scrolls through the rest.
    private static let mostDots = 20
    /// Where the story gives no count, the app would. Three dots show what the control is.
    private static let guessedPageCount = 3
    private static let dotDiameter = 8.0
    private static let dotSpacing = 9.0

    package var numberOfPages: Int?
    package var currentPage: Int = 0
    private var dotColor: AdaptiveColor = .system(.tertiaryLabel)
    private var currentColor: AdaptiveColor = .system(.label)
    private var hidesForSinglePage = false

    package init() {}

    package static let properties: Properties<PageDotsView> = [
        "numberOfPages": .stored(\.numberOfPages),
        "currentPage": .stored(\.currentPage),
        "pageIndicatorTintColor": .stored(\.dotColor),
        "currentPageIndicatorTintColor": .stored(\.currentColor),
        "hidesForSinglePage": .stored(\.hidesForSinglePage),
        "defersCurrentPageDisplay": .ignored,
    ]

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        let pages = max(0, numberOfPages ?? Self.guessedPageCount)
        let count = hidesForSinglePage && pages == 1 ? 0 : min(pages, Self.mostDots)
        let current = currentPage.clamped(from: 0, to: count - 1)
        let dots = (0..<count).map { dot(isCurrent: $0 == current, in: environment) }
        let margin = (environment.metrics.pageControlHeight - Self.dotDiameter) / 2
        let row = ViewNode.part(LinearView(.horizontal, spacing: Self.dotSpacing), dots).with {
            $0.margins = Margins(Insets(all: margin))
        }
        view.children = [row]
        view.isEstimated = numberOfPages == nil
        view.roles.insert(.labelledBySystem)
        view.accessibility.role = .adjustable
        view.accessibility.value = view.accessibility.value ?? "page \(current + 1) of \(pages)"
        return RigidLayout(isCentered: true)
    }

    private func dot(isCurrent: Bool, in environment: LayoutEnvironment) -> ViewNode {
        let color = environment.resolve(isCurrent ? currentColor : dotColor)
        let symbol = SymbolContent(name: isCurrent ? "circle.fill" : "circle", color: color)
        return .part(FixedLayout(Size(width: Self.dotDiameter, height: Self.dotDiameter), .symbol(symbol)))
    }
}

extension PageDotsView: ControlKind {
    package static let valueProperty: String? = "currentPage"

    package var behavior: ControlBehavior? {
        let lastPage = Double(numberOfPages ?? Self.guessedPageCount) - 1
        return .stepper(NumberRange(Double(currentPage), from: 0, to: lastPage, step: 1))
    }
}
