import StoryboxDesign
import StoryboxSystem

/// The stories of one Interface Builder file, read from its outline alone.
enum NibListing {
    static let extensions: Set<String> = ["xib", "storyboard"]

    private static let prototypes: Set<String> = ["collectionViewCell", "collectionReusableView"]
    static let outline: XMLDocument.Extract = .elements(
        named: prototypes.union(["device", "accessibilityOverrides", "objects", "prototypes"]),
        orIn: ["objects", "prototypes"])

    /// - Parameter component: The file's path, as the start of an id.
    static func stories(in document: XMLDocument, versions: DocumentVersions, component: String) throws(NibProblem)
        -> [Story]
    {
        try checkPlatform(of: document.root)
        let objects = shown(in: document.root, parent: "")
        guard !objects.isEmpty else { throw .nothingToShow }
        let traits = SavedCanvas(NibObject(document.root, in: Traits())).traits
        let counts = Dictionary(objects.map { (name(of: $0), 1) }, uniquingKeysWith: +)
        return objects.map { object in
            let (name, id) = (name(of: object), object["id"] ?? "")
            var story = Story(
                component: component, name: counts[name] == 1 ? name : "\(name) (\(id))", location: object.location,
                source: NibSource(versions: versions, id: id))
            story.traits = traits
            return story
        }
    }

    private static func checkPlatform(of root: XMLElement) throws(NibProblem) {
        guard root.name != "archive" else { throw .obsolete }
        guard root.name == "document" else { throw .notInterfaceBuilder(root: root.name) }
        let runtime = root["targetRuntime"] ?? "iOS.CocoaTouch"
        let platforms = ["MacOSX.Cocoa": "macOS", "watchKit": "watchOS", "AppleTV": "tvOS"]
        guard runtime.hasPrefix("iOS.CocoaTouch") else { throw .otherPlatform(platforms[runtime] ?? runtime) }
    }

    private static func shown(in element: XMLElement, parent: String) -> [XMLElement] {
        let isTopLevel = parent == "objects" && (element.name.hasSuffix("Controller") || NibClass.isView(element.name))
        let isShown =
            element["id"] != nil && (isTopLevel || parent == "prototypes" || prototypes.contains(element.name))
        return (isShown ? [element] : []) + element.elements.flatMap { shown(in: $0, parent: element.name) }
    }

    private static func name(of object: XMLElement) -> String {
        let names = ["userLabel", "customClass", "storyboardIdentifier", "reuseIdentifier", "title"]
        return names.lazy.compactMap { object[$0]?.trimmed }.first { !$0.isEmpty } ?? NibClass.name(of: object.name)
    }
}
