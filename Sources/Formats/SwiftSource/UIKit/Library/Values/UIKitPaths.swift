import StoryboxBridge
import StoryboxEvaluator

/// `UIBezierPath`, which holds a `Path`.
enum UIKitPaths: BridgePart {
    static var globals: [NativeMember] { [NativeMember(paths)] }

    private static let paths = """
        struct UIRectCorner: OptionSet {
            let rawValue: Int
            static let topLeft = Self(rawValue: 1), topRight = Self(rawValue: 2)
            static let bottomLeft = Self(rawValue: 4), bottomRight = Self(rawValue: 8)
            static let allCorners = Self(rawValue: 15)
        }

        class UIBezierPath: NSObject {
            var cgPath: Path = Path()
            var lineWidth: Double = 1
            var lineCapStyle: CGLineCap = .butt
            var lineJoinStyle: CGLineJoin = .miter
            var usesEvenOddFillRule: Bool = false
            var bounds: CGRect { cgPath.boundingRect }

            override init() {}
            init(cgPath: Path) { self.cgPath = cgPath }
            init(arcCenter center: CGPoint, radius: Double, startAngle: Double, endAngle: Double, clockwise: Bool) {
                addArc(
                    withCenter: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise
                )
            }
            init(rect: CGRect) { cgPath = Path(rect) }
            init(ovalIn rect: CGRect) { cgPath = Path(ellipseIn: rect) }
            init(roundedRect rect: CGRect, cornerRadius: Double) {
                cgPath = Path(roundedRect: rect, cornerRadius: cornerRadius)
            }
            init(roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize) {
                func radius(_ corner: UIRectCorner) -> Double { corners.contains(corner) ? cornerRadii.width : 0 }
                cgPath = UnevenRoundedRectangle(
                    topLeadingRadius: radius(.topLeft), bottomLeadingRadius: radius(.bottomLeft),
                    bottomTrailingRadius: radius(.bottomRight), topTrailingRadius: radius(.topRight)
                ).path(in: rect)
            }
            func move(to point: CGPoint) { cgPath.move(to: point) }
            func addLine(to point: CGPoint) { cgPath.addLine(to: point) }
            func addCurve(to point: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
                cgPath.addCurve(to: point, control1: controlPoint1, control2: controlPoint2)
            }
            func addQuadCurve(to point: CGPoint, controlPoint: CGPoint) {
                cgPath.addQuadCurve(to: point, control: controlPoint)
            }
            func addArc(
                withCenter center: CGPoint, radius: Double, startAngle: Double, endAngle: Double, clockwise: Bool
            ) {
                cgPath.addArc(
                    center: center, radius: radius, startAngle: .radians(startAngle), endAngle: .radians(endAngle),
                    clockwise: !clockwise)
            }
            func append(_ other: UIBezierPath) { cgPath.addPath(other.cgPath) }
            func apply(_ transform: CGAffineTransform) { cgPath = cgPath.applying(transform) }
            func fill() { CGContext._current?.fill(bounds) }
            func stroke() { CGContext._current?._isPlain = false }
            func addClip() {}
            func close() { cgPath.closeSubpath() }
        }

        typealias CGPath = Path
        typealias CGMutablePath = Path

        extension Path { init(_ path: Path) { self = path } }
        """
}
