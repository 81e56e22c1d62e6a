/// Actions and menus. A menu opens as an action sheet.
enum UIKitActions: SourcePart {
    static var sources: [String] { [source] }

    private static let source = #"""
        class UIMenuElement: NSObject {
            struct Attributes: OptionSet {
                let rawValue: Int
                static let disabled = Self(rawValue: 1), destructive = Self(rawValue: 2), hidden = Self(rawValue: 4)
                static let keepsMenuPresented = Self(rawValue: 8)
            }
            enum State: Int { case off, on, mixed }

            var title: String = ""
            var subtitle: String?
            var image: UIImage?
            var _actions: [UIAction] { [] }
        }

        class UIAction: UIMenuElement {
            var attributes: Attributes = []
            var state: State = .off
            var sender: Any?
            private let handler: (UIAction) -> Void

            init(
                title: String = "", subtitle: String? = nil, image: UIImage? = nil,
                identifier: @autoclosure () -> Any? = nil,
                discoverabilityTitle: String? = nil, attributes: Attributes = [], state: State = .off,
                handler: @escaping (UIAction) -> Void
            ) {
                self.handler = handler
                self.attributes = attributes
                self.state = state
                self.title = title
                self.image = image
            }
            override var _actions: [UIAction] { attributes.contains(.hidden) ? [] : [self] }
            func _perform(from sender: Any?) {
                self.sender = sender
                handler(self)
            }
        }

        class UIMenu: UIMenuElement {
            var children: [UIMenuElement]
            var preferredElementSize: Any?

            init(
                title: String = "", subtitle: String? = nil, image: UIImage? = nil,
                identifier: @autoclosure () -> Any? = nil,
                options: @autoclosure () -> Any = 0, preferredElementSize: @autoclosure () -> Any = 0,
                children: [UIMenuElement] = []
            ) {
                self.children = children
                self.title = title
            }
            override var _actions: [UIAction] { children.filter { _isKnown($0) }.flatMap(\._actions) }
            func replacingChildren(_ children: [UIMenuElement]) -> UIMenu { UIMenu(title: title, children: children) }

            func _open(from view: UIView?) {
                let sheet = UIAlertController(
                    title: title.isEmpty ? nil : title, message: nil, preferredStyle: .actionSheet)
                for action in _actions {
                    let choice = UIAlertAction(
                        title: action.title, style: action.attributes.contains(.destructive) ? .destructive : .default
                    ) { _ in
                        action._perform(from: view)
                    }
                    choice.isEnabled = !action.attributes.contains(.disabled)
                    sheet.addAction(choice)
                }
                view?._nearestController?.present(sheet, animated: true)
            }
        }

        extension UIView {
            var _nearestController: UIViewController? { _controller ?? superview?._nearestController }
        }
        """#
}
