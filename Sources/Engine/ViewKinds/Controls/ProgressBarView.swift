import StoryboxDesign
import StoryboxLayout
import StoryboxScene
import StoryboxSupport

/// `UIProgressView`.
package struct ProgressBarView: ViewKind {
    package var progress: Double
    private var fill: AdaptiveColor?
    private var track: AdaptiveColor = .system(.systemGray4)

    package init(progress: Double = 0) {
        self.progress = progress
    }

    package static let properties: Properties<ProgressBarView> =
        .ignoring("style", "progressViewStyle", "progressImage", "trackImage") + [
            "progress": .stored(\.progress),
            "progressTintColor": .stored(\.fill),
            "trackTintColor": .stored(\.track),
        ]

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        let gauge = GaugeContent(
            style: .bar, value: progress.clamped(from: 0, to: 1),
            fillColor: environment.resolve(fill ?? environment.tint),
            trackColor: environment.resolve(track), direction: environment.direction)
        view.accessibility.role = .indicator
        view.accessibility.value = view.accessibility.value ?? "\((gauge.value * 100).compact)%"
        let metrics = environment.metrics
        let size = Size(width: metrics.progressBarWidth, height: metrics.progressBarHeight)
        return FixedLayout(size, .gauge(gauge), horizontalHugging: Priority.none)
    }
}

extension ProgressBarView: GaugeKind {
    package static let valueProperty: String = "progress"
    package var shownValue: Double { progress }
}
