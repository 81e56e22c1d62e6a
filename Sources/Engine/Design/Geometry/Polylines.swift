/// A path as straight lines, which are easy to measure.
package struct Polylines: Sendable {
    private static let linesPerCurve = 12

    /// The points of each subpath. One that is closed ends where it starts.
    package private(set) var subpaths: [[Point]] = []

    package init(_ path: BezierPath) {
        var points: [Point] = []
        for step in path.steps {
            switch step {
            case .move(let start):
                if points.count > 1 { subpaths.append(points) }
                points = [start]
            case .line(let end):
                points.append(end)
            case .curve(let first, let second, let end):
                let controls = [points.last ?? first, first, second, end]
                let shares = (1...Self.linesPerCurve).map { Double($0) / Double(Self.linesPerCurve) }
                points += shares.map { Self.point(on: controls, at: $0) }
            case .close:
                points += points.prefix(1)
            }
        }
        if points.count > 1 { subpaths.append(points) }
    }

    package var bounds: Rect { Rect(around: Array(subpaths.joined())) }

    /// Whether a fill of the path covers the point.
    package func contains(_ point: Point, evenOdd: Bool = false) -> Bool {
        var winding = 0
        for points in subpaths {
            for (start, end) in zip(points, points.dropFirst() + points.prefix(1))
            where (start.y <= point.y) != (end.y <= point.y) {
                let crossing = start.moved(towards: end, by: (point.y - start.y) / (end.y - start.y))
                if crossing.x > point.x { winding += end.y > start.y ? 1 : -1 }
            }
        }
        return evenOdd ? !winding.isMultiple(of: 2) : winding != 0
    }

    /// The part between two fractions of the whole length.
    package func trimmed(from: Double, to: Double) -> BezierPath {
        let lines = subpaths.flatMap { zip($0, $0.dropFirst()) }
        let total = lines.reduce(0) { $0 + $1.0.distance(to: $1.1) }
        var path = BezierPath()
        var passed = 0.0
        for (start, end) in lines where start != end {
            let length = start.distance(to: end)
            let firstShare = max(0, (from * total - passed) / length)
            let lastShare = min(1, (to * total - passed) / length)
            passed += length
            guard firstShare < lastShare else { continue }
            let first = start.moved(towards: end, by: firstShare)
            if path.currentPoint.map({ $0.distance(to: first) > Rect.tolerance }) ?? true { path.add(.move(first)) }
            path.add(.line(start.moved(towards: end, by: lastShare)))
        }
        return path
    }

    /// De Casteljau's construction.
    private static func point(on controls: [Point], at share: Double) -> Point {
        var points = controls
        while points.count > 1 { points = zip(points, points.dropFirst()).map { $0.moved(towards: $1, by: share) } }
        return points[0]
    }
}
