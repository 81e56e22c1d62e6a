// Geometry prints, hashes and converts as Core Graphics' does.
import Foundation

extension CGRect {
    var center: CGPoint { CGPoint(x: midX, y: midY) }
    init(center: CGPoint, side: CGFloat) {
        self.init(x: center.x - side / 2, y: center.y - side / 2, width: side, height: side)
    }
}
extension CGSize {
    static let icon = CGSize(width: 24, height: 24)
    static func * (size: CGSize, scale: CGFloat) -> CGSize {
        .init(width: size.width * scale, height: size.height * scale)
    }
    var area: CGFloat { width * height }
}
let square = CGRect(center: .init(x: 5, y: 5), side: 4)
print(square.origin.x, square.center.y, (CGSize.icon * 2).area, square == CGRect(x: 3, y: 3, width: 4, height: 4))
var points = [CGPoint](repeating: .zero, count: 2)
points[1].x += 2
print(points.map(\.x), points.contains(.zero), square.insetBy(dx: 3, dy: 0).isNull, CGRect.null.union(square).width)
let angle: CGFloat = .pi / 3
print((cos(angle) * 100).rounded(), atan2(CGFloat(1), 1) == .pi / 4, CGFloat(Float(0.5)), Int(ceil(square.width / 3)))
