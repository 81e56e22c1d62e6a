/// `UINavigationController`, and the item by which a controller fills its bar.
enum UIKitNavigation: SourcePart {
    static var sources: [String] { [item, controller] }

    private static let item = """
        class UINavigationItem: NSObject {
            enum LargeTitleDisplayMode: Int { case automatic, always, never, inline }
            enum BackButtonDisplayMode: Int { case `default`, generic, minimal }

            init(title: String? = nil) { self.title = title }
            // A guess must not take away a title that a document has.
            private var _title: String?
            var title: String? {
                get { _title }
                set { if _isKnown(newValue) || _title == nil { _title = newValue } }
            }
            var titleView: UIView?
            var prompt: String?
            var largeTitleDisplayMode: LargeTitleDisplayMode = .automatic
            var leftBarButtonItems: [UIBarButtonItem]?
            var rightBarButtonItems: [UIBarButtonItem]?
            var leftBarButtonItem: UIBarButtonItem? {
                get { leftBarButtonItems?.first }
                set { leftBarButtonItems = newValue.map { [$0] } }
            }
            var rightBarButtonItem: UIBarButtonItem? {
                get { rightBarButtonItems?.first }
                set { rightBarButtonItems = newValue.map { [$0] } }
            }
            func setLeftBarButton(_ item: UIBarButtonItem?, animated: Bool) { leftBarButtonItem = item }
            func setRightBarButton(_ item: UIBarButtonItem?, animated: Bool) { rightBarButtonItem = item }
            func setLeftBarButtonItems(_ items: [UIBarButtonItem]?, animated: Bool) { leftBarButtonItems = items }
            func setRightBarButtonItems(_ items: [UIBarButtonItem]?, animated: Bool) { rightBarButtonItems = items }

            var hidesBackButton: Bool = false
            func setHidesBackButton(_ hides: Bool, animated: Bool) { hidesBackButton = hides }
            var leftItemsSupplementBackButton: Bool = false
            var backBarButtonItem: UIBarButtonItem?
            var backButtonTitle: String?
            var backButtonDisplayMode: BackButtonDisplayMode = .default
            var searchController: UISearchController?
            var hidesSearchBarWhenScrolling: Bool = true
            var preferredSearchBarPlacement: Any?
            var standardAppearance: UINavigationBarAppearance?
            var scrollEdgeAppearance: UINavigationBarAppearance?
            var compactAppearance: UINavigationBarAppearance?
            var compactScrollEdgeAppearance: UINavigationBarAppearance?

            var _isEmpty: Bool {
                _isKnown(title) && title == nil && titleView == nil && leftBarButtonItem == nil
                    && rightBarButtonItem == nil
            }

            // A document's bar has its items in their order on the screen, with a space between the two sides.
            func _read(_ bar: UINavigationBar) {
                let items = bar._items
                let left = Array(items.prefix { !$0._isSpace })
                let right = Array(items.dropFirst(left.count + 1).reversed())
                func wrapped(_ items: [Any]) -> [UIBarButtonItem]? {
                    items.isEmpty ? nil : items.map { $0 as? UIBarButtonItem ?? UIBarButtonItem(customView: $0) }
                }
                leftBarButtonItems = wrapped(left)
                rightBarButtonItems = wrapped(right)
            }
        }

        extension UIViewController {
            lazy var navigationItem: UINavigationItem = UINavigationItem()
            lazy var tabBarItem: UITabBarItem! = UITabBarItem()
            var toolbarItems: [UIBarButtonItem]?
            func setToolbarItems(_ items: [UIBarButtonItem]?, animated: Bool) { toolbarItems = items }
            var hidesBottomBarWhenPushed: Bool = false
            lazy var editButtonItem: UIBarButtonItem = UIBarButtonItem(
                systemItem: .edit,
                primaryAction: UIAction { [unowned self] _ in setEditing(!isEditing, animated: true) })
        }
        """

    private static let controller = """
        protocol UINavigationControllerDelegate: NSObjectProtocol {}

        class UINavigationController: _ContainerController {
            // Whether it is there only in case its root should need one. Its bar is then shown once it has something on it.
            private var _isImplied: Bool = false
            private var _savedRoot: UIViewController?

            init(rootViewController root: UIViewController) {
                super.init(nibName: nil, bundle: nil)
                pushViewController(root, animated: false)
            }
            init(navigationBarClass: AnyClass?, toolbarClass: AnyClass?) {
                super.init(nibName: nil, bundle: nil)
                if let navigationBarClass { navigationBar = navigationBarClass.init() }
            }
            convenience init(_around root: UIViewController) {
                self.init(rootViewController: root)
                _isImplied = true
            }
            func _adopt(screen: _Screen, root: UIViewController) {
                _savedRoot = root
                if let bar = screen._savedBars.first(where: { $0 is UINavigationBar }) { navigationBar = bar }
                viewControllers = [root]
                view = screen
                _attempt("viewDidLoad", of: self) { viewDidLoad() }
            }
            override func _contain(_ controllers: [UIViewController]) { viewControllers = controllers }

            lazy var navigationBar: UINavigationBar = UINavigationBar()
            lazy var toolbar: UIToolbar! = UIToolbar()
            private var _hidesBar: Bool = false
            var isNavigationBarHidden: Bool {
                get { _hidesBar }
                set { if _isKnown(newValue), !(newValue && _isInDoubt()) { _hidesBar = newValue } }
            }
            var isToolbarHidden: Bool = true
            func setNavigationBarHidden(_ hides: Bool, animated: Bool) { isNavigationBarHidden = hides }
            func setToolbarHidden(_ hides: Bool, animated: Bool) { isToolbarHidden = hides }
            var delegate: (any UINavigationControllerDelegate)?
            let interactivePopGestureRecognizer: UIGestureRecognizer? = UIGestureRecognizer()
            var hidesBarsOnSwipe: Bool = false
            var hidesBarsOnTap: Bool = false

            private var _stack: [UIViewController] = []
            var viewControllers: [UIViewController] {
                get { _stack }
                set {
                    let stack = newValue.filter { _isKnown($0) }
                    for old in _stack where !stack.contains(where: { $0 === old }) { old.removeFromParent() }
                    _stack = stack
                    for controller in stack { addChild(controller) }
                }
            }
            var topViewController: UIViewController? { _stack.last }
            var visibleViewController: UIViewController? { presentedViewController ?? topViewController }
            func setViewControllers(_ controllers: [UIViewController], animated: Bool) { viewControllers = controllers }
            func pushViewController(_ controller: UIViewController, animated: Bool) {
                guard _isKnown(controller) else { return view._note(controller) }
                if _stack.isEmpty || _mayLeave, !_stack.contains(where: { $0 === controller }) {
                    viewControllers = _stack + [controller]
                }
            }
            func popViewController(animated: Bool) -> UIViewController? {
                _stack.count > 1 ? popToViewController(_stack[_stack.count - 2], animated: animated)?.first : nil
            }
            func popToRootViewController(animated: Bool) -> [UIViewController]? {
                _stack.first.flatMap { popToViewController($0, animated: animated) }
            }
            func popToViewController(_ controller: UIViewController, animated: Bool) -> [UIViewController]? {
                guard let index = _stack.firstIndex(where: { $0 === controller }) else { return nil }
                let popped = Array(_stack.dropFirst(index + 1))
                viewControllers = Array(_stack.prefix(index + 1))
                return popped
            }

            private lazy var _back: UIBarButtonItem = UIBarButtonItem(
                title: "‹ Back", primaryAction: UIAction { [unowned self] _ in _ = popViewController(animated: true) })

            override func _arrange(_ screen: _Screen) {
                guard let top = topViewController else { return screen._show(nil, between: []) }
                // Its viewDidLoad and viewWillAppear are where it fills the bar.
                _ = top.view
                top._appear()
                let item = top.navigationItem
                let isPushed = _stack.count > 1
                var bars: [UIView] = []
                let isUnwanted =
                    !isPushed && (_savedRoot == nil ? _isImplied && item._isEmpty : !navigationBar._isSaved)
                if !isNavigationBarHidden, !isUnwanted {
                    let hasBack =
                        isPushed && !item.hidesBackButton
                        && (item.leftBarButtonItem == nil || item.leftItemsSupplementBackButton)
                    navigationBar._show(
                        item, after: hasBack ? _back : nil, inSheet: _isInSheet, isAsSaved: top === _savedRoot)
                    bars.append(navigationBar)
                    if let search = item.searchController?.searchBar, _isKnown(search) {
                        bars.append(search._bar(in: "top", height: 52))
                    }
                }
                bars += screen._savedBars.filter {
                    !($0 is UINavigationBar) && !(isPushed && (top.hidesBottomBarWhenPushed || !($0 is UITabBar)))
                }
                if _isKnown(isToolbarHidden), !isToolbarHidden, !bars.contains(where: { $0 is UIToolbar }) {
                    toolbar.items = top.toolbarItems
                    bars.append(toolbar._bar(in: "bottom", height: 44))
                }
                screen._show(top, between: bars)
            }
        }
        """
}
