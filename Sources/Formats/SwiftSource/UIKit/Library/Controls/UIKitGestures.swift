/// Gesture recognisers, of which only a tap ever fires, and what a view does when it is pressed.
enum UIKitGestures: SourcePart {
    static var sources: [String] { [source] }

    private static let source = """
        protocol UIGestureRecognizerDelegate: NSObjectProtocol {}

        class UIGestureRecognizer: NSObject {
            enum State: Int {
                case possible, began, changed, ended, cancelled, failed
                static var recognized: State { .ended }
            }

            private var _targets: [(object: Any?, selector: String)] = []
            var view: UIView?
            var state: State = .possible
            var isEnabled: Bool = true
            var delegate: (any UIGestureRecognizerDelegate)?
            var name: String?
            var cancelsTouchesInView: Bool = true
            var delaysTouchesBegan: Bool = false
            var delaysTouchesEnded: Bool = true
            var numberOfTouchesRequired: Int = 1
            var numberOfTapsRequired: Int = 1

            init(target: Any?, action: Selector?) { if let action { addTarget(target, action: action) } }
            convenience init() { self.init(target: nil, action: nil) }
            func addTarget(_ target: Any?, action: Selector) { _targets.append((target, action.description)) }
            func _connect(_ selector: String, to target: Any?, event: String) { _targets.append((target, selector)) }
            func removeTarget(_ target: Any?, action: Selector?) { _targets.removeAll { $0.object === target } }
            func require(toFail other: UIGestureRecognizer) {}
            func location(in other: UIView?) -> CGPoint {
                view.map { $0.convert(CGPoint(x: $0.bounds.midX, y: $0.bounds.midY), to: other) } ?? .zero
            }

            func _recognize() {
                state = .ended
                for target in _targets {
                    _log(target.selector)
                    view?._dispatch(target.selector, to: target.object, from: self)
                }
                state = .possible
            }
        }

        class UITapGestureRecognizer: UIGestureRecognizer {}
        class UIPinchGestureRecognizer: UIGestureRecognizer {}

        class UILongPressGestureRecognizer: UIGestureRecognizer {
            var minimumPressDuration: Double = 0.5
            var allowableMovement: Double = 10
        }

        class UIPanGestureRecognizer: UIGestureRecognizer {
            var minimumNumberOfTouches: Int = 1
            var maximumNumberOfTouches: Int = 5
            var allowedScrollTypesMask: Any?
            func translation(in view: UIView?) -> CGPoint { .zero }
            func velocity(in view: UIView?) -> CGPoint { .zero }
        }

        class UIScreenEdgePanGestureRecognizer: UIPanGestureRecognizer { var edges: UIRectEdge = [] }
        class UISwipeGestureRecognizer: UIGestureRecognizer { var direction: Any? }

        extension UIView {
            // Set by a storyboard, for a view that starts a segue.
            var _segue: (() -> Void)?

            var gestureRecognizers: [UIGestureRecognizer]? {
                didSet {
                    for recognizer in gestureRecognizers ?? [] { recognizer.view = self }
                    // A tap on a whole screen only puts the keyboard away.
                    if !_taps.isEmpty, _controller == nil { _takesTaps = true }
                }
            }
            private var _taps: [UIGestureRecognizer] {
                (gestureRecognizers ?? []).filter { $0 is UITapGestureRecognizer }
            }
            func addGestureRecognizer(_ recognizer: UIGestureRecognizer) {
                if _isKnown(recognizer) { gestureRecognizers = (gestureRecognizers ?? []) + [recognizer] }
            }
            func removeGestureRecognizer(_ recognizer: UIGestureRecognizer) {
                gestureRecognizers?.removeAll { $0 === recognizer }
            }

            func _press() {
                for tap in _taps where tap.isEnabled { tap._recognize() }
                _segue?()
            }
            func _submit() {}
            // A document can give actions to a view whose class is a control that Storybox lacks.
            func _connect(_ selector: String, to target: Any?, event: String) {}
        }

        class UIFeedbackGenerator: NSObject { func prepare() {} }
        class UISelectionFeedbackGenerator: UIFeedbackGenerator { func selectionChanged() {} }
        class UINotificationFeedbackGenerator: UIFeedbackGenerator {
            func notificationOccurred(_ type: @autoclosure () -> Any) {}
        }

        class UIImpactFeedbackGenerator: UIFeedbackGenerator {
            init(style: @autoclosure () -> Any = 0) {}
            func impactOccurred(intensity: Double = 1) {}
        }
        """
}
