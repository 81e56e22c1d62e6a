import StoryboxCatalog
import StoryboxScene
import StoryboxSystem

/// An object id means nothing to the people who drew the view.
extension SceneNode {
    var isFromNib: Bool { source?.isInInterfaceBuilderFile == true }
    var outlet: String? { origin("outlet") }
    var customClass: String? { origin("class") }

    /// What code calls the view, or else Xcode's outline.
    var givenName: String? { outlet ?? origin("label") }

    private func origin(_ property: String) -> String? {
        isFromNib ? origins.first { $0.property == property }?.names.first : nil
    }
}

extension Inspection {
    /// Constraints in words, with a name in place of each object id.
    func namingViews(in message: String) -> String {
        views.map(\.node).filter(\.isFromNib).reduce(message) { message, node in
            guard let id = node.id, message.contains(id) else { return message }
            let name = node.givenName ?? node.text.map(\.setting.text.quoted) ?? node.customClass ?? node.kind
            return [("'", "."), (" ", "."), ("'", " is ")].reduce(message) {
                $0.replacing($1.0 + id + $1.1, with: $1.0 + name + $1.1)
            }
        }
    }
}
