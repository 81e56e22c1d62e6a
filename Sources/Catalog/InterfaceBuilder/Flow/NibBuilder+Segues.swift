import StoryboxLayout
import StoryboxResources
import StoryboxSystem

extension NibBuilder {
    /// The controls that perform their own segue when pressed.
    private static let triggers: Set<String> = ["button", "barButtonItem", "tableViewCell"]

    /// Gives a control its actions, and its segue.
    func connect(_ object: NibObject, to view: inout ViewNode) {
        for action in object.list("connections") where action.tag == "action" {
            let event = action["eventType"] ?? "touchUpInside"
            view.events["on" + event.capitalizingFirst] = action["selector"]
        }
        guard Self.triggers.contains(object.tag) else { return }
        if let segue = document.segues(from: object.id).first(where: \.isTransition) {
            view.events[Self.pressEvent] = action(for: segue)
        } else if route.isPresented, ["cancel", "done", "close", "stop", "save"].contains(object["systemItem"]) {
            view.events[Self.pressEvent] = route.action("dismiss", .dismiss)
        }
    }

    /// The last that a press sends, so that the control's own actions come first.
    static let pressEvent: String = "onAllEvents"

    /// The app performs the other segues in code. Here each is a switch among the story's args.
    /// Returns whether one of those was on, and has moved the route.
    func offerCodedSegues(of controller: NibObject) -> Bool {
        let coded = document.segues.filter {
            $0.owner == controller.id && $0.isTransition && !Self.triggers.contains($0.source.name)
        }
        for segue in coded {
            var arg = StoryArg(name: action(for: segue))
            (arg.kind, arg.defaultValue) = (.bool, "false")
            if context.build.state.args.removeValue(forKey: arg.name).flatMap(Bool.init(markup:)) == true {
                route.perform(arg.name)
                return true
            }
            context.build.args.append(arg)
        }
        return false
    }

    private func action(for segue: NibDocument.Segue) -> String {
        let target = document[segue.destination]
        let name =
            segue.element["identifier"] ?? target?["storyboardName"] ?? target?["customClass"] ?? segue.destination
        let isAmbiguous = document.segues.contains {
            $0.owner == segue.owner && $0.destination != segue.destination
                && $0.element["identifier"] == segue.element["identifier"]
        }
        let stop = Route.Stop(
            file: document.file, id: segue.destination, isModal: segue.isModal || target?.tag == "navigationController")
        return route.action(
            isAmbiguous && name != segue.destination ? "\(name) (\(segue.destination))" : name,
            segue.kind == "unwind" ? .dismiss : .go(stop))
    }

    /// The controller that a storyboard reference leads to, and a builder for its file; nil if that is absent.
    func follow(_ reference: NibObject) -> (builder: NibBuilder, controller: NibObject)? {
        let file = reference["storyboardName"].map { name in
            context.project.localizedFiles(named: "\(name).storyboard", locale: context.traits.locale, near: folder)
                .first
        }
        guard let file = file ?? document.file,
            let other = try? NibDocument(file, in: context.project, traits: context.traits),
            let controller = other.controller(identifiedAs: reference["referencedIdentifier"]).flatMap({ other[$0] })
        else { return nil }
        return (NibBuilder(other, context: context, route: route, log: log), controller)
    }
}
