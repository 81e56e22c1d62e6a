/// UIKit within SwiftUI, and SwiftUI within UIKit.
enum Representables: SourcePart {
    static var sources: [String] { [protocols, representing, hosting] }

    private static let protocols = """
        protocol UIViewRepresentable: View { typealias Context = UIViewRepresentableContext }
        protocol UIViewControllerRepresentable: View { typealias Context = UIViewRepresentableContext }
        typealias UIViewControllerRepresentableContext = UIViewRepresentableContext

        struct UIViewRepresentableContext<Representable> {
            let coordinator: Any
            let environment: EnvironmentValues
        }

        extension UIViewRepresentable {
            func makeCoordinator() {}
            func sizeThatFits(_ proposal: ProposedViewSize, uiView: Any, context: Any) -> CGSize? { nil }
            var _hosted: some View { _Representing(representable: self) }
            func _make(_ context: Any) -> Any { makeUIView(context: context) }
            func _show(_ view: UIView, _ context: Any) -> some View {
                _attempt("updateUIView", of: self) { updateUIView(view, context: context) }
                return _Represented(view: view) { sizeThatFits($0, uiView: view, context: context) }
            }
        }

        extension UIViewControllerRepresentable {
            func makeCoordinator() {}
            var _hosted: some View { _Representing(representable: self) }
            func _make(_ context: Any) -> Any { makeUIViewController(context: context) }
            func _show(_ controller: UIViewController, _ context: Any) -> some View {
                _attempt("updateUIViewController", of: self) { updateUIViewController(controller, context: context) }
                return _Represented(view: controller._screen, controller: controller)
            }
        }
        """

    private static let representing = #"""
        struct _Representing: View {
            private final class Made {
                var coordinator: Any?
                var object: Any?
            }

            let representable: Any
            @State private var made = Made()
            @Environment(\.self) private var environment

            var body: some View {
                let coordinator = made.coordinator ?? representable.makeCoordinator()
                let context = UIViewRepresentableContext(coordinator: coordinator, environment: environment)
                let object = made.object ?? representable._make(context)
                made.coordinator = coordinator
                made.object = object
                // An unknown is shown as any unknown view is.
                return _isKnown(object) ? representable._show(object, context) : object
            }
        }

        struct _Represented: View {
            let view: UIView
            var controller: UIViewController?
            var chosenSize: (ProposedViewSize) -> CGSize? = { _ in nil }

            var body: some View {
                view._host(for: controller, isStory: false).arranged { proposal, subviews in
                    chosenSize(proposal) ?? size(in: proposal, of: subviews[0])
                } place: { bounds, _, subviews in
                    subviews[0].place(at: bounds.origin, proposal: ProposedViewSize(bounds.size))
                }
            }

            // As in SwiftUI, a view takes what it is offered unless a high priority holds it to its own size.
            private func size(in proposal: ProposedViewSize, of subview: LayoutSubview) -> CGSize {
                let own = view.intrinsicContentSize
                func length(_ offered: Double?, _ own: Double, _ axis: NSLayoutConstraint.Axis, fitting: () -> Double)
                    -> Double
                {
                    guard let offered else { return own < 0 ? fitting() : own }
                    guard own >= 0 else { return offered }
                    let priority =
                        offered > own
                        ? view.contentHuggingPriority(for: axis) : view.contentCompressionResistancePriority(for: axis)
                    return priority >= .defaultHigh ? own : offered
                }
                let width = length(proposal.width, own.width, .horizontal) { subview.sizeThatFits(.unspecified).width }
                let wrapped = subview.sizeThatFits(ProposedViewSize(width: width, height: nil)).height
                let ownHeight = own.height < 0 || _overrides("intrinsicContentSize", in: view) ? own.height : wrapped
                return CGSize(width: width, height: length(proposal.height, ownHeight, .vertical) { wrapped })
            }
        }
        """#

    private static let hosting = """
        extension UIView {
            // The SwiftUI views that it shows in place of content of its own.
            var _content: Any? { didSet { _noteChange() } }
        }

        final class _Hosting: UIView {

            convenience init(_ content: Any) {
                self.init(frame: .zero)
                _content = content
            }
        }

        struct UIHostingControllerSizingOptions: OptionSet {
            let rawValue: Int
            static let preferredContentSize = Self(rawValue: 1), intrinsicContentSize = Self(rawValue: 2)
        }

        class UIHostingController<Content>: UIViewController {
            var rootView: Content { didSet { (viewIfLoaded as? _Hosting)?._content = rootView } }
            var sizingOptions: UIHostingControllerSizingOptions = []
            var safeAreaRegions: Any?

            init(rootView: Content) {
                self.rootView = rootView
                super.init(nibName: nil, bundle: nil)
            }
            init?(coder: NSCoder, rootView: Content) {
                self.rootView = rootView
                super.init(nibName: nil, bundle: nil)
            }
            override func loadView() {
                view = _Hosting(rootView)
                view.backgroundColor = .systemBackground
            }
            func sizeThatFits(in size: CGSize) -> CGSize { view.sizeThatFits(size) }
        }
        """
}
