// Points and sizes are values whose parts are CGFloats, whatever they were made from.
import Foundation

extension CGPoint {
    static func + (point: CGPoint, offset: CGSize) -> CGPoint {
        CGPoint(x: point.x + offset.width, y: point.y + offset.height)
    }
    func distance(to other: CGPoint) -> CGFloat { hypot(other.x - x, other.y - y) }
}
extension CGSize {
    init(side: CGFloat) { self.init(width: side, height: side) }
    func fitted(in bounds: CGSize) -> CGSize {
        let scale = min(bounds.width / width, bounds.height / height)
        return .init(width: width * scale, height: height * scale)
    }
}
let column = 3
var point = CGPoint(x: column, y: 4)
print(point.x / 2, point.distance(to: .zero), point == CGPoint(x: 3.0, y: 4.0))
let start = point
point.y -= 1
point = point + CGSize(side: 0.5)
print(point.x, point.y, start.y)
let fitted = CGSize(width: 400, height: 300).fitted(in: .init(side: 100))
print(fitted.width, fitted.height, fitted == .zero)
