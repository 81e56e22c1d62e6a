/// Navigation, tool and tab bars, and their appearances.
enum UIKitBars: SourcePart {
    static var sources: [String] { [appearances, bars] }

    private static let appearances = """
        enum UIBarStyle: Int { case `default`, black, blackTranslucent }

        class UIBarButtonItemAppearance: NSObject {
            final class State: NSObject {
                var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
                var titlePositionAdjustment: UIOffset = .zero
                var iconColor: UIColor?
            }
            init(style: @autoclosure () -> Any = 0) {}
            let normal: State = State()
            let highlighted: State = State()
            let disabled: State = State()
            let focused: State = State()
            let selected: State = State()
        }
        typealias UITabBarItemAppearance = UIBarButtonItemAppearance

        class UIBarAppearance: NSObject {
            var backgroundColor: UIColor?
            var backgroundEffect: UIBlurEffect?
            var backgroundImage: UIImage?
            var shadowColor: UIColor?
            var shadowImage: UIImage?
            var buttonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
            var _isTransparent: Bool = false

            init(barAppearance other: UIBarAppearance? = nil) { backgroundColor = other?.backgroundColor }
            func configureWithDefaultBackground() { _isTransparent = false }
            func configureWithOpaqueBackground() { backgroundColor = .systemBackground }
            func configureWithTransparentBackground() {
                _isTransparent = true
                backgroundColor = nil
            }
            func copy() -> Self { self }
        }

        class UIToolbarAppearance: UIBarAppearance {}

        class UITabBarAppearance: UIBarAppearance {
            lazy var stackedLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
            lazy var inlineLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
            lazy var compactInlineLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
        }

        class UINavigationBarAppearance: UIBarAppearance {
            var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
            var largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]
            lazy var backButtonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
            lazy var doneButtonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
            func setBackIndicatorImage(_ image: UIImage?, transitionMaskImage: UIImage?) {}
        }
        """

    private static let bars = #"""
        class _Bar: UIView {
            var barStyle: UIBarStyle = .default
            var barTintColor: UIColor?
            var isTranslucent: Bool = true
            var shadowImage: UIImage?
            var compactAppearance: UIBarAppearance?
            var compactScrollEdgeAppearance: UIBarAppearance?
            var scrollEdgeAppearance: UIBarAppearance? { didSet { _adopt(scrollEdgeAppearance) } }
            lazy var standardAppearance: UIBarAppearance = UINavigationBarAppearance() {
                didSet { _adopt(standardAppearance) }
            }
            func setBackgroundImage(
                _ image: UIImage?, for metrics: @autoclosure () -> Any, barMetrics: @autoclosure () -> Any = 0
            ) {
                if _isKnown(image), let color = image?._fill { barTintColor = color }
            }
            func setBackgroundImage(
                _ image: UIImage?, forToolbarPosition position: @autoclosure () -> Any,
                barMetrics: @autoclosure () -> Any
            ) {}
            func backgroundImage(for metrics: @autoclosure () -> Any) -> UIImage? { nil }
            func setShadowImage(_ image: UIImage?, forToolbarPosition position: @autoclosure () -> Any) {}
            func _adopt(_ appearance: UIBarAppearance?) {
                guard _isKnown(appearance), let appearance else { return }
                if !_isKnown(appearance.backgroundColor) || appearance.backgroundColor != nil {
                    _set("barTintColor", appearance.backgroundColor)
                }
            }
            func _bar(in slot: String, height: Double) -> UIView {
                _place(in: slot, height: height)
                return self
            }
        }

        class UINavigationBar: _Bar {
            var prefersLargeTitles: Bool {
                get { _prefersLargeTitles ?? (_attribute("largeTitles") == "YES") }
                set { if _isKnown(newValue) { _prefersLargeTitles = newValue } }
            }
            private var _prefersLargeTitles: Bool?
            var titleTextAttributes: [NSAttributedString.Key: Any]?
            var largeTitleTextAttributes: [NSAttributedString.Key: Any]?
            var backIndicatorImage: UIImage?
            var backIndicatorTransitionMaskImage: UIImage?
            var delegate: Any?
            var topItem: UINavigationItem?
            var items: [UINavigationItem]? {
                get { topItem.map { [$0] } }
                set { if let item = newValue?.last { _show(item, after: nil, inSheet: false, isAsSaved: true) } }
            }
            func setItems(_ items: [UINavigationItem]?, animated: Bool) { self.items = items }
            func pushItem(_ item: UINavigationItem, animated: Bool) { items = [item] }

            private lazy var _space: Any = _items.first { $0._isSpace } ?? UIBarButtonItem.flexibleSpace()
            private lazy var _label: UILabel = UILabel()
            private lazy var _wasLarge: Bool = _get("prefersLargeTitles") ?? false

            func _show(_ item: UINavigationItem, after back: UIBarButtonItem?, inSheet: Bool, isAsSaved: Bool) {
                topItem = item
                _reportUndrawn("prompt", if: item.prompt != nil)
                let appearance = item.scrollEdgeAppearance ?? item.standardAppearance ?? scrollEdgeAppearance
                _adopt(appearance)
                _setOpaque(_get("barTintColor") != nil || appearance?._isTransparent == false)

                let isUndecided =
                    isAsSaved && _isSaved && _prefersLargeTitles == nil && item.largeTitleDisplayMode == .automatic
                let isLarge =
                    isUndecided
                    ? _wasLarge : prefersLargeTitles && item.largeTitleDisplayMode != .never && !UIScreen.main.isLow
                if !_isSaved || isLarge != _wasLarge {
                    _place(in: "top", height: Self._navigationBarHeight(hasLargeTitle: isLarge, inSheet: inSheet))
                    _set("prefersLargeTitles", isLarge)
                    _wasLarge = isLarge
                }
                if !_isKnown(item.title) || item.title != _get("title") { _set("title", item.title) }

                func shown(_ items: [UIBarButtonItem]?) -> [Any] { (items ?? []).filter { _isKnown($0) }.map(\._item) }
                let space = _space
                let title =
                    (_isKnown(item.titleView) ? item.titleView : nil)
                    ?? _styledTitle(item.title, appearance, isLarge: isLarge)
                if let title, title._slot == nil { _ = title._placed(in: "titleView") }
                _items =
                    shown(back.map { [$0] }) + shown(item.leftBarButtonItems) + [space]
                    + shown(item.rightBarButtonItems).reversed() + [title].compactMap { $0 }
            }

            // The bar's own title has the system's font and colour.
            private func _styledTitle(_ title: String?, _ appearance: UIBarAppearance?, isLarge: Bool) -> UILabel? {
                let own = (appearance ?? standardAppearance) as? UINavigationBarAppearance
                let given =
                    isLarge
                    ? [own?.largeTitleTextAttributes, largeTitleTextAttributes]
                    : [own?.titleTextAttributes, titleTextAttributes]
                guard _isKnown(title), let title,
                    let attributes = given.first(where: { _isKnown($0) && $0?.isEmpty == false }) ?? nil
                else { return nil }
                let color = attributes[.foregroundColor]
                guard _isKnown(color), _isKnown(attributes[.font]) else { return nil }
                _label.text = title
                _label.font =
                    attributes[.font] ?? .systemFont(ofSize: isLarge ? 34 : 17, weight: isLarge ? .bold : .semibold)
                _label.textColor = color ?? .label
                _label.accessibilityTraits = .header
                _label._place(in: isLarge ? "largeTitleView" : "titleView")
                return _label
            }
        }

        class UIToolbar: _Bar {
            var delegate: Any?
            lazy var items: [UIBarButtonItem]? = _items.map {
                $0 as? UIBarButtonItem ?? UIBarButtonItem(customView: $0)
            }
            {
                didSet {
                    if _isKnown(items), !(_isSaved && _isInDoubt()) {
                        _items = (items ?? []).filter { _isKnown($0) }.map(\._item)
                    }
                }
            }
            func setItems(_ items: [UIBarButtonItem]?, animated: Bool) { self.items = items }
        }

        protocol UITabBarDelegate: NSObjectProtocol {}

        class UITabBar: _Bar {
            var delegate: (any UITabBarDelegate)?
            var backgroundImage: UIImage?
            var unselectedItemTintColor: UIColor?
            var itemPositioning: Any?
            var items: [UITabBarItem]? {
                get { _items }
                set { _items = newValue ?? [] }
            }
            func setItems(_ items: [UITabBarItem]?, animated: Bool) { self.items = items }
            private var _selection: UITabBarItem?
            var selectedItem: UITabBarItem? {
                get { _selection }
                set {
                    _selection = newValue
                    for item in items ?? [] { item._set("selected", item === newValue) }
                }
            }
            func _select(_ item: UITabBarItem) {
                guard delegate != nil else { return }
                selectedItem = item
                _send("tabBar(_:didSelect:)", to: delegate, self, item)
            }
        }
        """#
}
