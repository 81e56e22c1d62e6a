/// Images that code draws. A plain fill and a resized asset are known; any other drawing is a labelled box of its size.
enum UIKitGraphics: SourcePart {
    static var sources: [String] { [source] }

    private static let source = """
        final class CGContext {
            static var _stack: [CGContext] = []
            static var _current: CGContext? { _stack.last }

            let _size: CGSize
            var _color: UIColor = .black
            var _fill: UIColor?
            var _image: UIImage?
            var _isPlain: Bool = true

            init(_size size: CGSize) { _size = size }
            var cgContext: CGContext { self }
            func setFillColor(_ color: UIColor) { _color = color }
            func fill(_ rect: CGRect) { _fill = _color }
            func fillPath() { _fill = _color }
            func fillEllipse(in rect: CGRect) { _fill = _color }
            func strokePath() { _isPlain = false }
            func draw(_ image: UIImage, in rect: CGRect) { _image = image }
            func clip(to rect: CGRect, mask image: UIImage) { _image = image }

            func _result() -> UIImage {
                if !_isPlain || (_fill == nil && _image == nil) {
                    _guess(
                        "UIGraphics",
                        because: "Storybox does not show what code paints, so the image is a box of its size")
                }
                if let _image, _image._drawnSize == nil, _image.size == _size {
                    return _fill.map { _image.withTintColor($0) } ?? _image
                }
                let image = UIImage(_name: _image?._name ?? "image", size: _size)
                image._isPainted = true
                if _image == nil { image._fill = _fill } else { image._tint = _fill }
                return image
            }
        }

        extension UIColor {
            func setFill() { CGContext._current?._color = self }
            func set() { setFill() }
            func setStroke() {}
        }

        func UIGraphicsBeginImageContext(_ size: CGSize) { CGContext._stack.append(CGContext(_size: size)) }
        func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ isOpaque: Bool, _ scale: Double) {
            UIGraphicsBeginImageContext(size)
        }
        func UIGraphicsGetCurrentContext() -> CGContext? { CGContext._current }
        func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? { CGContext._current?._result() }
        func UIGraphicsEndImageContext() { _ = CGContext._stack.popLast() }
        func UIRectFill(_ rect: CGRect) { CGContext._current?.fill(rect) }

        typealias UIGraphicsImageRendererContext = CGContext

        class UIGraphicsImageRendererFormat: NSObject {
            var scale: Double = 1
            var opaque: Bool = false
            static func `default`() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
            static func preferred() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
        }

        class UIGraphicsImageRenderer: NSObject {
            private let size: CGSize

            init(size: CGSize, format: Any? = nil) { self.size = size }
            init(bounds: CGRect, format: Any? = nil) { size = bounds.size }
            func image(actions: (CGContext) -> Void) -> UIImage {
                let context = CGContext(_size: size)
                CGContext._stack.append(context)
                defer { UIGraphicsEndImageContext() }
                actions(context)
                return context._result()
            }
        }
        """
}
