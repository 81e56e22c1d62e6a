import StoryboxCatalog
import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxSupport
import StoryboxTestSupport
import Testing

extension Stage {
    /// A view of 200 by 100 points, whose initialiser has this body. It has the subviews `a`, `b` and `label`.
    static func view(_ body: String, members: String = "", traits: TraitOverrides = TraitOverrides()) throws -> Stage {
        try preview(
            """
            import UIKit
            final class Subject: UIView {
                let a = UIView(), b = UIView(), label = UILabel()
                init() {
                    super.init(frame: CGRect(x: 0, y: 0, width: 200, height: 100))
                    \(body)
                }
                func add(_ views: UIView...) {
                    for view in views {
                        view.translatesAutoresizingMaskIntoConstraints = false
                        addSubview(view)
                    }
                }
                \(members)
            }
            #Preview(traits: .sizeThatFitsLayout) { Subject() }
            """, traits: traits)
    }

    /// A controller in a navigation controller, whose `viewDidLoad` has this body. `show` puts views in a column.
    static func controller(
        _ body: String, members: String = "", inheriting ancestors: String = "UIViewController", others: String = ""
    ) throws -> Stage {
        try preview(
            """
            import UIKit
            final class Subject: \(ancestors) {
                let label = UILabel()
                override func viewDidLoad() {
                    super.viewDidLoad()
                    \(body)
                }
                func show(_ views: UIView...) {
                    let stack = UIStackView(arrangedSubviews: views)
                    stack.axis = .vertical
                    stack.frame = CGRect(x: 0, y: 200, width: 300, height: 300)
                    view.addSubview(stack)
                }
                func button(_ title: String, _ action: @escaping () -> Void) -> UIButton {
                    UIButton(primaryAction: UIAction(title: title) { _ in action() })
                }
                \(members)
            }
            \(others)
            #Preview { UINavigationController(rootViewController: Subject()) }
            """)
    }
}
