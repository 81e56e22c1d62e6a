/// Stack, scroll and visual effect views.
enum UIKitContainers: SourcePart {
    static var sources: [String] { [stack, scroll, effects] }

    private static let stack = """
        class UIStackView: UIView {
            enum Distribution: Int { case fill, fillEqually, fillProportionally, equalSpacing, equalCentering }
            enum Alignment: Int { case fill, leading, firstBaseline, center, trailing, lastBaseline, top, bottom }
            static var spacingUseDefault: Double { .greatestFiniteMagnitude }
            static var spacingUseSystem: Double { 8 }

            convenience init(arrangedSubviews views: [UIView]) {
                self.init(frame: .zero)
                for view in views { addArrangedSubview(view) }
            }

            var axis: NSLayoutConstraint.Axis = .horizontal
            var distribution: Distribution = .fill
            var alignment: Alignment = .fill
            var spacing: Double = 0
            var isLayoutMarginsRelativeArrangement: Bool = false
            var isBaselineRelativeArrangement: Bool = false

            var arrangedSubviews: [UIView] { _arranged }
            func addArrangedSubview(_ view: UIView) { if _arrange(view, at: nil) { _didAdd(view) } }
            func insertArrangedSubview(_ view: UIView, at index: Int) { if _arrange(view, at: index) { _didAdd(view) } }
            func removeArrangedSubview(_ view: UIView) { _stopArranging(view) }
            func setCustomSpacing(_ spacing: Double, after view: UIView) {
                view._set("customSpacing", _isKnown(spacing) && spacing == Self.spacingUseDefault ? nil : spacing)
            }
            func customSpacing(after view: UIView) -> Double { view._get("customSpacing") ?? Self.spacingUseDefault }
        }
        """

    private static let scroll = """
        protocol UIScrollViewDelegate: NSObjectProtocol {}

        class UIScrollView: UIView {
            enum ContentInsetAdjustmentBehavior: Int { case automatic, scrollableAxes, never, always }
            enum KeyboardDismissMode: Int {
                case none, onDrag, interactive, onDragWithAccessory, interactiveWithAccessory
            }
            enum IndicatorStyle: Int { case `default`, black, white }
            enum DecelerationRate { case normal, fast }

            var delegate: (any UIScrollViewDelegate)?
            var contentInset: UIEdgeInsets = .zero { didSet { _insetContent() } }
            var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic {
                didSet { _insetContent() }
            }
            private func _insetContent() {
                _setContentInset(contentInset, includingSafeArea: contentInsetAdjustmentBehavior != .never)
                setNeedsLayout()
            }
            // The frames of its subviews start where its content does.
            override func layoutSubviews() {
                _setContentOrigin(CGPoint(x: adjustedContentInset.left, y: adjustedContentInset.top))
            }
            var adjustedContentInset: UIEdgeInsets {
                let safe = contentInsetAdjustmentBehavior == .never ? .zero : safeAreaInsets
                return UIEdgeInsets(
                    top: contentInset.top + safe.top, left: contentInset.left,
                    bottom: contentInset.bottom + safe.bottom, right: contentInset.right)
            }
            lazy var contentLayoutGuide: UILayoutGuide = _contentGuide ?? frameLayoutGuide
            lazy var frameLayoutGuide: UILayoutGuide = UILayoutGuide("frame", of: self)
            private var _givenContentSize: CGSize?
            var contentSize: CGSize {
                get {
                    _givenContentSize ?? _contentSize(within: bounds.width > 0 ? bounds.width : nil)
                        ?? contentLayoutGuide.layoutFrame.size
                }
                set { _givenContentSize = newValue }
            }

            // A story starts at the top, and the browser does the scrolling.
            var contentOffset: CGPoint = .zero {
                didSet { _reportUndrawn("contentOffset", if: contentOffset.x > 0 || contentOffset.y > 0) }
            }
            func setContentOffset(_ offset: CGPoint, animated: Bool) { contentOffset = offset }
            func scrollRectToVisible(_ rect: CGRect, animated: Bool) {}
            func flashScrollIndicators() {}
            func setZoomScale(_ scale: Double, animated: Bool) {}
            var isScrollEnabled: Bool = true
            var isPagingEnabled: Bool = false
            var isDirectionalLockEnabled: Bool = false
            var isDragging: Bool = false
            var isTracking: Bool = false
            var isDecelerating: Bool = false
            var bounces: Bool = true
            var bouncesZoom: Bool = true
            var alwaysBounceVertical: Bool = false
            var alwaysBounceHorizontal: Bool = false
            var scrollsToTop: Bool = true
            var showsVerticalScrollIndicator: Bool = true
            var showsHorizontalScrollIndicator: Bool = true
            var automaticallyAdjustsScrollIndicatorInsets: Bool = true
            var scrollIndicatorInsets: UIEdgeInsets = .zero
            var verticalScrollIndicatorInsets: UIEdgeInsets = .zero
            var horizontalScrollIndicatorInsets: UIEdgeInsets = .zero
            var indicatorStyle: IndicatorStyle = .default
            var decelerationRate: DecelerationRate = .normal
            var keyboardDismissMode: KeyboardDismissMode = .none
            var delaysContentTouches: Bool = true
            var canCancelContentTouches: Bool = true
            var zoomScale: Double = 1
            var minimumZoomScale: Double = 1
            var maximumZoomScale: Double = 1
            var refreshControl: UIRefreshControl?
            let panGestureRecognizer: UIPanGestureRecognizer = UIPanGestureRecognizer()
        }

        // It is out of sight until somebody pulls it down.
        class UIRefreshControl: UIControl {
            override init(frame: CGRect) {
                super.init(frame: frame)
                isHidden = true
            }
            var attributedTitle: NSAttributedString?
            var isRefreshing: Bool = false
            func beginRefreshing() { isRefreshing = true }
            func endRefreshing() { isRefreshing = false }
        }
        """

    private static let effects = #"""
        class UIVisualEffect: NSObject {
            var _veil: UIColor? { nil }
        }

        class UIVibrancyEffect: UIVisualEffect {
            init(blurEffect: UIBlurEffect, style: @autoclosure () -> Any = 0) {}
        }

        class UIBlurEffect: UIVisualEffect {
            enum Style: Int {
                case extraLight, light, dark, regular = 4, prominent
                case systemUltraThinMaterial, systemThinMaterial, systemMaterial, systemThickMaterial,
                    systemChromeMaterial
                case systemUltraThinMaterialLight, systemThinMaterialLight, systemMaterialLight,
                    systemThickMaterialLight, systemChromeMaterialLight
                case systemUltraThinMaterialDark, systemThinMaterialDark, systemMaterialDark, systemThickMaterialDark,
                    systemChromeMaterialDark
            }

            private let style: Style
            init(style: Style = .regular) { self.style = style }
            override var _veil: UIColor? {
                let name = "\(style)".lowercased()
                let veil = UIColor(name.contains("thin") ? Color.thinMaterial : Color.regularMaterial)
                guard name.hasSuffix("light") || name.hasSuffix("dark") else { return veil }
                return veil.resolvedColor(
                    with: UITraitCollection(userInterfaceStyle: name.hasSuffix("dark") ? .dark : .light))
            }
        }

        class UIVisualEffectView: UIView {
            init(effect: UIVisualEffect?) {
                super.init(frame: .zero)
                self.effect = effect
                _set("backgroundColor", effect?._veil)
            }
            var effect: UIVisualEffect? { didSet { _set("backgroundColor", effect?._veil) } }
            lazy var contentView: UIView = _madeContentView()
        }

        extension UIView {
            // A document has made one already.
            func _madeContentView() -> UIView {
                if _isSaved, let saved = subviews.first { return saved }
                let content = UIView()
                content._fill(self)
                return content
            }
        }
        """#
}
