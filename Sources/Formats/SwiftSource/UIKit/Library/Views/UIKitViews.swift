/// `UIResponder` and `UIView`: their looks and their hierarchy.
enum UIKitViews: SourcePart {
    static var sources: [String] { [responder, view] }

    private static let responder = #"""
        class UIResponder: NSObject {
            static let keyboardWillShowNotification = Notification.Name("UIKeyboardWillShowNotification")
            static let keyboardDidShowNotification = Notification.Name("UIKeyboardDidShowNotification")
            static let keyboardWillHideNotification = Notification.Name("UIKeyboardWillHideNotification")
            static let keyboardDidHideNotification = Notification.Name("UIKeyboardDidHideNotification")
            static let keyboardWillChangeFrameNotification = Notification.Name("UIKeyboardWillChangeFrameNotification")
            static let keyboardDidChangeFrameNotification = Notification.Name("UIKeyboardDidChangeFrameNotification")

            var next: UIResponder? { nil }
            var isFirstResponder: Bool = false
            var isFocused: Bool { false }
            var canBecomeFirstResponder: Bool { false }
            var inputView: UIView?
            var inputAccessoryView: UIView?
            var restorationIdentifier: String?
            var userActivity: Any?
            func becomeFirstResponder() -> Bool {
                isFirstResponder = true
                return true
            }
            func resignFirstResponder() -> Bool {
                isFirstResponder = false
                return true
            }
            func reloadInputViews() {}
            func touchesBegan(_ touches: Any, with event: Any?) {}
            func touchesEnded(_ touches: Any, with event: Any?) {}

            // A target that is nil is the first responder that has the method.
            func _dispatch(_ selector: String, to target: Any?, from sender: Any) {
                let found = target ?? sequence(first: self, next: \.next).first { _responds($0, to: selector) }
                _send(selector, to: found, sender)
            }
        }

        class NSCoder: NSObject {
            var _loadView: ((UIViewController) -> UIView?)?
            func decodeObject(forKey key: String) -> Any? { nil }
            func containsValue(forKey key: String) -> Bool { false }
        }

        protocol UIAppearance: _Shown {}
        protocol UIAppearanceContainer {}

        extension UIAppearance {
            static func appearance(whenContainedInInstancesOf containers: [Any] = []) -> Self {
                _proxy(within: containers)
            }
        }
        """#

    private static let view = """
        class UIView: UIResponder, UIAppearance, UIAppearanceContainer, UITraitEnvironment, _Anchored {
            enum ContentMode: Int {
                case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right
                case topLeft, topRight, bottomLeft, bottomRight
            }
            enum TintAdjustmentMode: Int { case automatic, normal, dimmed }

            init(frame: CGRect) {
                _begin()
                if frame.size.width != 0 || frame.size.height != 0 || frame.origin.y != 0 { _frame = frame }
            }
            init?(coder: NSCoder) { _begin() }
            convenience init() { self.init(frame: .zero) }

            var backgroundColor: UIColor?
            var alpha: Double = 1
            var isHidden: Bool = false
            var clipsToBounds: Bool = false
            var contentMode: ContentMode = .scaleToFill
            var semanticContentAttribute: UISemanticContentAttribute = .unspecified
            var transform: CGAffineTransform = .identity { didSet { _setTransform(transform) } }
            var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified {
                didSet { _setAppearance(overrideUserInterfaceStyle) }
            }
            var tintColor: UIColor! {
                get { _get("tintColor") as? UIColor ?? superview?.tintColor ?? .tintColor }
                set { _set("tintColor", newValue) }
            }
            class var layerClass: AnyClass { CALayer.self }
            lazy var layer: CALayer = CALayer._backing(self)

            // These change nothing in a still picture.
            var tag: Int = 0
            var isOpaque: Bool = true
            var isUserInteractionEnabled: Bool = true
            var isMultipleTouchEnabled: Bool = false
            var isExclusiveTouch: Bool = false
            var autoresizesSubviews: Bool = true
            var clearsContextBeforeDrawing: Bool = true
            var contentScaleFactor: Double = 1
            var tintAdjustmentMode: TintAdjustmentMode = .automatic
            var minimumContentSizeCategory: UIContentSizeCategory?
            var maximumContentSizeCategory: UIContentSizeCategory?
            var showsLargeContentViewer: Bool = false
            var scalesLargeContentImage: Bool = false
            var largeContentTitle: String?
            var largeContentImage: UIImage?
            var hoverStyle: Any?
            var interactions: [Any] = []
            func addInteraction(_ interaction: @autoclosure () -> Any) {}
            func removeInteraction(_ interaction: @autoclosure () -> Any) {}
            func addMotionEffect(_ effect: @autoclosure () -> Any) {}
            func setNeedsDisplay(_ rect: CGRect = .zero) {}
            func draw(_ rect: CGRect) {}
            func tintColorDidChange() {}
            func prepareForInterfaceBuilder() {}
            func endEditing(_ force: Bool) -> Bool { true }

            var _controller: UIViewController?
            override var next: UIResponder? { _controller ?? superview }
            var traitCollection: UITraitCollection {
                let style = overrideUserInterfaceStyle
                return style == .unspecified
                    ? superview?.traitCollection ?? .current : UITraitCollection(userInterfaceStyle: style)
            }
            var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
                Self.userInterfaceLayoutDirection(for: semanticContentAttribute)
            }
            static func userInterfaceLayoutDirection(for attribute: UISemanticContentAttribute)
                -> UIUserInterfaceLayoutDirection
            {
                attribute == .forceRightToLeft || (attribute == .unspecified && UIScreen.main.isRightToLeft)
                    ? .rightToLeft : .leftToRight
            }

            var superview: UIView? { _superview }
            var subviews: [UIView] { _subviews }
            var window: UIWindow? { _isInWindow ? UIApplication.shared.keyWindow : nil }
            func addSubview(_ view: UIView) { if _insert(view, at: nil) { _didAdd(view) } }
            func insertSubview(_ view: UIView, at index: Int) { if _insert(view, at: index) { _didAdd(view) } }
            func insertSubview(_ view: UIView, aboveSubview sibling: UIView) {
                if _insert(view, at: 1, beside: sibling) { _didAdd(view) }
            }
            func insertSubview(_ view: UIView, belowSubview sibling: UIView) {
                if _insert(view, at: 0, beside: sibling) { _didAdd(view) }
            }
            func bringSubviewToFront(_ view: UIView) { if _holds(view) { _insert(view, at: nil) } }
            func sendSubviewToBack(_ view: UIView) { if _holds(view) { _insert(view, at: 0) } }
            private func _holds(_ view: UIView) -> Bool {
                _isKnown(view) && view.superview === self && view._slot == nil
            }
            func removeFromSuperview() { _remove() }
            func isDescendant(of view: UIView) -> Bool { self === view || superview?.isDescendant(of: view) == true }
            func viewWithTag(_ tag: Int) -> UIView? {
                self.tag == tag ? self : subviews.lazy.compactMap { $0.viewWithTag(tag) }.first
            }

            func _didAdd(_ view: UIView) {
                view.willMove(toSuperview: self)
                view.didMoveToSuperview()
                didAddSubview(view)
            }
            func willMove(toSuperview view: UIView?) {}
            func didMoveToSuperview() {}
            func willMove(toWindow window: UIWindow?) {}
            func didMoveToWindow() {}
            func didAddSubview(_ view: UIView) {}
            func willRemoveSubview(_ view: UIView) {}
        }

        enum UISemanticContentAttribute: Int { case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft }
        """
}
