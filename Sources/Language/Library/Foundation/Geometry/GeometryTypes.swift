import StoryboxEvaluator

/// Core Graphics' points, sizes, rectangles and transforms.
enum GeometryTypes: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            pair("CGPoint", "x", "y"), pair("CGSize", "width", "height"), pair("CGVector", "dx", "dy"),
            NativeDeclaration("struct CGRect: Hashable, CustomDebugStringConvertible", source: rectangle),
            NativeDeclaration("enum CGRectEdge: UInt32", source: "case minXEdge, minYEdge, maxXEdge, maxYEdge"),
            NativeDeclaration("struct CGAffineTransform: Hashable", source: transform),
            NativeDeclaration(
                "extension CGPoint",
                source: """
                    func applying(_ t: CGAffineTransform) -> CGPoint {
                        CGPoint(x: t.a * x + t.c * y + t.tx, y: t.b * x + t.d * y + t.ty)
                    }
                    """),
            NativeDeclaration(
                "extension CGSize",
                source: """
                    func applying(_ t: CGAffineTransform) -> CGSize {
                        CGSize(width: t.a * width + t.c * height, height: t.b * width + t.d * height)
                    }
                    """),
        ]
    }

    private static func pair(_ name: String, _ first: String, _ second: String) -> NativeDeclaration {
        NativeDeclaration(
            "struct \(name): Hashable, CustomDebugStringConvertible",
            source: #"""
                var \#(first): CGFloat = 0
                var \#(second): CGFloat = 0

                static var zero: Self { Self() }
                var debugDescription: String { "(\(\#(first)), \(\#(second)))" }
                func equalTo(_ other: Self) -> Bool { self == other }
                """#)
    }

    private static let rectangle = #"""
        var origin: CGPoint
        var size: CGSize

        init() { self.init(origin: .zero, size: .zero) }
        init(origin: CGPoint, size: CGSize) {
            self.origin = origin
            self.size = size
        }
        init(x: CGFloat, y: CGFloat, width: CGFloat, height: CGFloat) {
            origin = CGPoint(x: x, y: y)
            size = CGSize(width: width, height: height)
        }
        private init(left: CGFloat, top: CGFloat, right: CGFloat, bottom: CGFloat) {
            self.init(x: left, y: top, width: right - left, height: bottom - top)
        }

        static var zero: CGRect { CGRect() }
        static var null: CGRect { CGRect(x: .infinity, y: .infinity, width: 0, height: 0) }
        static var infinite: CGRect {
            let most = CGFloat.greatestFiniteMagnitude
            return CGRect(x: -most / 2, y: -most / 2, width: most, height: most)
        }

        var width: CGFloat { abs(size.width) }
        var height: CGFloat { abs(size.height) }
        var minX: CGFloat { origin.x + min(size.width, 0) }
        var minY: CGFloat { origin.y + min(size.height, 0) }
        var midX: CGFloat { origin.x + size.width / 2 }
        var midY: CGFloat { origin.y + size.height / 2 }
        var maxX: CGFloat { origin.x + max(size.width, 0) }
        var maxY: CGFloat { origin.y + max(size.height, 0) }
        var isNull: Bool { origin.x == .infinity || origin.y == .infinity }
        var isEmpty: Bool { isNull || size.width == 0 || size.height == 0 }
        var isInfinite: Bool { self == .infinite }
        var standardized: CGRect { isNull ? .null : CGRect(x: minX, y: minY, width: width, height: height) }
        var integral: CGRect {
            isNull ? self : CGRect(left: floor(minX), top: floor(minY), right: ceil(maxX), bottom: ceil(maxY))
        }
        var debugDescription: String { "(\(origin.x), \(origin.y), \(size.width), \(size.height))" }

        func equalTo(_ other: CGRect) -> Bool { standardized == other.standardized }
        func offsetBy(dx: CGFloat, dy: CGFloat) -> CGRect {
            CGRect(x: minX + dx, y: minY + dy, width: width, height: height)
        }
        func insetBy(dx: CGFloat, dy: CGFloat) -> CGRect {
            guard width >= 2 * dx, height >= 2 * dy else { return .null }
            return CGRect(x: minX + dx, y: minY + dy, width: width - 2 * dx, height: height - 2 * dy)
        }
        func contains(_ point: CGPoint) -> Bool {
            minX <= point.x && point.x < maxX && minY <= point.y && point.y < maxY
        }
        func contains(_ other: CGRect) -> Bool { union(other) == standardized }
        func intersects(_ other: CGRect) -> Bool {
            minX < other.maxX && other.minX < maxX && minY < other.maxY && other.minY < maxY
        }
        func union(_ other: CGRect) -> CGRect {
            guard !isNull, !other.isNull else { return isNull ? other : self }
            return CGRect(
                left: min(minX, other.minX), top: min(minY, other.minY), right: max(maxX, other.maxX),
                bottom: max(maxY, other.maxY))
        }
        func intersection(_ other: CGRect) -> CGRect {
            let common = CGRect(
                left: max(minX, other.minX), top: max(minY, other.minY), right: min(maxX, other.maxX),
                bottom: min(maxY, other.maxY))
            return common.size.width >= 0 && common.size.height >= 0 ? common : .null
        }
        func divided(atDistance distance: CGFloat, from edge: CGRectEdge) -> (slice: CGRect, remainder: CGRect) {
            let isVertical = edge == .minXEdge || edge == .maxXEdge
            let isFromStart = edge == .minXEdge || edge == .minYEdge
            let length = isVertical ? width : height
            let thickness = min(max(distance, 0), length)
            let cut = isFromStart ? thickness : length - thickness
            let first = CGRect(x: minX, y: minY, width: isVertical ? cut : width, height: isVertical ? height : cut)
            let second = CGRect(
                left: isVertical ? minX + cut : minX, top: isVertical ? minY : minY + cut, right: maxX, bottom: maxY)
            return isFromStart ? (first, second) : (second, first)
        }
        func applying(_ transform: CGAffineTransform) -> CGRect {
            let corners = [(minX, minY), (maxX, minY), (minX, maxY), (maxX, maxY)]
            return corners.reduce(CGRect.null) { bounds, corner in
                bounds.union(CGRect(origin: CGPoint(x: corner.0, y: corner.1).applying(transform), size: .zero))
            }
        }
        """#

    private static let transform = """
        var a: CGFloat = 1, b: CGFloat = 0, c: CGFloat = 0, d: CGFloat = 1, tx: CGFloat = 0, ty: CGFloat = 0

        init(a: CGFloat = 1, b: CGFloat = 0, c: CGFloat = 0, d: CGFloat = 1, tx: CGFloat = 0, ty: CGFloat = 0) {
            (self.a, self.b, self.c, self.d, self.tx, self.ty) = (a, b, c, d, tx, ty)
        }
        init(translationX x: CGFloat, y: CGFloat) { self.init(tx: x, ty: y) }
        init(scaleX x: CGFloat, y: CGFloat) { self.init(a: x, d: y) }
        init(rotationAngle angle: CGFloat) { self.init(a: cos(angle), b: sin(angle), c: -sin(angle), d: cos(angle)) }

        static var identity: Self { Self() }
        var isIdentity: Bool { self == .identity }
        func translatedBy(x: CGFloat, y: CGFloat) -> Self { Self(translationX: x, y: y).concatenating(self) }
        func scaledBy(x: CGFloat, y: CGFloat) -> Self { Self(scaleX: x, y: y).concatenating(self) }
        func rotated(by angle: CGFloat) -> Self { Self(rotationAngle: angle).concatenating(self) }
        func concatenating(_ t: Self) -> Self {
            Self(
                a: a * t.a + b * t.c, b: a * t.b + b * t.d, c: c * t.a + d * t.c, d: c * t.b + d * t.d,
                tx: tx * t.a + ty * t.c + t.tx, ty: tx * t.b + ty * t.d + t.ty)
        }
        func inverted() -> Self {
            let scale = a * d - b * c
            guard scale != 0 else { return self }
            return Self(
                a: d / scale, b: -b / scale, c: -c / scale, d: a / scale, tx: (c * ty - d * tx) / scale,
                ty: (b * tx - a * ty) / scale)
        }
        """
}
