import StoryboxDesign

/// What surrounds a controller. As in Xcode, it follows from the segues that lead there.
struct Chrome {
    /// A controller with the builder of its file.
    typealias Place = (builder: NibBuilder, controller: NibObject)

    var navigation: Place?
    var tabs: Place?
    var isPresented: Bool = false
    /// Whether it lies in a container view or a split view, which has a size of its own.
    var isContained: Bool = false
}

extension NibBuilder {
    func inferredChrome(of controller: NibObject) -> Chrome {
        var chrome = Chrome()
        var (id, seen): (String, Set<String>) = (controller.id, [])
        let preferred = Set(document.root.list("inferredMetricsTieBreakers").compactMap { $0["reference"] })
        while seen.insert(id).inserted {
            let incoming = document.segues.filter { $0.destination == id && !seen.contains($0.owner) }
            guard let segue = incoming.first(where: { preferred.contains($0.id) }) ?? incoming.first,
                let source = document[segue.owner]
            else { break }
            // A navigation controller cannot be pushed, so showing one presents it.
            let isForcedModal = segue.isTransition && document[id]?.tag == "navigationController"
            chrome.isPresented = segue.isModal || isForcedModal
            chrome.isContained = segue.kind == "embed" || source.tag == "splitViewController"
            guard !chrome.isPresented, source.tag != "splitViewController" else { break }
            if segue.kind == "embed" { break }
            if source.tag == "navigationController" { chrome.navigation = chrome.navigation ?? (self, source) }
            if source.tag == "tabBarController", document[id]?.flag("hidesBottomBarWhenPushed") != true {
                chrome.tabs = chrome.tabs ?? (self, source)
            }
            id = source.id
        }
        if controller.flag("hidesBottomBarWhenPushed") == true { chrome.tabs = nil }
        return chrome
    }

    /// The controllers that one holds.
    func members(of controller: NibObject) -> [NibObject] {
        document.segues(from: controller.id).filter { $0.kind == "relationship" }.compactMap {
            document[$0.destination]
        }
    }

    /// Goes through references and containers to the controller whose view shows.
    func front(of start: NibObject, chrome: inout Chrome) -> Chrome.Place {
        var place: Chrome.Place = (self, start)
        // No real storyboard nests containers this deep, and a circular one must end.
        for _ in 0..<16 {
            let (builder, controller) = place
            var members = builder.members(of: controller)[...]
            switch controller.tag {
            case "navigationController": chrome.navigation = place
            case "tabBarController":
                chrome.tabs = place
                members = members.dropFirst(route.selectedTabs[controller.id] ?? 0)
            case "splitViewController": chrome.isContained = true
            default: break
            }
            let next =
                controller.tag == "viewControllerPlaceholder"
                ? builder.follow(controller) : members.first.map { (builder, $0) }
            guard let next else { break }
            place = next
        }
        return place
    }
}
