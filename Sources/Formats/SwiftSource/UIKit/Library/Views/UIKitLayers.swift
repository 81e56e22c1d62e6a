/// Core Animation's layers. A view's own layer passes its properties on to that view.
enum UIKitLayers: SourcePart {
    static var sources: [String] { [layer, drawing] }

    private static let layer = """
        struct CACornerMask: OptionSet, Hashable {
            let rawValue: Int
            static let layerMinXMinYCorner = Self(rawValue: 1), layerMaxXMinYCorner = Self(rawValue: 2)
            static let layerMinXMaxYCorner = Self(rawValue: 4), layerMaxXMaxYCorner = Self(rawValue: 8)
        }
        enum CALayerCornerCurve { case circular, continuous }

        class CALayer: NSObject, _Shown {
            private var _view: UIView?

            override init() {}
            init(layer: Any) {}
            static func _backing(_ view: UIView) -> CALayer {
                let layer: CALayer = type(of: view).layerClass.init()
                layer._view = view
                layer._become("layer.", of: view)
                // One that draws something lies behind the view's subviews.
                if layer is CAGradientLayer || layer is CAShapeLayer {
                    layer._frame = view.bounds
                    layer._autoresizingMask = UIView.AutoresizingMask([.flexibleWidth, .flexibleHeight]).rawValue
                    view._insert(layer, at: 0)
                }
                return layer
            }
            private var _holder: any _Shown { _view ?? self }

            var backgroundColor: UIColor?
            var cornerRadius: Double = 0
            var borderWidth: Double = 0
            var borderColor: UIColor? = .black
            var opacity: Float = 1
            var isHidden: Bool = false
            var masksToBounds: Bool = false
            var zPosition: Double = 0 { didSet { _setDepth(zPosition) } }
            var shadowColor: UIColor? = .black { didSet { _castShadow() } }
            var shadowOpacity: Float = 0 { didSet { _castShadow() } }
            var shadowRadius: Double = 3 { didSet { _castShadow() } }
            var shadowOffset: CGSize = CGSize(width: 0, height: -3) { didSet { _castShadow() } }
            private func _castShadow() {
                _setShadow(
                    shadowColor?.withAlphaComponent((shadowColor?.alpha ?? 1) * Double(shadowOpacity)),
                    radius: shadowRadius, x: shadowOffset.width, y: shadowOffset.height)
            }
            var _masked: CALayer?
            var mask: CALayer? {
                didSet {
                    mask?._masked = self
                    _setClip((mask as? CAShapeLayer)?.path)
                }
            }

            var frame: CGRect {
                get { _holder._frame }
                set { if _view == nil { _frame = newValue } else { _view?.frame = newValue } }
            }
            var bounds: CGRect {
                get { _holder._bounds }
                set { frame.size = newValue.size }
            }
            var position: CGPoint {
                get {
                    CGPoint(x: frame.minX + anchorPoint.x * frame.width, y: frame.minY + anchorPoint.y * frame.height)
                }
                set {
                    frame.origin = CGPoint(
                        x: newValue.x - anchorPoint.x * frame.width, y: newValue.y - anchorPoint.y * frame.height)
                }
            }
            var anchorPoint: CGPoint = CGPoint(x: 0.5, y: 0.5)
            func setAffineTransform(_ transform: CGAffineTransform) { _setTransform(transform) }

            var sublayers: [CALayer]? {
                get {
                    let all: [CALayer] = _holder._sublayers.filter { $0 !== self }
                    return all.isEmpty ? nil : all
                }
                set {
                    for layer in sublayers ?? [] { layer._remove() }
                    for layer in newValue ?? [] { addSublayer(layer) }
                }
            }
            var superlayer: CALayer? {
                _view == nil ? (_superview as? UIView)?.layer ?? _superview : _view?.superview?.layer
            }
            func addSublayer(_ layer: CALayer) { _holder._insert(layer, at: nil) }
            func insertSublayer(_ layer: CALayer, at index: Int) { _holder._insert(layer, at: index) }
            func insertSublayer(_ layer: CALayer, above sibling: CALayer?) {
                _holder._insert(layer, at: 1, beside: sibling?._holder)
            }
            func insertSublayer(_ layer: CALayer, below sibling: CALayer?) {
                _holder._insert(layer, at: 0, beside: sibling?._holder)
            }
            func removeFromSuperlayer() { _remove() }

            // All four corners are rounded alike, and the rest change nothing in a still picture.
            var maskedCorners: CACornerMask = CACornerMask(rawValue: 15)
            var cornerCurve: CALayerCornerCurve = .circular
            var name: String?
            var delegate: Any?
            var actions: Any?
            var shadowPath: Path?
            var speed: Float = 1
            var isOpaque: Bool = false
            var shouldRasterize: Bool = false
            var rasterizationScale: Double = 1
            var contentsScale: Double = 1
            var allowsEdgeAntialiasing: Bool = false
            var allowsGroupOpacity: Bool = true
            var needsDisplayOnBoundsChange: Bool = false
            func add(_ animation: @autoclosure () -> Any, forKey key: String?) {}
            func animation(forKey key: String) -> Any? { nil }
            func animationKeys() -> [String]? { nil }
            func removeAnimation(forKey key: String) {}
            func removeAllAnimations() {}
            func presentation() -> CALayer? { nil }
            func setNeedsDisplay() {}
            func setNeedsLayout() {}
            func layoutIfNeeded() {}
        }
        """

    private static let drawing = """
        enum CAGradientLayerType { case axial, radial, conic }

        class CAGradientLayer: CALayer {
            var colors: [Any]?
            var locations: [Any]?
            var type: CAGradientLayerType = .axial {
                didSet {
                    if type != .axial {
                        _guess("CAGradientLayer.type", because: "Storybox draws every gradient layer as an axial one")
                    }
                }
            }
            var startPoint: CGPoint = CGPoint(x: 0.5, y: 0) { didSet { _set(startPoint, as: "start") } }
            var endPoint: CGPoint = CGPoint(x: 0.5, y: 1) { didSet { _set(endPoint, as: "end") } }
            private func _set(_ point: CGPoint, as name: String) {
                _set(name + "X", point.x)
                _set(name + "Y", point.y)
            }
        }

        enum CAShapeLayerLineCap { case butt, round, square }
        enum CAShapeLayerLineJoin { case miter, round, bevel }
        enum CAShapeLayerFillRule { case nonZero, evenOdd }

        class CAShapeLayer: CALayer {
            var path: Path? { didSet { _draw() } }
            var fillColor: UIColor? = .black { didSet { _draw() } }
            var strokeColor: UIColor? { didSet { _draw() } }
            var lineWidth: Double = 1 { didSet { _draw() } }
            var lineDashPattern: [Any]? { didSet { _draw() } }
            var strokeStart: Double = 0 { didSet { _draw() } }
            var strokeEnd: Double = 1 { didSet { _draw() } }
            var lineCap: CAShapeLayerLineCap = .butt
            var lineJoin: CAShapeLayerLineJoin = .miter
            var fillRule: CAShapeLayerFillRule = .nonZero

            private func _draw() {
                let shown =
                    strokeStart == 0 && strokeEnd == 1 ? path : path?.trimmedPath(from: strokeStart, to: strokeEnd)
                _setShape(shown, fill: fillColor, stroke: strokeColor, width: lineWidth, dashes: lineDashPattern ?? [])
                _masked?._setClip(path)
            }
        }
        """
}
