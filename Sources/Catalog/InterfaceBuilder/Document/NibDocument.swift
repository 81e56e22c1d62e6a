import StoryboxDesign
import StoryboxResources
import StoryboxSystem

/// A `.xib` or `.storyboard` file, with its objects and segues looked up.
struct NibDocument {
    struct Segue {
        let element: XMLElement
        /// The object that triggers it, and the top-level object that this lies in.
        let source: XMLElement
        let owner: String

        var id: String { element["id"] ?? "" }
        var kind: String { element["kind"] ?? "" }
        var destination: String { element["destination"] ?? "" }
        var isModal: Bool { ["presentation", "modal", "popoverPresentation", "popover"].contains(kind) }
        /// Whether it leads to another screen, and is no part of this one.
        var isTransition: Bool { kind != "relationship" && kind != "embed" }
    }

    /// Those of UIKit's own classes, which say nothing about what they lead to.
    private static let ownOutlets: Set<String> = ["delegate", "dataSource", "prefetchDataSource", "view"]

    let file: FilePath
    let root: NibObject
    let canvas: SavedCanvas
    private(set) var segues: [Segue] = []
    /// The name of the outlet that leads to each object.
    private(set) var outlets: [String: String] = [:]
    private(set) var objects: [String: XMLElement] = [:]
    private let resources: [[String]: NibObject]
    private let traits: Traits

    init(_ file: FilePath, in project: Project, traits: Traits) throws(Diagnostic) {
        let top = try project.document(at: file).root
        (self.file, self.traits, root) = (file, traits, NibObject(top, in: traits))
        canvas = SavedCanvas(root)
        let named = (root.list("resources") + root.list("designables")).map { ([$0.tag, $0["name"] ?? ""], $0) }
        resources = Dictionary(named) { first, _ in first }

        var pending: [(element: XMLElement, owner: String?)] = [(top, nil)]
        while let (element, known) = pending.popLast() {
            let owner = known ?? (element.name == "device" ? nil : element["id"])
            if let id = element["id"] { objects[id] = element }
            for child in element.elements.reversed() where child.name != "constraints" {
                guard child.name == "connections" else {
                    pending.append((child, owner))
                    continue
                }
                for link in child.elements {
                    if link.name == "segue" { segues.append(Segue(element: link, source: element, owner: owner ?? "")) }
                    guard link.name == "outlet", let name = link["property"], !Self.ownOutlets.contains(name) else {
                        continue
                    }
                    outlets[link["destination"] ?? ""] = name
                }
            }
        }
    }

    subscript(id: String) -> NibObject? { objects[id].map { NibObject($0, in: traits) } }

    /// An `image`, a `namedColor` or a `systemColor` by its name, or a `designable` by its view's id.
    func resource(_ tag: String, named name: String) -> NibObject? { resources[[tag, name]] }

    func segues(from id: String) -> [Segue] { segues.filter { $0.source["id"] == id } }

    /// The controller with a storyboard ID, or the initial one.
    func controller(identifiedAs identifier: String?) -> String? {
        guard let identifier else { return root["initialViewController"] }
        return objects.filter { $0.value["storyboardIdentifier"] == identifier }.keys.min()
    }
}
