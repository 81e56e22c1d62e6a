/// The buttons and tabs of bars.
enum UIKitBarItems: SourcePart {
    static var sources: [String] { [items] }

    private static let items = """
        class UIBarItem: UIResponder, UIAppearance {
            var title: String?
            var image: UIImage?
            var isEnabled: Bool = true
            var tag: Int = 0
            var imageInsets: UIEdgeInsets = .zero
            var landscapeImagePhone: UIImage?
            var largeContentSizeImage: UIImage?
            func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State) {}
            override var next: UIResponder? { _superview }
        }

        class UIBarButtonItem: UIBarItem {
            enum Style: Int { case plain, done = 2 }
            enum SystemItem: Int {
                case done, cancel, edit, save, add, flexibleSpace, fixedSpace, compose, reply, action, organize,
                    bookmarks, search
                case refresh, stop, camera, trash, play, pause, rewind, fastForward, undo, redo, pageCurl, close
            }

            var style: Style = .plain
            var tintColor: UIColor?
            var width: Double = 0
            var isHidden: Bool = false
            var customView: UIView?
            var target: AnyObject?
            var action: Selector?
            var primaryAction: UIAction?
            var menu: UIMenu?
            var _segue: (() -> Void)?

            override init() { _begin() }
            convenience init(
                title: String? = nil, image: UIImage? = nil, style: Style = .plain, target: Any? = nil,
                action: Selector? = nil,
                primaryAction: UIAction? = nil, menu: UIMenu? = nil
            ) {
                self.init()
                self.image = image ?? primaryAction?.image
                if self.image == nil { self.title = title ?? primaryAction?.title } else { accessibilityLabel = title }
                self.style = style
                self.target = target
                self.action = action
                self.primaryAction = primaryAction
                self.menu = menu
            }
            convenience init(barButtonSystemItem item: SystemItem, target: Any?, action: Selector?) {
                self.init(target: target, action: action)
                _set("type", item)
            }
            convenience init(systemItem item: SystemItem, primaryAction: UIAction? = nil, menu: UIMenu? = nil) {
                self.init(primaryAction: primaryAction, menu: menu)
                _set("type", item)
            }
            convenience init(customView: UIView) {
                self.init()
                self.customView = customView
            }
            static func flexibleSpace() -> UIBarButtonItem { UIBarButtonItem(systemItem: .flexibleSpace) }
            static func fixedSpace(_ width: Double) -> UIBarButtonItem {
                let space = UIBarButtonItem(systemItem: .fixedSpace)
                space.width = width
                return space
            }
            func setBackButtonTitlePositionAdjustment(_ offset: UIOffset, for metrics: @autoclosure () -> Any) {}

            private lazy var _placedView: UIView? = customView.map { $0._isSaved ? $0 : $0._placed(in: nil) }
            var _item: Any {
                customView == nil || !_isKnown(customView)
                    ? self : customView === _placedView ? _placedView : customView
            }
            func _connect(_ selector: String, to target: Any?, event: String) {
                self.target = target
                action = Selector(selector)
            }
            func _press() {
                primaryAction?._perform(from: self)
                if let action {
                    if !_isSaved { _log(action.description) }
                    _dispatch(action.description, to: target, from: self)
                } else if primaryAction == nil {
                    menu?._open(from: _superview)
                }
                _segue?()
            }
        }

        class UITabBarItem: UIBarItem {
            enum SystemItem: Int {
                case more, favorites, featured, topRated, recents, contacts, history, bookmarks, search, downloads,
                    mostRecent, mostViewed
            }
            var selectedImage: UIImage?
            var badgeValue: String?
            var badgeColor: UIColor?
            var titlePositionAdjustment: UIOffset = .zero

            override init() { _begin() }
            convenience init(title: String?, image: UIImage?, selectedImage: UIImage? = nil, tag: Int = 0) {
                self.init()
                self.title = title
                self.image = image
                self.selectedImage = selectedImage
                self.tag = tag
            }
            convenience init(tabBarSystemItem item: SystemItem, tag: Int) {
                self.init()
                self.tag = tag
                _set("type", item)
            }
            func _press() { (_superview as? UITabBar)?._select(self) }
        }
        """
}
