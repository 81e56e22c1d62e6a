import StoryboxBridge
import StoryboxEvaluator
import StoryboxSupport
import StoryboxUIKit
import StoryboxViewKinds

// A storyboard's controllers. In an archive each is a screen: its view, and the bars that the storyboard implies.
extension ArchiveDecoder {
    /// Containers can lead to each other in a circle.
    private static let deepestContainer = 8

    /// The controller of an archive that code has asked for, with the controllers that it contains.
    func controller(depth: Int = 0, madeBy creator: Value? = nil) throws -> Value? {
        guard let screen = views.roots.first, let archived = screen.archived,
            let controller = try controller(of: screen, madeBy: creator)
        else { return nil }
        guard depth < Self.deepestContainer else { return controller }
        let members = try archived.segues.filter { $0.kind == "relationship" }.compactMap { segue in
            try decoder(for: .object(segue.destination), isPartOfScene: false)?.controller(depth: depth + 1)
        }
        if !members.isEmpty {
            try interpreter.call("_contain", on: controller, [(nil, Value(array: members))], at: site)
        }
        return controller
    }

    /// Puts a screen in the charge of its controller, and of a navigation controller if it has that one's bar.
    /// - Parameter owner: The controller, for the screen of a xib.
    /// - Returns: The outermost of the two.
    func adopt(_ screen: ViewObject, owner: Value? = nil, canNavigate: Bool) throws -> Value? {
        guard let controller = try owner ?? self.controller(of: screen) else { return nil }
        let screenValue = try world.view(of: screen, at: site).value
        guard canNavigate || screen.navigationBar != nil else {
            try interpreter.call("_hold", on: screenValue, [(nil, controller)], at: site)
            return controller
        }
        let archived = screen.archived?.parts["navigationController"].flatMap { archive.objects[$0] }
        let custom = archived.flatMap(customType).flatMap { decodedInstance(of: $0) }
        let isUsable = custom.map { interpreter.program.value($0, conformsTo: "UINavigationController") } == true
        let navigation = try custom.flatMap { isUsable ? $0 : nil } ?? converter.make("UINavigationController")
        try interpreter.call("_adopt", on: navigation, [("screen", screenValue), ("root", controller)], at: site)
        return navigation
    }

    /// The controller in a container view.
    func embed(_ screen: ViewObject, in parent: Value?) {
        world.attempt("embed", at: site) {
            guard let child = try adopt(screen, canNavigate: false), let parent else { return }
            let identifier = screen.superview?.archived?.segues.first?.identifier
            try interpreter.call(
                "_embed", on: parent, [(nil, child), ("identifier", Value(optional: identifier.map(Value.string)))],
                at: site)
        }
    }

    /// - Parameter creator: A closure that makes it from a coder.
    private func controller(of screen: ViewObject, madeBy creator: Value? = nil) throws -> Value? {
        guard let archived = screen.archived, let content = screen.items.first else { return nil }
        let program = interpreter.program
        let types = [
            customType(of: archived), program.frameworkType(archived.className),
            program.libraryType("UIViewController"),
        ]
        guard let type = types.compactMap(\.self).first(where: { program.type($0, conformsTo: "UIResponder") }) else {
            return nil
        }
        let id = archived.address.id
        // A class makes the view that its storyboard does not have.
        let hasView =
            content.archived != nil
            || (customType(of: archived) == nil && archived.segues.allSatisfy { $0.kind != "relationship" })
        let loadView = FunctionValue(at: site) { [self] arguments in
            guard let controller = arguments.first else { return .void }
            others[id] = controller
            load(hasView ? [content] : [], owners: [id], controller: controller)
            return try world.value(of: hasView ? content : nil, at: site)
        }
        var created: Value?
        if let creator {
            let coder = try converter.make("NSCoder")
            coder.object?.sparseValues["_loadView"] = .function(loadView)
            created = try interpreter.call(creator, [coder], at: site).unwrapped
        }
        guard let controller = created ?? decodedInstance(of: type, loadingViewBy: .function(loadView)),
            let instance = controller.object
        else { return nil }
        others[id] = controller
        instance.sparseValues["_loadSavedView"] = .function(loadView)
        try describe(controller, as: archived, bars: screen.items.dropFirst())
        wake(controller)
        return controller
    }

    /// Gives a controller its title, the items of its bars, and its segues.
    private func describe(_ controller: Value, as archived: ArchivedObject, bars: ArraySlice<ViewObject>) throws {
        guard let instance = controller.object else { return }
        load(Array(bars), controller: controller)
        func part(_ name: String) -> ViewObject? {
            guard let id = archived.parts[name],
                let part = decoder(
                    for: .object(ArchivedObject.Address(file: archived.address.file, id: id)), isPartOfScene: true)
            else { return nil }
            laterParts.append(part)
            part.load(part.views.roots, controller: controller)
            return part.views.roots.first
        }
        let bar = bars.first { $0.node.kind is NavigationBarView } ?? part("navigationItem")
        let title = (bar?.node.kind as? NavigationBarView)?.title?.string
        let arguments: Interpreter.Arguments = [
            ("storyboard", .string(archived.address.file.stem)),
            ("title", Value(optional: archived.attributes["title"].map(Value.string))),
            ("bar", try world.value(of: bar, at: site)),
            ("barTitle", Value(optional: title.map(Value.string))),
            ("tab", try world.value(of: part("tabBarItem"), at: site)),
        ]
        try interpreter.call("_describe", on: controller, arguments, at: site)
        instance.sparseValues["_performSegue"] = .function(
            FunctionValue(at: site) { [self] arguments in
                guard let segue = archived.segues.first(where: { $0.identifier == arguments.first?.text }) else {
                    throw Interruption.fatal("the storyboard has no segue with this identifier")
                }
                return try perform(segue, from: controller, sender: arguments.last ?? .void, isTriggered: false)
            })
    }

    /// - Parameter isTriggered: Whether a control started it, in which case the controller may refuse.
    func perform(_ segue: ArchivedObject.Segue, from controller: Value, sender: Value, isTriggered: Bool) throws
        -> Value
    {
        let destination = FunctionValue(at: site) { [self] _ in
            Value(optional: try decoder(for: .object(segue.destination), isPartOfScene: false)?.controller())
        }
        let arguments: Interpreter.Arguments = [
            ("segue", Value(optional: segue.identifier.map(Value.string))), ("kind", .string(segue.kind)),
            ("sender", sender),
            ("isTriggered", .bool(isTriggered)), ("destination", .function(destination)),
        ]
        return try interpreter.call("_perform", on: controller, arguments, at: site)
    }
}

extension ViewObject {
    fileprivate var navigationBar: ViewObject? { items.first { $0.node.kind is NavigationBarView } }
}
