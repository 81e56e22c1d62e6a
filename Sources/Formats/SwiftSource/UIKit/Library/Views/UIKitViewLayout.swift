/// A view's frame, margins and sizes, and the methods that layout calls.
enum UIKitViewLayout: SourcePart {
    static var sources: [String] { [geometry, sizes, passes, story] }

    private static let geometry = """
        extension UIView {
            struct AutoresizingMask: OptionSet, Hashable {
                let rawValue: Int
                static let flexibleLeftMargin = Self(rawValue: 1), flexibleWidth = Self(rawValue: 2),
                    flexibleRightMargin = Self(rawValue: 4)
                static let flexibleTopMargin = Self(rawValue: 8), flexibleHeight = Self(rawValue: 16),
                    flexibleBottomMargin = Self(rawValue: 32)
            }

            var frame: CGRect {
                get { _frame }
                set { _frame = newValue }
            }
            var bounds: CGRect {
                get { _bounds }
                set {
                    let old = _frame
                    _frame = CGRect(
                        x: old.midX - newValue.width / 2, y: old.midY - newValue.height / 2, width: newValue.width,
                        height: newValue.height)
                }
            }
            var center: CGPoint {
                get {
                    let frame = _frame
                    return CGPoint(x: frame.midX, y: frame.midY)
                }
                set {
                    let size = _frame.size
                    _frame = CGRect(
                        x: newValue.x - size.width / 2, y: newValue.y - size.height / 2, width: size.width,
                        height: size.height)
                }
            }
            var translatesAutoresizingMaskIntoConstraints: Bool {
                get { _isPlacedByFrame }
                set { _isPlacedByFrame = newValue }
            }
            var autoresizingMask: AutoresizingMask {
                get { AutoresizingMask(rawValue: _autoresizingMask) }
                set { _autoresizingMask = newValue.rawValue }
            }
            func _fill(_ view: UIView) {
                _frame = view._bounds
                autoresizingMask = [.flexibleWidth, .flexibleHeight]
                view._insert(self, at: 0)
            }

            func convert(_ point: CGPoint, to view: UIView?) -> CGPoint { Self._move(point, from: self, to: view) }
            func convert(_ point: CGPoint, from view: UIView?) -> CGPoint { Self._move(point, from: view, to: self) }
            func convert(_ rect: CGRect, to view: UIView?) -> CGRect {
                CGRect(origin: Self._move(rect.origin, from: self, to: view), size: rect.size)
            }
            func convert(_ rect: CGRect, from view: UIView?) -> CGRect {
                CGRect(origin: Self._move(rect.origin, from: view, to: self), size: rect.size)
            }
            private static func _move(_ point: CGPoint, from source: UIView?, to target: UIView?) -> CGPoint {
                let start = source?._originInWindow ?? .zero
                let end = target?._originInWindow ?? .zero
                return CGPoint(x: point.x + start.x - end.x, y: point.y + start.y - end.y)
            }

            var safeAreaInsets: UIEdgeInsets { _safeArea }
            var layoutMargins: UIEdgeInsets {
                get { _margins }
                set { _setMargins(newValue, isDirectional: false) }
            }
            var directionalLayoutMargins: NSDirectionalEdgeInsets {
                get {
                    let sides = _margins
                    return NSDirectionalEdgeInsets(
                        top: sides.top, leading: sides.left, bottom: sides.bottom, trailing: sides.right)
                }
                set { _setMargins(newValue, isDirectional: true) }
            }
            var insetsLayoutMarginsFromSafeArea: Bool = true
            var preservesSuperviewLayoutMargins: Bool = false {
                didSet { _setPreservesMargins(preservesSuperviewLayoutMargins) }
            }
            func layoutMarginsDidChange() {}
            func safeAreaInsetsDidChange() {}
        }
        """

    private static let sizes = #"""
        extension UIView {
            static var noIntrinsicMetric: Double { -1 }
            static var layoutFittingCompressedSize: CGSize { .zero }
            static var layoutFittingExpandedSize: CGSize { CGSize(width: 10000, height: 10000) }

            var intrinsicContentSize: CGSize { _contentSize(within: nil) ?? CGSize(width: -1, height: -1) }
            func invalidateIntrinsicContentSize() { _forgetSize() }
            func sizeThatFits(_ size: CGSize) -> CGSize {
                _contentSize(within: size.width > 0 ? size.width : nil) ?? bounds.size
            }
            func sizeToFit() { frame.size = sizeThatFits(bounds.size) }
            func systemLayoutSizeFitting(_ target: CGSize) -> CGSize { _fittingSize(width: nil) }
            func systemLayoutSizeFitting(
                _ target: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
                verticalFittingPriority vertical: UILayoutPriority
            ) -> CGSize {
                _fittingSize(
                    width: horizontal > .defaultLow ? target.width : nil,
                    height: vertical == .required ? target.height : nil)
            }
            // The height that a list gives a cell whose class works that out itself. Nil if constraints decide it.
            func _ownHeight(atWidth width: Double) -> Double? {
                let room = CGSize(width: width, height: .greatestFiniteMagnitude)
                if _overrides("systemLayoutSizeFitting", in: self) {
                    return systemLayoutSizeFitting(
                        room, withHorizontalFittingPriority: .required, verticalFittingPriority: .fittingSizeLevel
                    ).height
                }
                return _overrides("sizeThatFits", in: self) ? sizeThatFits(room).height : nil
            }

            func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
                _set("\(axis)ContentHuggingPriority", priority.rawValue)
            }
            func setContentCompressionResistancePriority(
                _ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis
            ) {
                _set("\(axis)ContentCompressionResistancePriority", priority.rawValue)
            }
            func contentHuggingPriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
                _get("\(axis)ContentHuggingPriority").map { UILayoutPriority(Float($0)) } ?? _usualHugging
            }
            func contentCompressionResistancePriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
                _get("\(axis)ContentCompressionResistancePriority").map { UILayoutPriority(Float($0)) } ?? .defaultHigh
            }
            var _usualHugging: UILayoutPriority { .defaultLow }
        }
        """#

    private static let passes = """
        extension UIView {
            private var _needsConstraints: Bool = true
            class var requiresConstraintBasedLayout: Bool { false }
            func setNeedsUpdateConstraints() {
                _needsConstraints = true
                _setNeedsUpdate()
            }
            func updateConstraints() {}
            func updateConstraintsIfNeeded() {
                guard _needsConstraints else { return }
                _needsConstraints = false
                _controller?.updateViewConstraints()
                updateConstraints()
            }
            func _update() {
                _controller?._appear()
                updateConstraintsIfNeeded()
            }

            func setNeedsLayout() { _setNeedsLayout() }
            func layoutIfNeeded() { _layOutNow() }
            func layoutSubviews() {}
            func _layOut() {
                if let _controller {
                    _attempt("viewWillLayoutSubviews", of: _controller) { _controller.viewWillLayoutSubviews() }
                }
                _attempt("layoutSubviews", of: self) { layoutSubviews() }
                if let _controller {
                    _attempt("viewDidLayoutSubviews", of: _controller) { _controller.viewDidLayoutSubviews() }
                }
            }
        }
        """

    private static let story = """
        extension UIView {
            var _namesEmptyViews: Bool = false
            private var _hasStorySize: Bool = false

            var _hosted: some View {
                if !_hasStorySize { _attempt("sizeThatFits", of: self) { _takeStorySize() } }
                _hasStorySize = true
                return _host(for: nil, isStory: true)
            }
            @ViewBuilder func previewLayout(_ layout: PreviewLayout) -> some View {
                if case .fixed = layout {
                    _Represented(view: self).previewLayout(layout)
                } else {
                    _hosted.previewLayout(layout)
                }
            }
            static func _sample(named name: String) -> UIView { Self() }

            // Nothing around it says how large it is. So it gets the least of a few sizes at which it holds its subviews.
            func _takeStorySize() {
                var own = frame.size
                if _namesEmptyViews {
                    // Its views get their names when it is first measured.
                    _ = _fittingSize(width: nil)
                    _showNames()
                }
                if own.width <= 0 || own.height <= 0, _overrides("sizeThatFits", in: self) {
                    own = sizeThatFits(UIScreen.main.bounds.size)
                }
                if own.width > 0, own.height > 0 {
                    return _keep(
                        width: min(own.width, UIScreen.main.width), leastHeight: min(own.height, UIScreen.main.height))
                }
                if subviews.isEmpty, _contentSize(within: nil) != nil { return }
                let screen = UIScreen.main.bounds.size
                if _fits(_fittingSize(width: screen.width, isLimit: true)) { return }
                let height = _fittingSize(width: screen.width).height
                let heights = [height, 44, 120, 320].filter { $0 >= height }
                _keep(
                    width: screen.width,
                    leastHeight: heights.first { _fits(CGSize(width: screen.width, height: $0)) } ?? max(height, 320))
            }
            private func _fits(_ size: CGSize) -> Bool {
                guard size.width >= 1, size.height >= 0.25 else { return false }
                _frame = CGRect(origin: .zero, size: size)
                _layOutNow()
                return _holdsItsSubviews
            }
            // The name of the text that it is there to show, if it has none yet.
            var _emptyText: String? { nil }
            func _showNames() {
                guard !isHidden else { return }
                _showName()
                for view in subviews { view._showNames() }
            }
        }
        """
}
