import StoryboxDesign
import StoryboxLayout
import StoryboxScene

/// `UIActivityIndicatorView`.
package struct ActivityView: ViewKind {
    package enum Style: String, PropertyChoice {
        case medium, large, gray, white, whiteLarge

        fileprivate var isLarge: Bool { self == .large || self == .whiteLarge }
        fileprivate var color: AdaptiveColor { self == .white || self == .whiteLarge ? .white : .system(.systemGray) }
    }

    /// The SF Symbol that stands for the spinner.
    static let symbol = "rays"

    package var style: Style = .medium
    private var color: AdaptiveColor?
    private var isAnimating = true
    private var hidesWhenStopped = true

    package init() {}

    package static let properties: Properties<ActivityView> = [
        "style": .stored(\.style),
        "activityIndicatorViewStyle": .stored(\.style),
        "color": .stored(\.color),
        "animating": .stored(\.isAnimating),
        "hidesWhenStopped": .stored(\.hidesWhenStopped),
    ]

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        let metrics = environment.metrics
        let side = style.isLarge ? metrics.largeActivityIndicatorSide : metrics.activityIndicatorSide
        let spinner = SymbolContent(name: Self.symbol, color: environment.resolve(color ?? style.color))
        let isShown = isAnimating || !hidesWhenStopped
        view.accessibility.role = .indicator
        return FixedLayout(
            Size(width: side, height: side), isShown ? .symbol(spinner) : nil, horizontalHugging: Priority.high)
    }
}
