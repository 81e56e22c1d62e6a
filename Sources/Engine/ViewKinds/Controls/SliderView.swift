import StoryboxDesign
import StoryboxLayout
import StoryboxScene
import StoryboxSupport

/// `UISlider`.
package struct SliderView: ViewKind {
    /// Between the track and the image at each end.
    private static let imageGap = 12.0

    package var range: BoundedValue = BoundedValue(maximum: 1)
    private var fill: AdaptiveColor?
    private var track: AdaptiveColor = .system(.systemGray4)
    private var minimumImage: ImageSpec?
    private var maximumImage: ImageSpec?

    package init() {}

    package static let properties: Properties<SliderView> =
        BoundedValue.properties.nested(in: \.range) + [
            "minimumTrackTintColor": .stored(\.fill),
            "maximumTrackTintColor": .stored(\.track),
            "minimumValueImage": .stored(\.minimumImage),
            "maximumValueImage": .stored(\.maximumImage),
            "thumbTintColor": .ignored,
            "thumbImage": .ignored,
            "minimumTrackImage": .ignored,
            "maximumTrackImage": .ignored,
        ]

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        let gauge = GaugeContent(
            style: .slider, value: range.fraction, fillColor: environment.resolve(fill ?? environment.tint),
            trackColor: environment.resolve(track), direction: environment.direction)
        let metrics = environment.metrics
        let size = Size(width: metrics.sliderWidth, height: metrics.sliderHeight)
        let bar = FixedLayout(size, .gauge(gauge), horizontalHugging: Priority.none)
        view.accessibility.role = .adjustable
        view.accessibility.value = view.accessibility.value ?? range.clamped.compact
        view.dimIfDisabled()
        guard minimumImage != nil || maximumImage != nil else { return bar }

        let before = minimumImage.map { ViewNode.part(ImageView($0)) }
        let after = maximumImage.map { ViewNode.part(ImageView($0)) }
        view.children = [before, ViewNode.part(bar).weighted, after].compactMap { $0 }
        let row = LinearView(.horizontal, spacing: Self.imageGap, across: .center)
        return ControlLayout(row.compose(&view, in: environment))
    }
}

extension SliderView: ControlKind {
    package static let valueProperty: String? = "value"

    package var behavior: ControlBehavior? { .slider(NumberRange(range.value, from: range.minimum, to: range.maximum)) }
}
