/// The cells, headers and footers of tables and collections.
enum UIKitCells: SourcePart {
    static var sources: [String] { [table, collection] }

    private static let table = """
        class UITableViewCell: UIView, _Configurable {
            enum CellStyle: Int { case `default`, value1, value2, subtitle }
            enum AccessoryType: Int { case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton }
            enum SelectionStyle: Int { case none, blue, gray, `default` }
            enum EditingStyle: Int { case none, delete, insert }

            init(style: CellStyle, reuseIdentifier: String?) {
                super.init(frame: CGRect(x: 0, y: 0, width: 320, height: 44))
                self.reuseIdentifier = reuseIdentifier
                _style = style
                _set("style", style)
                _showItems()
            }
            convenience init(frame: CGRect) { self.init(style: .default, reuseIdentifier: nil) }

            private var _style: CellStyle = .default
            override var backgroundColor: UIColor? {
                get { super.backgroundColor ?? .systemBackground }
                set { super.backgroundColor = newValue ?? .clear }
            }
            var reuseIdentifier: String?
            var accessoryType: AccessoryType = .none
            var selectionStyle: SelectionStyle = .default
            lazy var contentView: UIView =
                _items.first { $0._slot == "contentView" }
                ?? {
                    let content = UIView(frame: bounds)
                    content._place(in: "contentView")
                    return content
                }()
            var accessoryView: UIView? { didSet { _showItems() } }
            var backgroundView: UIView? { didSet { _showItems() } }
            var selectedBackgroundView: UIView? { didSet { _showItems() } }
            private func _showItems() {
                backgroundView?._place(in: "backgroundView")
                selectedBackgroundView?._place(in: "selectedBackgroundView")
                _items = [
                    backgroundView, selectedBackgroundView, contentView, accessoryView?._placed(in: "accessoryView"),
                ].compactMap { $0 }
            }

            private var _parts: [UIView] = []
            private func _standard<Part: UIView>(_ part: Part, _ name: String) -> Part {
                _parts.append(part)
                return _part(part, name + ".")
            }
            lazy var textLabel: UILabel? = _standard(UILabel(), "textLabel")
            lazy var detailTextLabel: UILabel? =
                _style == .default && !_isSaved ? nil : _standard(UILabel(), "detailTextLabel")
            lazy var imageView: UIImageView? = _standard(UIImageView(), "imageView")
            // Code that restyles every subview must reach the standard labels too.
            override var subviews: [UIView] {
                super.subviews + (_get("textLabel.text") == nil || textLabel == nil ? [] : _parts)
            }

            var isSelected: Bool = false
            var isHighlighted: Bool = false
            var isEditing: Bool = false
            func setSelected(_ isSelected: Bool, animated: Bool) { self.isSelected = isSelected }
            func setHighlighted(_ isHighlighted: Bool, animated: Bool) { self.isHighlighted = isHighlighted }
            func setEditing(_ isEditing: Bool, animated: Bool) { self.isEditing = isEditing }
            func prepareForReuse() {}
            var separatorInset: UIEdgeInsets = UIEdgeInsets(left: 16)
            var indentationLevel: Int = 0 { didSet { _reportUndrawn("indentationLevel", if: indentationLevel > 0) } }
            var indentationWidth: Double = 10
            var editingAccessoryType: AccessoryType = .none
            var editingAccessoryView: UIView?
            var multipleSelectionBackgroundView: UIView?
            var showsReorderControl: Bool = false
            var shouldIndentWhileEditing: Bool = true
            var focusStyle: Any?

            func defaultContentConfiguration() -> UIListContentConfiguration { .cell() }
            func _showStandard(_ content: UIListContentConfiguration) -> Bool {
                if content.secondaryText != nil {
                    _set("style", content.prefersSideBySideTextAndSecondaryText ? CellStyle.value1 : CellStyle.subtitle)
                }
                _style = .subtitle
                content._apply(title: textLabel, detail: detailTextLabel, image: imageView)
                return true
            }

            var _select: (() -> Void)?
            override func _press() {
                _select?()
                super._press()
            }
            override var _emptyText: String? {
                subviews.count == 1 && contentView.subviews.isEmpty && _get("textLabel.text") == nil ? "text" : nil
            }
            func _showSample(_ sample: String) { textLabel?.text = sample }
            override func _takeStorySize() {
                frame.size.width = UIScreen.main.width
                if _namesEmptyViews {
                    _ = _fittingSize(width: nil)
                    _showNames()
                }
                _place(in: nil, height: _ownHeight(atWidth: frame.width))
            }
            override func _update() {
                super._update()
                _updateConfiguration()
            }
        }

        class UITableViewHeaderFooterView: UIView, _Configurable {
            init(reuseIdentifier: String?) {
                super.init(frame: .zero)
                self.reuseIdentifier = reuseIdentifier
            }
            convenience init(frame: CGRect) { self.init(reuseIdentifier: nil) }

            var reuseIdentifier: String?
            lazy var contentView: UIView = {
                let content = UIView()
                content.layoutMargins = UIEdgeInsets(
                    top: 8, left: Self._systemMargin, bottom: 8, right: Self._systemMargin)
                content._fill(self)
                return content
            }()
            var backgroundView: UIView? { didSet { backgroundView?._fill(self) } }
            lazy var textLabel: UILabel? = {
                let label = UILabel()
                label.font = .preferredFont(forTextStyle: .footnote)
                label.textColor = .secondaryLabel
                label.numberOfLines = 0
                label._pin(to: contentView.layoutMarginsGuide, in: contentView, firmly: false)
                return label
            }()
            var detailTextLabel: UILabel? { nil }
            func defaultContentConfiguration() -> UIListContentConfiguration { .groupedHeader() }
            func prepareForReuse() {}
        }
        """

    private static let collection = #"""
        class UICollectionReusableView: UIView {
            var reuseIdentifier: String?
            func prepareForReuse() {}
            func apply(_ attributes: UICollectionViewLayoutAttributes) {}
            func preferredLayoutAttributesFitting(_ attributes: UICollectionViewLayoutAttributes)
                -> UICollectionViewLayoutAttributes
            { attributes }
        }

        class UICollectionViewCell: UICollectionReusableView, _Configurable {
            lazy var contentView: UIView = _madeContentView()
            var backgroundView: UIView? { didSet { backgroundView?._fill(self) } }
            var selectedBackgroundView: UIView?
            var isSelected: Bool = false { didSet { _setNeedsUpdate() } }
            var isHighlighted: Bool = false

            var _select: (() -> Void)?
            override func _press() {
                _select?()
                super._press()
            }
            override func _update() {
                super._update()
                _updateConfiguration()
            }
        }

        struct UICellAccessory {
            var _view: UIView?
            var _isLast = false

            private static func symbol(_ name: String, in color: UIColor?) -> Self {
                let image = UIImageView(image: UIImage(systemName: name))
                image.tintColor = color
                return Self(_view: image, _isLast: name == "chevron.forward")
            }
            static func disclosureIndicator(displayed: @autoclosure () -> Any = 0, options: @autoclosure () -> Any = 0)
                -> Self
            {
                symbol("chevron.forward", in: .tertiaryLabel)
            }
            static func outlineDisclosure(displayed: @autoclosure () -> Any = 0, options: @autoclosure () -> Any = 0)
                -> Self
            { symbol("chevron.forward", in: nil) }
            static func checkmark(displayed: @autoclosure () -> Any = 0, options: @autoclosure () -> Any = 0) -> Self {
                symbol("checkmark", in: nil)
            }
            static func customView(configuration: CustomViewConfiguration) -> Self {
                Self(_view: configuration.customView)
            }
            static func label(text: String) -> Self {
                let label = UILabel()
                label.text = text
                label.textColor = .secondaryLabel
                return Self(_view: label)
            }
            struct CustomViewConfiguration {
                let customView: UIView
                init(customView: UIView, placement: @autoclosure () -> Any) { self.customView = customView }
            }
        }

        class UICollectionViewListCell: UICollectionViewCell {
            private let _accessories: UIStackView = UIStackView()
            var indentationLevel: Int = 0
            lazy var separatorLayoutGuide: UILayoutGuide = contentView.layoutMarginsGuide
            var accessories: [UICellAccessory] = [] {
                didSet {
                    for view in _accessories.arrangedSubviews { view.removeFromSuperview() }
                    let ordered = accessories.filter { !$0._isLast } + accessories.filter(\._isLast)
                    for view in ordered.compactMap(\._view) { _accessories.addArrangedSubview(view) }
                    guard _accessories.superview == nil else { return }
                    _accessories.spacing = 8
                    _accessories.translatesAutoresizingMaskIntoConstraints = false
                    addSubview(_accessories)
                    _accessories.trailingAnchor.constraint(equalTo: trailingAnchor, constant: -Self._systemMargin)
                        .isActive = true
                    _accessories.centerYAnchor.constraint(equalTo: centerYAnchor).isActive = true
                }
            }
            func defaultContentConfiguration() -> UIListContentConfiguration { .cell() }
        }
        """#
}
