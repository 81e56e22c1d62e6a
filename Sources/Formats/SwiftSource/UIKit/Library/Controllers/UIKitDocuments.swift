/// Nibs, storyboards and segues, as code uses them.
enum UIKitDocuments: SourcePart {
    static var sources: [String] { [source] }

    private static let source = """
        class UINib: NSObject {
            private let name: String

            init(nibName name: String, bundle: @autoclosure () -> Any?) { self.name = name }
            func instantiate(withOwner owner: Any?, options: @autoclosure () -> Any? = nil) -> [Any] {
                _loadNib(name, owner: owner)
            }
        }

        extension Bundle {
            func loadNibNamed(_ name: String, owner: Any?, options: @autoclosure () -> Any? = nil) -> [Any]? {
                _loadNib(name, owner: owner)
            }
        }

        class UIStoryboard: NSObject {
            private let name: String

            init(name: String, bundle: @autoclosure () -> Any?) { self.name = name }
            func instantiateInitialViewController(creator: ((NSCoder) -> UIViewController?)? = nil) -> UIViewController?
            {
                _loadController(from: name, identifier: nil, creator: creator)
            }
            func instantiateViewController(withIdentifier identifier: String) -> UIViewController {
                instantiateViewController(identifier: identifier)
            }
            func instantiateViewController(identifier: String, creator: ((NSCoder) -> UIViewController?)? = nil)
                -> UIViewController
            {
                _loadController(from: name, identifier: identifier, creator: creator)!
            }
        }

        class UIStoryboardSegue: NSObject {
            let identifier: String?
            let source: UIViewController
            let destination: UIViewController

            init(identifier: String?, source: UIViewController, destination: UIViewController) {
                self.identifier = identifier
                self.source = source
                self.destination = destination
            }
        }

        extension UIViewController {
            var storyboard: UIStoryboard?
            // Set by a storyboard.
            var _performSegue: ((String, Any?) -> Void)?

            func _describe(
                storyboard name: String, title: String?, bar: UINavigationBar?, barTitle: String?, tab: UITabBarItem?
            ) {
                storyboard = UIStoryboard(name: name, bundle: nil)
                if let tab { tabBarItem = tab }
                if let title, self.title == nil { self.title = title }
                if let barTitle { navigationItem.title = barTitle }
                if let bar { navigationItem._read(bar) }
            }

            func prepare(for segue: UIStoryboardSegue, sender: Any?) {}
            func shouldPerformSegue(withIdentifier identifier: String, sender: Any?) -> Bool { true }
            func performSegue(withIdentifier identifier: String, sender: Any?) { _performSegue?(identifier, sender) }

            func _perform(
                segue identifier: String?, kind: String, sender: Any?, isTriggered: Bool,
                destination make: () -> UIViewController?
            ) {
                var isWanted = true
                if isTriggered {
                    _attempt("shouldPerformSegue", of: self) {
                        isWanted = shouldPerformSegue(withIdentifier: identifier ?? "", sender: sender)
                    }
                }
                guard !_isKnown(isWanted) || isWanted, _mayLeave else { return }
                guard kind != "unwind" else {
                    if presentingViewController == nil {
                        _ = navigationController?.popViewController(animated: true)
                    } else {
                        dismiss(animated: true)
                    }
                    return
                }
                guard let destination = make() else { return }
                _prepare(identifier, destination, sender: sender)
                if ["presentation", "modal", "popoverPresentation", "popover"].contains(kind) {
                    present(destination, animated: true)
                } else {
                    show(destination, sender: sender)
                }
            }
            func _embed(_ child: UIViewController, identifier: String?) {
                _prepare(identifier, child, sender: self)
                addChild(child)
                child.loadViewIfNeeded()
            }
            private func _prepare(_ identifier: String?, _ destination: UIViewController, sender: Any?) {
                let segue = UIStoryboardSegue(identifier: identifier, source: self, destination: destination)
                _attempt("prepare(for:sender:)", of: self) { prepare(for: segue, sender: sender) }
            }
        }
        """
}
