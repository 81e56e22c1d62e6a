import StoryboxDesign
import StoryboxLayout
import StoryboxScene
import StoryboxSupport

/// `LMLinearGradientView`. As in UIKit, it does not mirror.
package struct LinearGradientView: ViewKind {
    private var ramp = Ramp()
    private var start = Point(x: 0.5, y: 0)
    private var end = Point(x: 0.5, y: 1)

    package init() {}

    package static let contents: Contents = .views

    package static let properties: Properties<LinearGradientView> =
        Ramp.properties.nested(in: \.ramp) + [
            "startX": .stored(\.start.x),
            "startY": .stored(\.start.y),
            "endX": .stored(\.end.x),
            "endY": .stored(\.end.y),
        ]

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        ramp.layout(.linear(start: start, end: end), of: view, in: environment)
    }
}

/// `LMRadialGradientView`.
package struct RadialGradientView: ViewKind {
    private var ramp = Ramp()
    private var center = Point(x: 0.5, y: 0.5)
    private var radius = 0.5

    package init() {}

    package static let contents: Contents = .views

    package static let properties: Properties<RadialGradientView> =
        Ramp.properties.nested(in: \.ramp) + [
            "centerX": .stored(\.center.x),
            "centerY": .stored(\.center.y),
            "radius": .stored(\.radius),
        ]

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        ramp.layout(.radial(center: center, radius: radius), of: view, in: environment)
    }
}

/// The colours of either kind of gradient.
private struct Ramp: Sendable {
    var colors: [AdaptiveColor] = []
    var locations: [Double] = []

    static let properties: Properties<Ramp> = [
        "colors": Property(type: .colors) { ramp, value in
            if case .colors(let colors) = value { ramp.colors = colors }
        },
        "locations": Property(type: .numbers) { ramp, value in
            if case .numbers(let numbers) = value { ramp.locations = numbers }
        },
    ]

    func layout(_ shape: GradientContent.RampShape, of view: ViewNode, in environment: LayoutEnvironment) -> FillLayout
    {
        let stops = zip(colors, stopLocations).map { color, location in
            GradientContent.Stop(color: environment.resolve(color), location: location)
        }
        let gradient = GradientContent(shape: shape, stops: stops.sorted { $0.location < $1.location })
        let insets = view.margins.resolved(in: environment.direction)
        return FillLayout(insets: insets, content: stops.isEmpty ? nil : .gradient(gradient))
    }

    /// Colours are spread evenly unless each has a location.
    private var stopLocations: [Double] {
        guard locations.count != colors.count else { return locations }
        return colors.indices.map { Double($0) / Double(max(1, colors.count - 1)) }
    }
}
