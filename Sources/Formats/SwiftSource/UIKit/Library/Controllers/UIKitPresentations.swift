/// Presenting, which SwiftUI's sheets, alerts and dialogs show.
enum UIKitPresentations: SourcePart {
    static var sources: [String] { [presenting, alerts] }

    private static let presenting = #"""
        enum UIModalPresentationStyle: Int {
            case none = -1, automatic = -2, fullScreen = 0, pageSheet, formSheet, currentContext, custom,
                overFullScreen, overCurrentContext, popover
        }
        enum UIModalTransitionStyle: Int { case coverVertical, flipHorizontal, crossDissolve, partialCurl }
        protocol UIAdaptivePresentationControllerDelegate: NSObjectProtocol {}
        protocol UIPopoverPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}
        protocol UISheetPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}

        class UIPresentationController: NSObject { var delegate: Any? }

        class UISheetPresentationController: UIPresentationController {
            struct Detent {
                let _detent: PresentationDetent
                static func medium() -> Detent { Detent(_detent: .medium) }
                static func large() -> Detent { Detent(_detent: .large) }
            }
            var detents: [Detent] = [.large()]
            var prefersGrabberVisible: Bool = false
            func animateChanges(_ changes: () -> Void) { changes() }
            var preferredCornerRadius: Double?
            var prefersScrollingExpandsWhenScrolledToEdge: Bool = true
            var prefersEdgeAttachedInCompactHeight: Bool = false
            var widthFollowsPreferredContentSizeWhenEdgeAttached: Bool = false
        }

        extension UIViewController {
            var modalPresentationStyle: UIModalPresentationStyle = .automatic
            var modalTransitionStyle: UIModalTransitionStyle = .coverVertical
            var isModalInPresentation: Bool = false
            var definesPresentationContext: Bool = false
            var modalPresentationCapturesStatusBarAppearance: Bool = false
            var transitioningDelegate: Any?
            lazy var sheetPresentationController: UISheetPresentationController? = UISheetPresentationController()
            var presentationController: UIPresentationController? { sheetPresentationController }
            // A phone shows a popover as a sheet, and a story has no transition under way.
            var popoverPresentationController: Any? { nil }
            var transitionCoordinator: Any? { nil }

            private var _presented: UIViewController?
            private var _presenter: UIViewController?
            private var _outermost: UIViewController { parent?._outermost ?? self }
            var presentedViewController: UIViewController? { _outermost._presented }
            var presentingViewController: UIViewController? { _outermost._presenter }
            var isBeingPresented: Bool { false }
            var isBeingDismissed: Bool { false }
            var _isInSheet: Bool { presentingViewController != nil && !_outermost._coversScreen }
            private var _coversScreen: Bool {
                [.fullScreen, .overFullScreen, .currentContext, .overCurrentContext, .custom].contains(
                    modalPresentationStyle)
            }

            // A screen must not be covered, as it appears, on the strength of a guess.
            var _mayLeave: Bool { !_isInDoubt() || _hasHadInput() }

            func present(_ controller: UIViewController, animated: Bool, completion: (() -> Void)? = nil) {
                guard _isKnown(controller) else { return view._note(controller) }
                guard _mayLeave, presentedViewController == nil, controller._presenter == nil, controller !== _outermost
                else { return }
                _outermost._presented = controller
                controller._presenter = _outermost
                completion?()
            }
            func dismiss(animated: Bool, completion: (() -> Void)? = nil) {
                if let presenter = presentedViewController == nil ? presentingViewController : _outermost,
                    let presented = presenter._presented
                {
                    presented._disappear()
                    presented._presenter = nil
                    presenter._presented = nil
                }
                completion?()
            }
            func show(_ controller: UIViewController, sender: Any?) {
                guard let navigation = self as? UINavigationController ?? navigationController,
                    !(controller is UINavigationController)
                else {
                    return present(controller, animated: true)
                }
                navigation.pushViewController(controller, animated: true)
            }
            func showDetailViewController(_ controller: UIViewController, sender: Any?) {
                show(controller, sender: sender)
            }

            @ViewBuilder var _presentation: some View {
                if let presented = _presented {
                    let isShown = Binding(
                        get: { self._presented === presented }, set: { _ in presented._dismissByUser() })
                    if let alert = presented as? UIAlertController {
                        alert._dialog(isShown)
                    } else if presented._coversScreen {
                        EmptyView().fullScreenCover(isPresented: isShown) {
                            presented._screen._host(for: presented, isStory: false)
                        }
                    } else {
                        EmptyView().sheet(isPresented: isShown) { presented._sheet }
                    }
                }
            }
            private var _sheet: some View {
                let detents = (sheetPresentationController?.detents ?? []).filter { _isKnown($0) }.map(\._detent)
                return _screen._host(for: self, isStory: false).presentationDetents(
                    detents.isEmpty ? [.large] : Set(detents)
                )
                .presentationDragIndicator(
                    sheetPresentationController?.prefersGrabberVisible == true ? .visible : .hidden
                )
                .interactiveDismissDisabled(isModalInPresentation)
            }
            func _dismissByUser() {
                guard _presenter?._presented === self else { return }
                _presenter?.dismiss(animated: true)
                _send(
                    "presentationControllerDidDismiss(_:)", to: presentationController?.delegate, presentationController
                )
            }
        }
        """#

    private static let alerts = """
        class UIAlertAction: NSObject {
            enum Style: Int { case `default`, cancel, destructive }
            let title: String?
            let style: Style
            let _handler: ((UIAlertAction) -> Void)?
            var isEnabled: Bool = true

            init(title: String?, style: Style, handler: ((UIAlertAction) -> Void)? = nil) {
                self.title = title
                self.style = style
                _handler = handler
            }
        }

        class UIAlertController: UIViewController {
            enum Style: Int { case actionSheet, alert }
            var message: String?
            var preferredStyle: Style = .alert
            var actions: [UIAlertAction] = []
            var preferredAction: UIAlertAction?
            var textFields: [UITextField]?

            convenience init(title: String?, message: String?, preferredStyle: Style) {
                self.init(nibName: nil, bundle: nil)
                self.title = title
                self.message = message
                self.preferredStyle = preferredStyle
            }
            func addAction(_ action: UIAlertAction) { if _isKnown(action) { actions.append(action) } }
            func addTextField(configurationHandler configure: ((UITextField) -> Void)? = nil) {
                let field = UITextField()
                configure?(field)
                textFields = (textFields ?? []) + [field]
            }

            override var _hosted: some View { _dialog(.constant(true)) }

            @ViewBuilder func _dialog(_ isShown: Binding<Bool>) -> some View {
                let heading = Text(verbatim: title ?? "")
                if preferredStyle == .alert {
                    Color.clear.alert(heading, isPresented: isShown) {
                        self._controls
                    } message: {
                        self._message
                    }
                } else {
                    Color.clear.confirmationDialog(
                        heading, isPresented: isShown, titleVisibility: title == nil ? .hidden : .visible
                    ) {
                        self._controls
                    } message: {
                        self._message
                    }
                }
            }
            @ViewBuilder private var _message: some View { if let message { Text(verbatim: message) } }
            @ViewBuilder private var _controls: some View {
                let fields = textFields ?? []
                ForEach(fields.indices) { index in
                    let field = fields[index]
                    let text = Binding(get: { field.text ?? "" }, set: { field._change($0) })
                    if field.isSecureTextEntry {
                        SecureField(field.placeholder ?? "", text: text)
                    } else {
                        TextField(field.placeholder ?? "", text: text)
                    }
                }
                ForEach(actions.indices) { index in
                    let action = self.actions[index]
                    Button(role: action.style == .cancel ? .cancel : action.style == .destructive ? .destructive : nil)
                    {
                        // The handler may present the next screen, so this one must have gone.
                        self._dismissByUser()
                        action._handler?(action)
                    } label: {
                        Text(verbatim: action.title ?? "")
                    }
                    .disabled(!action.isEnabled)
                }
            }
        }
        """
}
