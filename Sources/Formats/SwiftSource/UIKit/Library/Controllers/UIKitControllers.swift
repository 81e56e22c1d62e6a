/// `UIViewController`: its view, its life cycle and its children.
enum UIKitControllers: SourcePart {
    static var sources: [String] { [controller, screen] }

    private static let controller = #"""
        enum UIStatusBarStyle: Int { case `default`, lightContent, darkContent = 3 }

        class UIViewController: UIResponder, UITraitEnvironment, UIAppearanceContainer {
            private enum Presence { case absent, appearing, present }

            init(nibName: String?, bundle: Bundle?) { self.nibName = nibName }
            init?(coder: NSCoder) { _loadSavedView = coder._loadView }
            convenience init() { self.init(nibName: nil, bundle: nil) }
            static func _sample(named name: String) -> UIViewController { Self() }

            var nibName: String?
            var nibBundle: Bundle? { nil }
            var title: String? {
                didSet {
                    navigationItem.title = title
                    if tabBarItem.title == nil || tabBarItem.title == oldValue { tabBarItem.title = title }
                }
            }

            // Set by a document. It connects the outlets, and gives the view if the document has one.
            var _loadSavedView: ((UIViewController) -> UIView?)?
            private var _isLoading: Bool = false
            var viewIfLoaded: UIView?
            var isViewLoaded: Bool { viewIfLoaded != nil }
            var view: UIView! {
                get {
                    if viewIfLoaded == nil { loadViewIfNeeded() }
                    return viewIfLoaded
                }
                set { _own(newValue) }
            }
            private func _own(_ view: UIView?) {
                guard _isKnown(view), view !== viewIfLoaded else { return }
                viewIfLoaded = view
                guard let view else { return }
                view._controller = self
                view._setNeedsUpdate()
                if overrideUserInterfaceStyle != .unspecified {
                    view.overrideUserInterfaceStyle = overrideUserInterfaceStyle
                }
                _didSetView()
                guard !view._isSaved else { return }
                view.directionalLayoutMargins = NSDirectionalEdgeInsets(
                    leading: UIView._systemMargin, trailing: UIView._systemMargin)
                if view.frame.size == .zero { view.frame = UIScreen.main.bounds }
                view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
            }
            func _didSetView() {}
            func _makeView() -> UIView { UIView() }

            func loadViewIfNeeded() {
                guard viewIfLoaded == nil else { return }
                // Code that reads the view while it is being loaded gets the usual one.
                guard !_isLoading else { return _loadUsualView() }
                _isLoading = true
                _attempt("init", of: self) { _fillMissingProperties() }
                _attempt("loadView", of: self) { loadView() }
                if viewIfLoaded == nil { _loadUsualView() }
                _attempt("viewDidLoad", of: self) { viewDidLoad() }
            }
            func loadView() { _loadUsualView() }
            private func _loadUsualView() {
                if let load = _loadSavedView {
                    _loadSavedView = nil
                    if let saved = load(self), viewIfLoaded == nil { _own(saved) }
                } else if let name = _nib {
                    _ = _loadNib(name, owner: self)
                }
                guard viewIfLoaded == nil else { return }
                let made = _makeView()
                if let name = _unknownClass {
                    made._standIn(for: name, because: "neither the project nor Storybox declares this controller")
                }
                _own(made)
            }
            private var _nib: String? {
                let name = String(describing: type(of: self))
                let names = [
                    nibName, name, name.hasSuffix("Controller") ? String(name.dropLast("Controller".count)) : nil,
                ]
                return names.compactMap { $0 }.first { _hasNib($0) }
            }

            private var _presence: Presence = .absent
            func _appear() {
                guard _presence == .absent else { return }
                _presence = .appearing
                _attempt("viewWillAppear", of: self) { viewWillAppear(false) }
                _attempt("viewIsAppearing", of: self) { viewIsAppearing(false) }
            }
            func _finishAppearing() {
                guard _presence == .appearing else { return }
                _presence = .present
                viewIfLoaded?._reportUndrawn("inputAccessoryView", if: _overrides("inputAccessoryView", in: self))
                viewDidAppear(false)
            }
            func _disappear() {
                guard _presence != .absent else { return }
                _presence = .absent
                viewIfLoaded?._setNeedsUpdate()
                _attempt("viewWillDisappear", of: self) { viewWillDisappear(false) }
                for child in children { child._disappear() }
                _attempt("viewDidDisappear", of: self) { viewDidDisappear(false) }
            }
            func viewDidLoad() {}
            func viewWillAppear(_ animated: Bool) {}
            func viewIsAppearing(_ animated: Bool) {}
            func viewDidAppear(_ animated: Bool) {}
            func viewWillDisappear(_ animated: Bool) {}
            func viewDidDisappear(_ animated: Bool) {}
            func viewWillLayoutSubviews() {}
            func viewDidLayoutSubviews() {}
            func viewSafeAreaInsetsDidChange() {}
            func viewLayoutMarginsDidChange() {}
            func updateViewConstraints() {}
            func didReceiveMemoryWarning() {}
            func beginAppearanceTransition(_ isAppearing: Bool, animated: Bool) {}
            func endAppearanceTransition() {}

            var parent: UIViewController?
            var children: [UIViewController] = []
            func addChild(_ child: UIViewController) {
                guard _isKnown(child), child.parent !== self else { return }
                guard !sequence(first: self, next: \.parent).contains(where: { $0 === child }) else {
                    fatalError("a controller cannot be its own child")
                }
                child.removeFromParent()
                child.willMove(toParent: self)
                child.parent = self
                children.append(child)
            }
            func removeFromParent() {
                parent?.children.removeAll { $0 === self }
                parent = nil
            }
            func willMove(toParent parent: UIViewController?) {}
            func didMove(toParent parent: UIViewController?) {}
            var navigationController: UINavigationController? {
                parent as? UINavigationController ?? parent?.navigationController
            }
            var tabBarController: UITabBarController? { parent as? UITabBarController ?? parent?.tabBarController }
            var splitViewController: UISplitViewController? {
                parent as? UISplitViewController ?? parent?.splitViewController
            }
            var isMovingToParent: Bool { _presence != .present }
            var isMovingFromParent: Bool { false }
            override var next: UIResponder? { viewIfLoaded?.superview ?? parent }

            var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified {
                didSet { viewIfLoaded?.overrideUserInterfaceStyle = overrideUserInterfaceStyle }
            }
            var traitCollection: UITraitCollection { viewIfLoaded?.traitCollection ?? .current }
            lazy var topLayoutGuide: UILayoutGuide = UILayoutGuide("above", of: view)
            lazy var bottomLayoutGuide: UILayoutGuide = UILayoutGuide("below", of: view)
            var systemMinimumLayoutMargins: NSDirectionalEdgeInsets {
                NSDirectionalEdgeInsets(leading: UIView._systemMargin, trailing: UIView._systemMargin)
            }
            var edgesForExtendedLayout: UIRectEdge = .all
            var extendedLayoutIncludesOpaqueBars: Bool = false
            func _stops(under bar: UINavigationBar?) -> Bool {
                guard let bar, _isKnown(edgesForExtendedLayout), _isKnown(bar.isTranslucent) else { return false }
                return !edgesForExtendedLayout.contains(.top)
                    || (!bar.isTranslucent && !extendedLayoutIncludesOpaqueBars)
            }
            var isEditing: Bool = false
            func setEditing(_ isEditing: Bool, animated: Bool) { self.isEditing = isEditing }

            private var _unavailableView: UIView?
            var contentUnavailableConfiguration: (any UIContentConfiguration)? {
                didSet {
                    _unavailableView?.removeFromSuperview()
                    _unavailableView = contentUnavailableConfiguration?.makeContentView()
                    _unavailableView?._pin(to: view, in: view)
                }
            }
            var preferredContentSize: CGSize = .zero
            var additionalSafeAreaInsets: UIEdgeInsets = .zero
            var automaticallyAdjustsScrollViewInsets: Bool = true
            var viewRespectsSystemMinimumLayoutMargins: Bool = true
            var preferredStatusBarStyle: UIStatusBarStyle { .default }
            var prefersStatusBarHidden: Bool { false }
            func setNeedsStatusBarAppearanceUpdate() {}
            func setNeedsUpdateOfSupportedInterfaceOrientations() {}
            func addKeyCommand(_ command: @autoclosure () -> Any) {}
        }
        """#

    private static let screen = """
        // A controller's view with the bars around it.
        final class _Screen: UIView {
            var _shown: UIViewController?
            // The bars that a document implies, and the button by which its story goes back.
            lazy var _savedBars: [UIView] = _itemsAfterFirst
            private lazy var _bars: [UIView] = _savedBars
            private lazy var _heights: [Double] = _heights(of: _savedBars)

            func _hold(_ controller: UIViewController) {
                _shown = controller
                _setNeedsUpdate()
            }
            func _show(_ controller: UIViewController?, between bars: [UIView]) {
                let old = _heights
                if _shown !== controller { _shown?._disappear() }
                _shown = controller
                _bars = bars
                _items = [controller?.view ?? _blank] + bars
                let added = controller?.additionalSafeAreaInsets ?? .zero
                _heights = zip(_heights(of: bars), [added.top, added.bottom]).map { $0 + (_isKnown($1) ? $1 : 0) }
                let stops = controller?._stops(under: bars.first { $0 is UINavigationBar }) == true
                _setBars(
                    topChange: _heights[0] - old[0], bottomChange: _heights[1] - old[1],
                    stopsAtTop: stops || !_isSaved ? stops : nil)
            }
            private lazy var _blank: UIView = UIView()
            private func _heights(of bars: [UIView]) -> [Double] {
                ["top", "bottom"].map { slot in
                    bars.filter { $0._slot == slot && !$0.isHidden }.reduce(0.0) { $0 + ($1._placedHeight ?? 0) }
                }
            }

            // Its controller's bars may change at any time, so it asks at every pass.
            override func _update() {
                super._update()
                if let container = _controller as? _ContainerController {
                    container._arrange(self)
                } else {
                    _show(_shown, between: _bars)
                }
                _setNeedsUpdate()
            }
        }

        class _ContainerController: UIViewController {
            override func _makeView() -> UIView { _Screen() }
            override var _screen: UIView { view }
            func _arrange(_ screen: _Screen) {}
            // The controllers that a storyboard relates to it.
            func _contain(_ controllers: [UIViewController]) {}
        }

        extension UIViewController {
            private lazy var _ownScreen: _Screen = {
                let screen = _Screen()
                screen._hold(self)
                return screen
            }()
            var _screen: UIView { _ownScreen }
            var _hosted: some View {
                _becomeRoot()
                return _screen._host(for: self, isStory: true)
            }
            func _becomeRoot() { UIApplication.shared.keyWindow?.rootViewController = self }
            func previewLayout(_ layout: PreviewLayout) -> some View {
                _screen._host(for: self, isStory: false).previewLayout(layout)
            }

            // A controller that has no story may well expect a navigation controller around it.
            func _inNavigation() -> UIViewController {
                self is _ContainerController || self is UIAlertController ? self : UINavigationController(_around: self)
            }
        }
        """
}
