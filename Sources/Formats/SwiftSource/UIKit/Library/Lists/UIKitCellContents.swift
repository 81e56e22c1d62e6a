/// The configurations that fill a cell: a list's standard content, SwiftUI, or an app's own view.
enum UIKitCellContents: SourcePart {
    static var sources: [String] { [source] }

    private static let source = """
        protocol UIContentConfiguration {}
        protocol UIContentView: NSObjectProtocol {}
        protocol UIConfigurationState {}

        struct UICellConfigurationState: UIConfigurationState {
            var isSelected = false
            var isHighlighted = false
            var isEditing = false
            var isDisabled = false
            var isFocused = false
            var isSwiped = false
            var isExpanded = false
            var traitCollection = UITraitCollection.current
        }

        protocol _Configurable {}

        extension UIView {
            private var _configuredContent: UIView?
            var backgroundConfiguration: UIBackgroundConfiguration? {
                didSet { if self is _Configurable { backgroundConfiguration?._apply(to: self) } }
            }
            var contentConfiguration: (any UIContentConfiguration)? {
                didSet { if self is _Configurable { _showContent() } }
            }

            private func _showContent() {
                _configuredContent?.removeFromSuperview()
                guard _isKnown(contentConfiguration) else { return _note(contentConfiguration) }
                guard let contentConfiguration else { return }
                if let list = contentConfiguration as? UIListContentConfiguration, self is UITableViewCell,
                    self._showStandard(list)
                {
                    return
                }
                let content: UIView = contentConfiguration.makeContentView()
                _configuredContent = content
                content._pin(to: self.contentView, in: self.contentView)
            }

            // Unless it is firm, it gives way to the size of the view around it.
            func _pin(to guide: Any, in view: UIView, firmly isFirm: Bool = true) {
                translatesAutoresizingMaskIntoConstraints = false
                view.addSubview(self)
                let bottom = bottomAnchor.constraint(equalTo: guide.bottomAnchor)
                bottom.priority = isFirm ? .required - 1 : .defaultLow
                NSLayoutConstraint.activate([
                    topAnchor.constraint(equalTo: guide.topAnchor),
                    leadingAnchor.constraint(equalTo: guide.leadingAnchor),
                    trailingAnchor.constraint(equalTo: guide.trailingAnchor), bottom,
                ])
            }
        }

        extension UITableViewCell {
            var configurationUpdateHandler: ((UITableViewCell, UICellConfigurationState) -> Void)? {
                didSet { _setNeedsUpdate() }
            }
        }
        extension UICollectionViewCell {
            var configurationUpdateHandler: ((UICollectionViewCell, UICellConfigurationState) -> Void)? {
                didSet { _setNeedsUpdate() }
            }
        }

        extension _Configurable {
            var configurationState: UICellConfigurationState { UICellConfigurationState(isSelected: self.isSelected) }
            func defaultBackgroundConfiguration() -> UIBackgroundConfiguration { UIBackgroundConfiguration() }
            func setNeedsUpdateConfiguration() { self._setNeedsUpdate() }
            func updateConfiguration(using state: UICellConfigurationState) {}
            func _updateConfiguration() {
                updateConfiguration(using: configurationState)
                self.configurationUpdateHandler?(self, configurationState)
            }
        }

        struct UIListContentConfiguration: UIContentConfiguration {
            struct TextProperties {
                enum Alignment { case natural, center, justified }
                var font: UIFont
                var color: UIColor
                var numberOfLines = 0
                var alignment = Alignment.natural
                var lineBreakMode = NSLineBreakMode.byTruncatingTail
                var adjustsFontSizeToFitWidth = false

                func _apply(to label: UILabel?, text: Any?) {
                    label?._set("text", text)
                    label?.font = font
                    label?.textColor = color
                    label?.numberOfLines = numberOfLines
                    if alignment == .center { label?.textAlignment = .center }
                }
            }
            struct ImageProperties {
                var tintColor: UIColor?
                var cornerRadius = 0.0
                var maximumSize = CGSize.zero
                var reservedLayoutSize = CGSize.zero
                var preferredSymbolConfiguration: UIImage.SymbolConfiguration?
            }

            var text: String?
            var attributedText: NSAttributedString?
            var secondaryText: String?
            var secondaryAttributedText: NSAttributedString? { didSet { secondaryText = secondaryAttributedText?.string } }
            var image: UIImage?
            var textProperties = TextProperties(font: .preferredFont(forTextStyle: .body), color: .label)
            var secondaryTextProperties = TextProperties(
                font: .preferredFont(forTextStyle: .subheadline), color: .secondaryLabel)
            var imageProperties = ImageProperties()
            var prefersSideBySideTextAndSecondaryText = false
            var imageToTextPadding = 15.0
            var textToSecondaryTextVerticalPadding = 3.0
            var directionalLayoutMargins = NSDirectionalEdgeInsets(top: 11, leading: 16, bottom: 11, trailing: 16)

            static func cell() -> Self { Self() }
            static func subtitleCell() -> Self { Self() }
            static func sidebarCell() -> Self { Self() }
            static func valueCell() -> Self {
                Self(
                    secondaryTextProperties: TextProperties(
                        font: .preferredFont(forTextStyle: .body), color: .secondaryLabel),
                    prefersSideBySideTextAndSecondaryText: true)
            }
            static func groupedHeader() -> Self {
                Self(
                    textProperties: TextProperties(
                        font: .preferredFont(forTextStyle: .footnote), color: .secondaryLabel))
            }
            static func groupedFooter() -> Self { groupedHeader() }
            static func plainHeader() -> Self { groupedHeader() }
            func updated(for state: Any) -> Self { self }

            func _apply(title: UILabel?, detail: UILabel?, image imageView: UIImageView?) {
                textProperties._apply(to: title, text: attributedText ?? text)
                secondaryTextProperties._apply(to: detail, text: secondaryAttributedText ?? secondaryText)
                imageView?.image = image
                if let tint = imageProperties.tintColor { imageView?.tintColor = tint }
            }
            func makeContentView() -> UIView {
                let title = UILabel()
                let detail = UILabel()
                let icon = UIImageView()
                _apply(title: title, detail: detail, image: icon)
                detail.isHidden = secondaryText == nil
                icon.isHidden = image == nil
                icon.setContentHuggingPriority(.required, for: .horizontal)
                let labels = UIStackView(arrangedSubviews: [title, detail])
                labels.axis = prefersSideBySideTextAndSecondaryText ? .horizontal : .vertical
                labels.spacing = textToSecondaryTextVerticalPadding
                let row = UIStackView(arrangedSubviews: [icon, labels])
                row.alignment = .center
                row.spacing = imageToTextPadding
                row.isLayoutMarginsRelativeArrangement = true
                row.directionalLayoutMargins = directionalLayoutMargins
                return row
            }
        }

        struct UIContentUnavailableConfiguration: UIContentConfiguration {
            var text: String?
            var secondaryText: String?
            var image: UIImage?
            static func empty() -> Self { Self() }
            static func loading() -> Self { Self(text: "Loading…") }
            static func search() -> Self { Self(text: "No Results", image: UIImage(systemName: "magnifyingglass")) }
            func makeContentView() -> UIView {
                _Hosting(
                    ContentUnavailableView {
                        Label {
                            Text(verbatim: text ?? "")
                        } icon: {
                            image?.picture
                        }
                    } description: {
                        Text(verbatim: secondaryText ?? "")
                    })
            }
        }

        struct UIHostingConfiguration<Content, Background>: UIContentConfiguration {
            private let content: Any
            private var insets = EdgeInsets(top: 11, leading: 16, bottom: 11, trailing: 16)

            init(@ViewBuilder content: () -> Content) { self.content = content() }
            func margins(_ edges: Edge.Set = .all, _ length: Double) -> Self {
                var changed = self
                if edges.contains(.top) { changed.insets.top = length }
                if edges.contains(.leading) { changed.insets.leading = length }
                if edges.contains(.bottom) { changed.insets.bottom = length }
                if edges.contains(.trailing) { changed.insets.trailing = length }
                return changed
            }
            func makeContentView() -> UIView {
                _Hosting(HStack { content }.frame(maxWidth: .infinity, alignment: .leading).padding(insets))
            }
        }
        """
}
