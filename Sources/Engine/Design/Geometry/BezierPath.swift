import StoryboxPlatform
import StoryboxSupport

/// An outline of lines and cubic curves.
package struct BezierPath: Hashable, Codable, Sendable {
    package enum Step: Hashable, Codable, Sendable {
        case move(Point)
        case line(Point)
        case curve(Point, Point, end: Point)
        case close
    }

    /// A loop that adds a path to itself would otherwise fill the memory.
    package static let mostSteps: Int = 20_000

    package private(set) var steps: [Step] = []
    /// Whether steps beyond the limit were left out.
    package private(set) var isCutShort: Bool = false
    package private(set) var currentPoint: Point?
    private var subpathStart: Point?

    package var hasCurves: Bool { steps.contains { if case .curve = $0 { true } else { false } } }

    package init() {}

    /// - Parameter radii: Those of the corners, clockwise from the top left.
    package init(rect: Rect, radii: [Double]) {
        let corners = [
            rect.origin, Point(x: rect.maxX, y: rect.y), Point(x: rect.maxX, y: rect.maxY),
            Point(x: rect.x, y: rect.maxY),
        ]
        let inwards = [Point(x: 1, y: 1), Point(x: -1, y: 1), Point(x: -1, y: -1), Point(x: 1, y: -1)]
        // SwiftUI starts at the middle of the right side, which decides what `trim` keeps.
        add(.move(Point(x: rect.maxX, y: rect.center.y)))
        for (turn, index) in [2, 3, 0, 1].enumerated() {
            let radius = (radii.dropFirst(index).first ?? 0).clamped(from: 0, to: min(rect.width, rect.height) / 2)
            let corner = corners[index]
            let center = Point(x: corner.x + inwards[index].x * radius, y: corner.y + inwards[index].y * radius)
            addArc(center: center, radius: radius, from: Double(turn) * .pi / 2, by: .pi / 2)
        }
        add(.close)
    }

    package init(rect: Rect, cornerRadius: Double = 0) {
        self.init(rect: rect, radii: Array(repeating: cornerRadius, count: 4))
    }

    package init(ellipseIn rect: Rect) {
        var circle = BezierPath()
        circle.addArc(center: .zero, radius: 1, from: 0, by: 2 * .pi)
        circle.add(.close)
        let stretch = AffineMatrix(scaleX: rect.width / 2, y: rect.height / 2)
        self = circle.applying(stretch.then(AffineMatrix(offset: rect.center)))
    }

    /// The outline of some glyphs, whose `y` leads the other way.
    package init(_ outline: [OutlineStep], pointsPerEm: Double) {
        func point(_ place: OutlineStep.Place) -> Point { Point(x: place.x * pointsPerEm, y: -place.y * pointsPerEm) }
        for step in outline {
            switch step {
            case .move(let end): add(.move(point(end)))
            case .line(let end): add(.line(point(end)))
            case .curve(let first, let second, let end): add(.curve(point(first), point(second), end: point(end)))
            case .close: add(.close)
            }
        }
    }

    /// A line or a curve with nowhere to start from only moves to its end.
    package mutating func add(_ step: Step) {
        guard steps.count < Self.mostSteps else {
            isCutShort = true
            return
        }
        let step = step.moving { Point(x: $0.x.bounded, y: $0.y.bounded) }
        guard let end = step.end else {
            if currentPoint != nil { steps.append(.close) }
            currentPoint = subpathStart
            return
        }
        let starts = currentPoint == nil || step == .move(end)
        steps.append(starts ? .move(end) : step)
        if starts { subpathStart = end }
        currentPoint = end
    }

    package mutating func add(_ other: BezierPath) {
        for step in other.steps { add(step) }
        isCutShort = isCutShort || other.isCutShort
    }

    /// Adds a line to the arc's start, and then the arc. Angles are in radians, and grow clockwise on the screen.
    package mutating func addArc(center: Point, radius: Double, from start: Double, by turn: Double) {
        let sweep = turn.bounded.clamped(from: -2 * .pi, to: 2 * .pi)
        add(.line(center.onCircle(radius: radius, at: start)))
        guard radius != 0, sweep != 0 else { return }
        // One curve is close to an arc of up to a quarter turn.
        let count = max(1, Int((abs(sweep) / (.pi / 2) - 1e-9).rounded(.up)))
        let angle = sweep / Double(count)
        let handle = radius * 4 / 3 * (angle / 4).sine / (angle / 4).cosine
        for index in 0..<count {
            let from = start + angle * Double(index)
            let to = from + angle
            let end = center.onCircle(radius: radius, at: to)
            let first = center.onCircle(radius: radius, at: from).onCircle(radius: handle, at: from + .pi / 2)
            add(.curve(first, end.onCircle(radius: handle, at: to - .pi / 2), end: end))
        }
    }

    package func applying(_ matrix: AffineMatrix) -> BezierPath {
        var changed = BezierPath()
        changed.isCutShort = isCutShort
        for step in steps { changed.add(step.moving(matrix.applied)) }
        return changed
    }

    package func mirrored(in width: Double) -> BezierPath {
        applying(AffineMatrix(scaleX: -1, y: 1).then(AffineMatrix(offset: Point(x: width, y: 0))))
    }
}

extension BezierPath.Step {
    fileprivate var end: Point? {
        switch self {
        case .move(let end), .line(let end), .curve(_, _, let end): end
        case .close: nil
        }
    }

    fileprivate func moving(_ change: (Point) -> Point) -> Self {
        switch self {
        case .move(let end): .move(change(end))
        case .line(let end): .line(change(end))
        case .curve(let first, let second, let end): .curve(change(first), change(second), end: change(end))
        case .close: .close
        }
    }
}
