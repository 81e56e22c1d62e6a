/// `UIButton`.
enum UIKitButtons: SourcePart {
    static var sources: [String] { [source] }

    private static let source = """
        class UIButton: UIControl, _Lettered {
            enum ButtonType: Int {
                case custom, system, detailDisclosure, infoLight, infoDark, contactAdd, close = 7, roundedRect
            }
            enum Role: Int { case normal, primary, cancel, destructive }

            convenience init(type: ButtonType, primaryAction: UIAction? = nil) {
                self.init(frame: .zero)
                _type = type
                _set("style", type == .roundedRect || type == .close ? ButtonType.system : type)
                if type == .close { setImage(UIImage(systemName: "xmark.circle.fill"), for: .normal) }
                _adopt(primaryAction)
            }
            convenience init(primaryAction: UIAction?) { self.init(type: .system, primaryAction: primaryAction) }
            convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
                self.init(frame: .zero)
                self.configuration = configuration
                _adopt(primaryAction)
            }
            static func systemButton(with image: UIImage, target: Any?, action: Selector?) -> UIButton {
                let button = UIButton(type: .system)
                button.setImage(image, for: .normal)
                if let action { button.addTarget(target, action: action, for: .touchUpInside) }
                return button
            }
            private func _adopt(_ action: UIAction?) {
                guard let action else { return }
                addAction(action, for: .primaryActionTriggered)
                if !action.title.isEmpty { setTitle(action.title, for: .normal) }
                if let image = action.image { setImage(image, for: .normal) }
            }

            private var _type: ButtonType = .custom
            var buttonType: ButtonType { _attribute("buttonType") == nil ? _type : .system }
            lazy var titleLabel: UILabel? = _part(UILabel(), "titleLabel.")
            lazy var imageView: UIImageView? = _part(UIImageView(), "imageView.")
            lazy var subtitleLabel: UILabel? = UILabel()
            var contentEdgeInsets: UIEdgeInsets = .zero
            var titleEdgeInsets: UIEdgeInsets = .zero
            var imageEdgeInsets: UIEdgeInsets = .zero
            var menu: UIMenu?
            var role: Role = .normal
            var adjustsImageWhenHighlighted: Bool = true
            var adjustsImageWhenDisabled: Bool = true
            var adjustsImageSizeForAccessibilityContentSizeCategory: Bool = false
            var showsTouchWhenHighlighted: Bool = false
            var changesSelectionAsPrimaryAction: Bool = false
            var isPointerInteractionEnabled: Bool = false
            var pointerStyleProvider: Any?
            var preferredMenuElementOrder: Any?
            var preferredBehavioralStyle: Any?

            func setTitle(_ title: String?, for state: State) { _set(state._name + "Title", title) }
            func setAttributedTitle(_ title: NSAttributedString?, for state: State) {
                if title != nil { _set(state._name + "Title", title) }
            }
            func setTitleColor(_ color: UIColor?, for state: State) { _set(state._name + "TitleColor", color) }
            func setTitleShadowColor(_ color: UIColor?, for state: State) {}
            func setImage(_ image: UIImage?, for state: State) { _set(state._name + "Image", image) }
            func setPreferredSymbolConfiguration(_ configuration: UIImage.SymbolConfiguration?, forImageIn state: State)
            {
                if let configuration, let image = _get(state._name + "Image") {
                    setImage(image.withConfiguration(configuration), for: state)
                }
            }
            func title(for state: State) -> String? {
                _string(state._name + "Title") ?? _string("normalTitle") ?? _string("title")
            }
            func attributedTitle(for state: State) -> NSAttributedString? {
                _get(state._name + "Title") as? NSAttributedString
            }
            func titleColor(for state: State) -> UIColor? {
                _get(state._name + "TitleColor") ?? _get("normalTitleColor")
            }
            func image(for state: State) -> UIImage? { _get(state._name + "Image") ?? _get("normalImage") }
            var currentTitle: String? { title(for: state) }
            var currentAttributedTitle: NSAttributedString? { attributedTitle(for: state) }
            var currentTitleColor: UIColor { titleColor(for: state) ?? tintColor }
            var currentImage: UIImage? { image(for: state) }

            override var _emptyText: String? {
                currentTitle == nil && currentImage == nil && subviews.isEmpty ? "title" : nil
            }
            func _showSample(_ sample: String) { setTitle(sample, for: .normal) }

            // Apps draw a plain image to give each state a colour.
            private var _backgrounds: [State: UIImage] = [:]
            func backgroundImage(for state: State) -> UIImage? { _backgrounds[state] }
            func setBackgroundImage(_ image: UIImage?, for state: State) {
                _backgrounds[state] = image
                _showBackground()
            }
            private func _showBackground() {
                guard !_backgrounds.isEmpty, let image = _backgrounds[state] ?? _backgrounds[.normal] else { return }
                _set("backgroundColor", _isKnown(image) ? image._fill ?? .systemGray4 : image)
            }

            private lazy var _configuration: Configuration? = Configuration(_savedIn: self)
            var configuration: Configuration? {
                get { _configuration }
                set {
                    let old = _configuration
                    _configuration = newValue
                    if _isKnown(newValue) { newValue?._apply(to: self, after: old) } else { _note(newValue) }
                }
            }
            var automaticallyUpdatesConfiguration: Bool = true
            var configurationUpdateHandler: ((UIButton) -> Void)? { didSet { _setNeedsUpdate() } }
            func setNeedsUpdateConfiguration() { _setNeedsUpdate() }
            func updateConfiguration() {}
            override func _stateDidChange() {
                _showBackground()
                _setNeedsUpdate()
            }
            override func _update() {
                super._update()
                if _configuration != nil { updateConfiguration() }
                configurationUpdateHandler?(self)
            }

            override func _press() {
                if changesSelectionAsPrimaryAction, menu == nil { isSelected.toggle() }
                if showsMenuAsPrimaryAction, let menu { return menu._open(from: self) }
                super._press()
            }
        }

        extension UIView {
            // A view whose properties are this one's with a prefix, as markup spells them.
            func _part<Part: UIView>(_ part: Part, _ prefix: String) -> Part {
                part._become(prefix, of: self)
                return part
            }
        }
        """
}
