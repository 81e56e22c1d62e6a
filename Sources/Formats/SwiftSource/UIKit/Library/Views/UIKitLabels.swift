/// Labels, image views and indicators.
enum UIKitLabels: SourcePart {
    static var sources: [String] { [source] }

    private static let source = """
        enum UIBaselineAdjustment: Int { case alignBaselines, alignCenters, none }

        // A text is one property, with attributes or without.
        protocol _Lettered: _Shown {}

        extension _Lettered {
            func _string(_ name: String) -> String? {
                let text = _get(name)
                return _isKnown(text) ? (text as? NSAttributedString)?.string ?? text : text
            }
            func _attributedString(_ name: String) -> NSAttributedString? {
                let text = _get(name)
                return _isKnown(text)
                    ? text as? NSAttributedString ?? text.map { NSAttributedString(string: $0) } : text
            }
        }

        extension UIView {
            // One text has one paragraph style, so paragraphs that are spaced or aligned apart are a view each.
            func _setText(_ text: Any?) {
                _set("text", text)
                if _isKnown(text), (text as? NSAttributedString)?._hasParagraphLayout == true {
                    _content = _OwnParagraphs(view: self)
                } else if _content != nil {
                    _content = nil
                }
            }
        }

        struct _OwnParagraphs: View {
            let view: UIView
            var body: some View {
                let text = view as? UITextView
                let inset = text?.textContainerInset ?? .zero
                let padding = text?.textContainer.lineFragmentPadding ?? 0
                _Paragraphs(
                    string: view.attributedText, font: view.font ?? .systemFont(ofSize: 12),
                    alignment: view.textAlignment
                )
                .foregroundColor(Color(view.textColor ?? UIColor.label))
                .padding(
                    EdgeInsets(
                        top: inset.top, leading: inset.left + padding, bottom: inset.bottom,
                        trailing: inset.right + padding))
            }
        }

        class UILabel: UIView, _Lettered {
            var text: String? {
                get { _string("text") }
                set { _setText(newValue) }
            }
            var attributedText: NSAttributedString? {
                get { _attributedString("text") }
                set { _setText(newValue) }
            }
            var font: UIFont! = .systemFont(ofSize: 17)
            var textColor: UIColor! = .label
            var textAlignment: NSTextAlignment = .natural
            var numberOfLines: Int = 1
            var lineBreakMode: NSLineBreakMode = .byTruncatingTail
            var adjustsFontSizeToFitWidth: Bool = false
            var minimumScaleFactor: Double = 0
            var preferredMaxLayoutWidth: Double = 0
            var isEnabled: Bool = true

            var adjustsFontForContentSizeCategory: Bool = false
            var allowsDefaultTighteningForTruncation: Bool = false
            var baselineAdjustment: UIBaselineAdjustment = .alignBaselines
            var lineBreakStrategy: Any?
            var isHighlighted: Bool = false
            var highlightedTextColor: UIColor?
            var shadowColor: UIColor?
            var shadowOffset: CGSize = .zero

            // Text that wraps is as high as it is at the width that layout has given it.
            override var intrinsicContentSize: CGSize {
                var size = _contentSize(within: nil) ?? .zero
                if numberOfLines != 1, bounds.width > 0 {
                    size.height = _contentSize(within: bounds.width)?.height ?? 0
                }
                return size
            }
            override var _emptyText: String? { text?.isEmpty ?? true ? "text" : nil }
            func _showSample(_ sample: String) { text = sample }
            func drawText(in rect: CGRect) {}
            func textRect(forBounds bounds: CGRect, limitedToNumberOfLines lines: Int) -> CGRect {
                CGRect(origin: bounds.origin, size: _contentSize(within: bounds.width) ?? .zero)
            }
        }

        class UIImageView: UIView {
            init(image: UIImage?, highlightedImage: UIImage? = nil) {
                super.init(frame: CGRect(origin: .zero, size: _isKnown(image) ? image?.size ?? .zero : .zero))
                self.image = image
                _tint()
            }

            var image: UIImage? { didSet { _tint() } }
            var preferredSymbolConfiguration: UIImage.SymbolConfiguration? {
                didSet { if let font = preferredSymbolConfiguration?._font { _set("symbolFont", font) } }
            }
            private func _tint() {
                guard _isKnown(image), let color = image?._tint ?? image?._fill ?? image?.symbolConfiguration?._color
                else { return }
                _set("tintColor", color)
            }

            var highlightedImage: UIImage?
            var isHighlighted: Bool = false
            var adjustsImageSizeForAccessibilityContentSizeCategory: Bool = false
            var animationImages: [UIImage]?
            var animationDuration: Double = 0
            var animationRepeatCount: Int = 0
            func startAnimating() {}
            func stopAnimating() {}
        }

        class UIActivityIndicatorView: UIView {
            enum Style: Int { case whiteLarge, white, gray, medium = 100, large }

            init(style: Style) {
                super.init(frame: CGRect(x: 0, y: 0, width: 20, height: 20))
                self.style = style
            }
            var style: Style = .medium
            var color: UIColor!
            var hidesWhenStopped: Bool = true
            var isAnimating: Bool = false
            func startAnimating() { isAnimating = true }
            func stopAnimating() { isAnimating = false }
            override var _usualHugging: UILayoutPriority { .defaultHigh }
        }

        class UIProgressView: UIView {
            enum Style: Int { case `default`, bar }

            convenience init(progressViewStyle: Style) { self.init(frame: .zero) }
            var progressViewStyle: Style = .default
            var progress: Float = 0
            var progressTintColor: UIColor?
            var trackTintColor: UIColor?
            func setProgress(_ progress: Float, animated: Bool) { self.progress = progress }
        }
        """
}
