import StoryboxDesign
import StoryboxPlatform
import StoryboxSupport

/// A ramp of colours across a frame. Its points are fractions of the frame, from the top left corner.
package struct GradientContent: Hashable, Codable, Sendable {
    package enum RampShape: Hashable, Codable, Sendable {
        case linear(start: Point, end: Point)
        /// The radius is a fraction of the frame's shorter side.
        case radial(center: Point, radius: Double)
        /// It goes round once, clockwise from an angle in radians.
        case angular(center: Point, start: Double)
    }

    /// A colour at a location, from 0 at the start of the ramp to 1 at its end.
    package struct Stop: Hashable, Codable, Sendable {
        package var color: RGBA
        package var location: Double

        package init(color: RGBA, location: Double) {
            self.color = color
            self.location = location
        }
    }

    /// A ramp of no length is given this one, so that nothing is divided by zero.
    private static let leastLength = 1e-9

    package var shape: RampShape
    /// By rising location.
    package var stops: [Stop]

    package init(shape: RampShape, stops: [Stop]) {
        self.shape = shape
        self.stops = stops
    }

    package func color(at point: Point, in frame: Rect) -> RGBA {
        color(atLocation: location(of: point, in: frame))
    }

    package func color(atLocation location: Double) -> RGBA {
        guard let next = stops.firstIndex(where: { $0.location > location }) else { return stops.last?.color ?? .clear }
        guard next > 0 else { return stops[0].color }
        let before = stops[next - 1]
        let after = stops[next]
        let share = (location - before.location) / (after.location - before.location)
        return before.color.mixed(with: after.color, by: share)
    }

    /// How far along the ramp a point of the scene lies.
    private func location(of point: Point, in frame: Rect) -> Double {
        guard !frame.isEmpty else { return 0 }
        let x = (point.x - frame.x) / frame.width
        let y = (point.y - frame.y) / frame.height
        switch shape {
        case .linear(let start, let end):
            // The point's projection on the line from the start to the end.
            let dx = end.x - start.x
            let dy = end.y - start.y
            return ((x - start.x) * dx + (y - start.y) * dy) / max(dx * dx + dy * dy, Self.leastLength)
        case .radial(let center, let radius):
            let dx = (x - center.x) * frame.width
            let dy = (y - center.y) * frame.height
            let distance = (dx * dx + dy * dy).squareRoot()
            return distance / max(radius * min(frame.width, frame.height), Self.leastLength)
        case .angular(let center, let start):
            let angle = Double.angle(x: (x - center.x) * frame.width, y: (y - center.y) * frame.height)
            let turns = (angle - start) / (2 * .pi)
            return turns - turns.rounded(.down)
        }
    }
}
