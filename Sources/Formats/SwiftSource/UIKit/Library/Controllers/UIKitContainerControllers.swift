/// Tab, page and split controllers, each of which shows one child.
enum UIKitContainerControllers: SourcePart {
    static var sources: [String] { [source] }

    private static let source = """
        protocol UITabBarControllerDelegate: NSObjectProtocol {}

        class UITabBarController: _ContainerController, UITabBarDelegate {
            var delegate: (any UITabBarControllerDelegate)?
            lazy var tabBar: UITabBar = UITabBar()
            var selectedIndex: Int = 0
            var viewControllers: [UIViewController]? {
                get { children }
                set {
                    for old in children { old.removeFromParent() }
                    for controller in newValue ?? [] { addChild(controller) }
                }
            }
            func setViewControllers(_ controllers: [UIViewController]?, animated: Bool) {
                viewControllers = controllers
            }
            override func _contain(_ controllers: [UIViewController]) { viewControllers = controllers }
            var selectedViewController: UIViewController? {
                get {
                    _isKnown(selectedIndex) && children.indices.contains(selectedIndex)
                        ? children[selectedIndex] : children.first
                }
                set { selectedIndex = children.firstIndex { $0 === newValue } ?? selectedIndex }
            }

            func tabBar(_ bar: UITabBar, didSelect item: UITabBarItem) {
                guard let index = bar.items?.firstIndex(where: { $0 === item }) else { return }
                guard _send("tabBarController(_:shouldSelect:)", to: delegate, self, children[index]) ?? true else {
                    return
                }
                selectedIndex = index
                _send("tabBarController(_:didSelect:)", to: delegate, self, children[index])
            }
            // A navigation controller's tab is its root's, unless it has been given one.
            private func _tab(of controller: UIViewController) -> UITabBarItem {
                let own: UITabBarItem = controller.tabBarItem
                guard own.title == nil, own.image == nil,
                    let root = (controller as? UINavigationController)?.viewControllers.first
                else { return own }
                return root.tabBarItem
            }
            override func _arrange(_ screen: _Screen) {
                tabBar.delegate = self
                tabBar.items = children.map(_tab)
                tabBar.selectedItem = selectedViewController.map(_tab)
                let stack = (selectedViewController as? UINavigationController)?.viewControllers ?? []
                let isHidden = stack.dropFirst().contains { $0.hidesBottomBarWhenPushed }
                screen._show(selectedViewController, between: isHidden ? [] : [tabBar._bar(in: "bottom", height: 49)])
            }
        }

        protocol UIPageViewControllerDataSource: NSObjectProtocol {}
        protocol UIPageViewControllerDelegate: NSObjectProtocol {}

        class UIPageViewController: _ContainerController {
            init(
                transitionStyle: @autoclosure () -> Any, navigationOrientation: @autoclosure () -> Any,
                options: @autoclosure () -> Any? = nil
            ) {
                super.init(nibName: nil, bundle: nil)
            }
            var dataSource: (any UIPageViewControllerDataSource)?
            var delegate: (any UIPageViewControllerDelegate)?
            var viewControllers: [UIViewController]? { children }
            func setViewControllers(
                _ controllers: [UIViewController]?, direction: @autoclosure () -> Any, animated: Bool,
                completion: ((Bool) -> Void)? = nil
            ) {
                for old in children { old.removeFromParent() }
                for controller in controllers ?? [] { addChild(controller) }
                completion?(true)
            }
            override func _arrange(_ screen: _Screen) { screen._show(children.first, between: []) }
        }

        protocol UISplitViewControllerDelegate: NSObjectProtocol {}

        // It is always collapsed, as on a phone.
        class UISplitViewController: _ContainerController {
            enum Column: Int { case primary, supplementary, secondary, compact }

            init(style: @autoclosure () -> Any) { super.init(nibName: nil, bundle: nil) }
            private var _columns: [Column: UIViewController] = [:]
            var delegate: (any UISplitViewControllerDelegate)?
            var isCollapsed: Bool { true }
            var preferredDisplayMode: Any?
            var preferredSplitBehavior: Any?
            var presentsWithGesture: Bool = true
            var viewControllers: [UIViewController] {
                get { children }
                set {
                    for (column, controller) in zip([Column.primary, .secondary], newValue) {
                        setViewController(controller, for: column)
                    }
                }
            }
            override func _contain(_ controllers: [UIViewController]) { viewControllers = controllers }
            func viewController(for column: Column) -> UIViewController? { _columns[column] }
            func setViewController(_ controller: UIViewController?, for column: Column) {
                _columns[column]?.removeFromParent()
                _columns[column] = _isKnown(controller) ? controller : nil
                if let controller { addChild(controller) }
            }
            override func _arrange(_ screen: _Screen) {
                screen._show(_columns[.compact] ?? _columns[.primary], between: [])
            }
        }
        """
}
