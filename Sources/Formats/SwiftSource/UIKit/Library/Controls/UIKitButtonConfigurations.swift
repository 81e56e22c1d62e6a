/// `UIButton.Configuration`, and the background that it shares with cells.
enum UIKitButtonConfigurations: SourcePart {
    static var sources: [String] { [button, shared] }

    private static let button = #"""
        extension UIButton {
            struct Configuration {
                enum Size { case mini, small, medium, large }
                enum CornerStyle { case fixed, dynamic, small, medium, large, capsule }
                enum TitleAlignment { case automatic, leading, center, trailing }
                enum Indicator { case automatic, none, popup }

                let _preset: String
                var title: String? { didSet { _styledTitle = nil } }
                var subtitle: String?
                var image: UIImage?
                var baseForegroundColor: UIColor?
                var baseBackgroundColor: UIColor?
                var background = UIBackgroundConfiguration()
                var buttonSize = Size.medium
                var cornerStyle = CornerStyle.dynamic
                var imagePlacement = NSDirectionalRectEdge.leading
                var imagePadding = 0.0
                var titlePadding = 0.0
                var titleAlignment = TitleAlignment.automatic
                var titleLineBreakMode = NSLineBreakMode.byWordWrapping
                var indicator = Indicator.automatic
                var showsActivityIndicator = false
                var automaticallyUpdateForSelection = true
                var preferredSymbolConfigurationForImage: UIImage.SymbolConfiguration?
                var titleTextAttributesTransformer: UIConfigurationTextAttributesTransformer?
                var subtitleTextAttributesTransformer: UIConfigurationTextAttributesTransformer?
                var imageColorTransformer: UIConfigurationColorTransformer?
                var activityIndicatorColorTransformer: UIConfigurationColorTransformer?
                var _styledTitle: AttributedString?
                var _insets: NSDirectionalEdgeInsets?

                static func plain() -> Self { Self(_preset: "plain") }
                static func gray() -> Self { Self(_preset: "gray") }
                static func tinted() -> Self { Self(_preset: "tinted") }
                static func filled() -> Self { Self(_preset: "filled") }
                static func borderless() -> Self { Self(_preset: "borderless") }
                static func bordered() -> Self { Self(_preset: "bordered") }
                static func borderedTinted() -> Self { Self(_preset: "borderedTinted") }
                static func borderedProminent() -> Self { Self(_preset: "borderedProminent") }

                var attributedTitle: AttributedString? {
                    get { _styledTitle ?? title.map { AttributedString($0) } }
                    set {
                        title = newValue.map { String($0.characters) }
                        _styledTitle = newValue
                    }
                }
                var attributedSubtitle: AttributedString? {
                    get { subtitle.map { AttributedString($0) } }
                    set { subtitle = newValue.map { String($0.characters) } }
                }
                var contentInsets: NSDirectionalEdgeInsets {
                    get { _insets ?? NSDirectionalEdgeInsets(top: 7, leading: 12, bottom: 7, trailing: 12) }
                    set { _insets = newValue }
                }
                mutating func setDefaultContentInsets() { _insets = nil }
                func updated(for button: UIButton) -> Self { self }

                // What it leaves nil stays as the button has it, unless the earlier configuration had set that.
                func _apply(to button: UIButton, after old: Self?) {
                    func set(_ name: String, _ read: (Self) -> Any?) {
                        let value = read(self)
                        if !_isKnown(value) || value != nil || old.flatMap(read) != nil { button._set(name, value) }
                    }
                    button._set("configuration", _preset)
                    set("normalTitle") { $0._styledTitle.map { NSAttributedString($0) } ?? $0.title }
                    set("normalImage") { own in
                        own.preferredSymbolConfigurationForImage.flatMap { own.image?.withConfiguration($0) }
                            ?? own.image
                    }
                    set("configuration.subtitle") { $0.subtitle }
                    set("configuration.baseForegroundColor") { $0.baseForegroundColor }
                    set("configuration.baseBackgroundColor") { $0.baseBackgroundColor }
                    set("configuration.contentInsets") { $0._insets }
                    button._set("configuration.buttonSize", buttonSize)
                    button._set("configuration.cornerStyle", cornerStyle)
                    button._set("configuration.imagePlacement", imagePlacement)
                    button._set("configuration.imagePadding", imagePadding)
                    button._set("configuration.showsActivityIndicator", showsActivityIndicator)
                    background._apply(to: button, withCorners: cornerStyle == .fixed || cornerStyle == .dynamic)
                    guard let attributes = titleTextAttributesTransformer?(AttributeContainer()) else { return }
                    if let font = attributes.font { button._set("font", font) }
                    if let color = attributes.foregroundColor { button._set("normalTitleColor", color) }
                }
            }
        }

        extension UIButton.Configuration {
            init?(_savedIn button: UIButton) {
                guard button._isSaved, let preset: String = button._get("configuration") else { return nil }
                self.init(_preset: preset, title: button._get("title"), image: button._get("image"))
                buttonSize =
                    [Size.mini, .small, .large].first { "\($0)" == button._get("configuration.buttonSize") } ?? .medium
                cornerStyle =
                    [CornerStyle.fixed, .small, .medium, .large, .capsule].first {
                        "\($0)" == button._get("configuration.cornerStyle")
                    } ?? .dynamic
                imagePlacement =
                    [NSDirectionalRectEdge.top, .bottom, .trailing].first {
                        "\($0)" == button._get("configuration.imagePlacement")
                    } ?? .leading
                imagePadding = button._get("configuration.imagePadding") ?? 0
            }
        }
        """#

    private static let shared = """
        struct UIConfigurationTextAttributesTransformer {
            let transform: (AttributeContainer) -> AttributeContainer
            init(_ transform: @escaping (AttributeContainer) -> AttributeContainer) { self.transform = transform }
            func callAsFunction(_ attributes: AttributeContainer) -> AttributeContainer { transform(attributes) }
        }

        struct UIConfigurationColorTransformer {
            let transform: (UIColor) -> UIColor
            init(_ transform: @escaping (UIColor) -> UIColor) { self.transform = transform }
            func callAsFunction(_ color: UIColor) -> UIColor { transform(color) }
        }

        extension AttributeContainer {
            init(_ attributes: [NSAttributedString.Key: Any]) {
                self = NSAttributedString._Run(text: "", attributes: attributes).container
            }
        }

        struct UIBackgroundConfiguration {
            var backgroundColor: UIColor?
            var backgroundColorTransformer: UIConfigurationColorTransformer?
            var visualEffect: UIVisualEffect? { didSet { backgroundColor = visualEffect?._veil ?? backgroundColor } }
            var customView: UIView?
            var strokeColor: UIColor?
            var strokeWidth = 0.0
            var strokeOutset = 0.0
            var cornerRadius = 0.0
            var backgroundInsets = NSDirectionalEdgeInsets()

            static func clear() -> Self { Self(backgroundColor: .clear) }
            static func listCell() -> Self { listPlainCell() }
            static func listPlainCell() -> Self { Self(backgroundColor: .systemBackground) }
            static func listGroupedCell() -> Self { Self(backgroundColor: .secondarySystemGroupedBackground) }
            static func listPlainHeaderFooter() -> Self { Self() }
            static func listGroupedHeaderFooter() -> Self { Self() }
            func updated(for state: Any) -> Self { self }

            func _apply(to view: UIView, withCorners: Bool = true) {
                if let color = backgroundColorTransformer?(backgroundColor ?? .clear) ?? backgroundColor {
                    view._set("backgroundColor", color)
                }
                if withCorners, !_isKnown(cornerRadius) || cornerRadius > 0 {
                    view._set("layer.cornerRadius", cornerRadius)
                }
                view._reportUndrawn("background.customView", if: customView != nil)
                guard let strokeColor else { return }
                view._set("layer.borderColor", strokeColor)
                view._set("layer.borderWidth", strokeWidth)
            }
        }
        """
}
