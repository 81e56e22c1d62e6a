// Rectangles give their edges, and inset, offset, join and intersect.
import Foundation

func show(_ rect: CGRect) { print(rect.origin.x, rect.origin.y, rect.size.width, rect.size.height) }
var frame = CGRect(x: 10, y: 20, width: 100, height: 45)
print(frame.minX, frame.midX, frame.maxX, frame.minY, frame.midY, frame.maxY)
show(frame.insetBy(dx: 5, dy: -5))
show(frame.offsetBy(dx: -10, dy: 0.5).integral)
let other = CGRect(origin: .zero, size: CGSize(width: 50, height: 50))
show(frame.union(other))
show(frame.intersection(other))
print(frame.intersects(other), frame.contains(other), frame.contains(CGPoint(x: 110, y: 30)), CGRect.zero.isEmpty)
print(frame.intersection(other.offsetBy(dx: 500, dy: 0)).isNull)
let (slice, remainder) = frame.divided(atDistance: 30, from: .minXEdge)
show(slice)
show(remainder)
frame.size.width = -20
frame.origin.y += 1
print(frame.width, frame.minX)
show(frame.standardized)
