import StoryboxEvaluator

/// `UIViewRepresentable`, and the classes that are drawn when one makes them. One that makes any other is a stand-in.
enum Representables: BridgePart {
    static var globals: [NativeMember] { [protocols, hosting, views].map { NativeMember($0) } }

    private static let protocols = """
        protocol UIViewControllerRepresentable: View {}
        protocol UIViewRepresentable: View { typealias Context = UIViewRepresentableContext }

        struct UIViewRepresentableContext<Representable> {
            let coordinator: Any
            let environment: EnvironmentValues
        }

        extension UIViewRepresentable {
            func makeCoordinator() {}
            func sizeThatFits(_ proposal: ProposedViewSize, uiView: Any, context: Any) -> CGSize? { nil }
            var _hosted: some View { _HostedView(representable: self) }
        }
        """

    private static let hosting = """
        struct _HostedView: View {
            private final class Made {
                var coordinator: Any?
                var view: _DrawnView?
            }

            let representable: Any
            @State private var made = Made()
            @Environment(\\.self) private var environment

            var body: some View {
                let coordinator = made.coordinator ?? representable.makeCoordinator()
                let context = UIViewRepresentableContext(coordinator: coordinator, environment: environment)
                let view = made.view ?? representable.makeUIView(context: context)
                made.coordinator = coordinator
                made.view = view
                representable.updateUIView(view, context: context)
                return view._content.background(view.backgroundColor?.paint ?? .clear, in: .rect)
                    .opacity(view.isHidden ? 0 : view.alpha)
                    .arranged { proposal, _ in
                        representable.sizeThatFits(proposal, uiView: view, context: context) ?? view._size(in: proposal)
                    } place: { bounds, _, subviews in
                        subviews[0].place(at: bounds.origin, proposal: ProposedViewSize(bounds.size))
                    }
            }
        }

        struct UILayoutPriority: Hashable, RawRepresentable {
            let rawValue: Float
            init(rawValue: Float) { self.rawValue = rawValue }
            init(_ rawValue: Float) { self.rawValue = rawValue }
            static let required = Self(1000), defaultHigh = Self(750), defaultLow = Self(250), fittingSizeLevel = Self(50)
        }

        struct UIEdgeInsets: Equatable {
            var top = 0.0, left = 0.0, bottom = 0.0, right = 0.0
            static let zero = UIEdgeInsets()
        }

        class _DrawnView: NSObject {
            var backgroundColor: UIColor?
            var alpha = 1.0
            var isHidden = false
            var isUserInteractionEnabled = true
            var translatesAutoresizingMaskIntoConstraints = true
            private var huggingAxes: Set<Axis> = []
            private var yieldingAxes: Set<Axis> = []

            init(frame: CGRect = .zero) {}
            var _hasIntrinsicSize: Bool { true }
            func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: Axis) {
                if priority.rawValue >= 750 { huggingAxes.insert(axis) } else { huggingAxes.remove(axis) }
            }
            func setContentCompressionResistancePriority(_ priority: UILayoutPriority, for axis: Axis) {
                if priority.rawValue < 750 { yieldingAxes.insert(axis) } else { yieldingAxes.remove(axis) }
            }

            // As in SwiftUI, a view takes what it is offered unless a high priority holds it to its own size.
            func _size(in proposal: ProposedViewSize) -> CGSize {
                guard _hasIntrinsicSize else { return proposal.replacingUnspecifiedDimensions() }
                func length(_ offered: Double?, _ own: Double, _ axis: Axis) -> Double {
                    guard let offered else { return own }
                    return (offered > own ? huggingAxes.contains(axis) : !yieldingAxes.contains(axis)) ? own : offered
                }
                let width = length(proposal.width, intrinsicContentSize.width, .horizontal)
                let height = sizeThatFits(CGSize(width: width, height: .infinity)).height
                return CGSize(width: width, height: length(proposal.height, height, .vertical))
            }
            var intrinsicContentSize: CGSize { _content.measuredSize(in: .unspecified) }
            func sizeThatFits(_ size: CGSize) -> CGSize {
                _content.measuredSize(in: ProposedViewSize(width: min(size.width, intrinsicContentSize.width), height: nil))
            }
        }
        """

    private static let views = """
        class _DrawnText: _DrawnView {
            var attributedText: NSAttributedString! = NSAttributedString()
            var text: String! {
                get { attributedText?.string }
                set { attributedText = NSAttributedString(string: newValue ?? "") }
            }
            var font: UIFont!
            var textColor: UIColor! = .label
            var textAlignment = NSTextAlignment.natural
            var adjustsFontForContentSizeCategory = false

            func _text(ofSize size: Double, lines: Int) -> some View {
                let string = attributedText ?? NSAttributedString()
                return _Paragraphs(string: string, font: font ?? .systemFont(ofSize: size), alignment: textAlignment)
                    .foregroundColor(textColor?.paint).lineLimit(lines == 0 ? nil : lines)
            }
        }

        class UILabel: _DrawnText {
            var numberOfLines = 1
            var lineBreakMode = NSLineBreakMode.byTruncatingTail
            var preferredMaxLayoutWidth = 0.0
            var _content: some View {
                _text(ofSize: 17, lines: numberOfLines)
                    .frame(idealWidth: preferredMaxLayoutWidth > 0 ? preferredMaxLayoutWidth : nil, maxHeight: .infinity)
            }
        }

        class UITextView: _DrawnText {
            final class Container {
                var lineFragmentPadding = 5.0
                var maximumNumberOfLines = 0
                var lineBreakMode = NSLineBreakMode.byWordWrapping
            }

            let textContainer = Container()
            var textContainerInset = UIEdgeInsets(top: 8, bottom: 8)
            var isEditable = true
            var isSelectable = true
            var isScrollEnabled = true
            weak var delegate: AnyObject?
            override var _hasIntrinsicSize: Bool { !isScrollEnabled }
            var _content: some View {
                let inset = textContainerInset
                return _text(ofSize: 12, lines: textContainer.maximumNumberOfLines)
                    .fixedSize(horizontal: false, vertical: true).padding(.horizontal, textContainer.lineFragmentPadding)
                    .padding(EdgeInsets(top: inset.top, leading: inset.left, bottom: inset.bottom, trailing: inset.right))
                    .frame(minHeight: 0, maxHeight: .infinity, alignment: .top).clipped()
            }
        }

        class UIActivityIndicatorView: _DrawnView {
            enum Style { case medium, large }

            var style: Style
            var color: UIColor!
            var hidesWhenStopped = true
            private(set) var isAnimating = false

            init(style: Style = .medium) {
                self.style = style
                super.init()
                for axis in Axis.allCases { setContentHuggingPriority(.defaultHigh, for: axis) }
            }
            func startAnimating() { isAnimating = true }
            func stopAnimating() { isAnimating = false }
            var _content: some View {
                ProgressView().controlSize(style == .large ? .large : .regular).tint(color?.paint)
                    .opacity(isAnimating || !hidesWhenStopped ? 1 : 0)
            }
        }
        """
}
