import StoryboxBridge
import StoryboxEvaluator

/// UIKit's attributes of strings, and how a string with them is shown and measured.
enum UIKitText: BridgePart {
    static var globals: [NativeMember] { [keys, paragraphs, drawing].map { NativeMember($0) } }

    /// Each has the name of the attribute of `AttributedString` that means the same.
    private static var keys: String {
        let names = [
            "font", "foregroundColor", "backgroundColor", "paragraphStyle", "kern", "tracking", "baselineOffset",
            "link", "attachment", "shadow", "strokeColor", "strokeWidth", "ligature",
            "underlineStyle", "underlineColor", "strikethroughStyle", "strikethroughColor",
        ]
        let members = names.map { "static let \($0) = Self(\"\($0)\")\n" }
        return "extension NSAttributedString.Key {\n\(members.joined())}"
    }

    private static let paragraphs = """
        enum NSTextAlignment: Int { case left, center, right, justified, natural }

        enum NSLineBreakMode: Int {
            case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail, byTruncatingMiddle
        }

        struct NSUnderlineStyle: OptionSet {
            let rawValue: Int
            static let single = Self(rawValue: 1), thick = Self(rawValue: 2)
        }

        class NSParagraphStyle: NSObject {
            var alignment: NSTextAlignment = .natural
            var lineBreakMode: NSLineBreakMode = .byWordWrapping
            var lineSpacing: Double = 0
            var paragraphSpacing: Double = 0
            var paragraphSpacingBefore: Double = 0
            var lineHeightMultiple: Double = 0
            var minimumLineHeight: Double = 0
            var maximumLineHeight: Double = 0
            var headIndent: Double = 0
            var firstLineHeadIndent: Double = 0
            var hyphenationFactor: Double = 0
            static var `default`: NSParagraphStyle { NSParagraphStyle() }
            func mutableCopy() -> Any { NSMutableParagraphStyle() }
        }

        class NSMutableParagraphStyle: NSParagraphStyle {}

        class NSTextAttachment: NSObject {
            var image: UIImage?
            var bounds: CGRect = .zero
            var adjustsImageSizeForAccessibilityContentSizeCategory: Bool = false
            init(image: UIImage? = nil) { self.image = image }
        }

        extension NSAttributedString {
            convenience init(attachment: NSTextAttachment) {
                self.init(string: "\\u{FFFC}", attributes: [.attachment: attachment])
            }
        }
        """

    private static let drawing = """
        // Each paragraph is a view, since it has its own spacing and alignment.
        struct _Paragraphs: View {
            let string: NSAttributedString
            var font = UIFont.systemFont(ofSize: 12)
            var alignment = NSTextAlignment.natural
            var fillsWidth = true

            var body: some View {
                let paragraphs = paragraphs
                VStack(alignment: .leading, spacing: 0) {
                    ForEach(paragraphs.indices) { view(of: paragraphs[$0], isLast: $0 == paragraphs.count - 1) }
                }
                .font(Font(font)).textCase(nil)
            }

            private var paragraphs: [[NSAttributedString._Run]] {
                var paragraphs: [[NSAttributedString._Run]] = [[]]
                for run in string._runs {
                    for (index, part) in run.text.components(separatedBy: "\\n").enumerated() {
                        if index > 0 { paragraphs.append([]) }
                        // An empty paragraph has the attributes of the line break that ends it.
                        paragraphs[paragraphs.count - 1].removeAll { $0.text.isEmpty }
                        paragraphs[paragraphs.count - 1].append(.init(text: part, attributes: run.attributes))
                    }
                }
                return paragraphs
            }

            private func view(of runs: [NSAttributedString._Run], isLast: Bool) -> some View {
                let style = runs.first?.attributes[.paragraphStyle] as? NSParagraphStyle
                let side = style?.alignment ?? alignment
                let parts = runs.map {
                    Text($0.text.isEmpty && runs.count == 1 ? " " : $0.text, styledAs: $0.container)
                }
                let spacing = style?.lineSpacing ?? 0
                return parts.dropFirst().reduce(parts.first ?? Text(verbatim: " "), +).lineSpacing(spacing)
                    .multilineTextAlignment(side == .center ? .center : side == .right ? .trailing : .leading)
                    .frame(
                        maxWidth: fillsWidth ? .infinity : nil,
                        alignment: side == .center ? .center : side == .right ? .trailing : .leading
                    )
                    .padding(.bottom, isLast ? 0 : spacing + (style?.paragraphSpacing ?? 0))
            }
        }

        extension NSAttributedString {
            var _hasParagraphLayout: Bool {
                guard _isKnown(string), string.contains("\\n") else { return false }
                let styles = _runs.compactMap { $0.attributes[.paragraphStyle] as? NSParagraphStyle }.filter {
                    _isKnown($0)
                }
                return styles.contains {
                    _isKnown($0.paragraphSpacing) && ($0.paragraphSpacing > 0 || $0.alignment != styles[0].alignment)
                }
            }
            func size() -> CGSize { boundingRect(with: CGSize(width: Double.infinity, height: .infinity)).size }
            func boundingRect(with size: CGSize, options: @autoclosure () -> Any = 0, context: Any? = nil) -> CGRect {
                let text = _Paragraphs(string: self, fillsWidth: false)
                return CGRect(
                    origin: .zero, size: text.measuredSize(in: ProposedViewSize(width: size.width, height: nil)))
            }
        }

        extension StringProtocol {
            func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
                NSAttributedString(string: String(self), attributes: attributes).size()
            }
            func boundingRect(
                with size: CGSize, options: @autoclosure () -> Any = 0,
                attributes: [NSAttributedString.Key: Any]? = nil, context: Any?
            ) -> CGRect {
                NSAttributedString(string: String(self), attributes: attributes).boundingRect(with: size)
            }
        }

        extension NSString {
            func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
                description.size(withAttributes: attributes)
            }
            func boundingRect(
                with size: CGSize, options: @autoclosure () -> Any = 0,
                attributes: [NSAttributedString.Key: Any]? = nil, context: Any?
            ) -> CGRect {
                NSAttributedString(string: description, attributes: attributes).boundingRect(with: size)
            }
        }
        """
}
