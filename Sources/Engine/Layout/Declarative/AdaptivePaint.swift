import StoryboxDesign
import StoryboxScene

/// A colour or a gradient, before the appearance and the size of its frame are known.
package enum AdaptivePaint: Hashable, Sendable {
    /// Its points are fractions of the frame, and its angles are in radians.
    package enum Spread: Hashable, Sendable {
        case linear(start: Point, end: Point)
        /// The radii are in points.
        case radial(center: Point, startRadius: Double, endRadius: Double)
        case angular(center: Point, start: Double, end: Double)
    }

    package struct Stop: Hashable, Sendable {
        package var color: AdaptiveColor
        package var location: Double

        package init(color: AdaptiveColor, location: Double) {
            self.color = color
            self.location = location
        }
    }

    case color(AdaptiveColor)
    case gradient(Spread, [Stop])

    /// One colour that stands for it, where no more can be shown.
    package var typicalColor: AdaptiveColor {
        switch self {
        case .color(let color):
            return color
        case .gradient(_, let stops):
            func middle(in appearance: Appearance) -> RGBA {
                let stops = stops.map { GradientContent.Stop(color: $0.color[appearance], location: $0.location) }
                return GradientContent(shape: .linear(start: .zero, end: .zero), stops: stops).color(atLocation: 0.5)
            }
            return AdaptiveColor(light: middle(in: .light), dark: middle(in: .dark))
        }
    }

    package func opacity(_ factor: Double) -> AdaptivePaint {
        switch self {
        case .color(let color): .color(color.opacity(factor))
        case .gradient(let spread, let stops):
            .gradient(spread, stops.map { Stop(color: $0.color.opacity(factor), location: $0.location) })
        }
    }
}

extension LayoutEnvironment {
    /// A gradient is mirrored where the layout is.
    package func resolve(_ paint: AdaptivePaint, in size: Size) -> ScenePaint {
        guard case .gradient(let spread, let stops) = paint else { return .color(resolve(paint.typicalColor)) }
        func placed(_ point: Point) -> Point { direction == .rightToLeft ? Point(x: 1 - point.x, y: point.y) : point }

        let shape: GradientContent.RampShape
        // The part of the scene's ramp that the stops are spread over.
        var range = (start: 0.0, end: 1.0)
        switch spread {
        case .linear(let start, let end):
            shape = .linear(start: placed(start), end: placed(end))
        case .radial(let center, let startRadius, let endRadius):
            let radius = max(startRadius, endRadius, Rect.tolerance)
            shape = .radial(center: placed(center), radius: radius / max(min(size.width, size.height), Rect.tolerance))
            range = (start: startRadius / radius, end: endRadius / radius)
        case .angular(let center, let start, let end):
            shape = .angular(center: placed(center), start: min(start, end))
            let turns = (end - start) / (2 * .pi)
            range = turns < 0 ? (start: -turns, end: 0) : (start: 0, end: turns)
        }
        let resolved = stops.map { stop in
            let location = range.start + stop.location * (range.end - range.start)
            return GradientContent.Stop(color: resolve(stop.color), location: location)
        }
        return .gradient(GradientContent(shape: shape, stops: resolved.sorted { $0.location < $1.location }))
    }
}
