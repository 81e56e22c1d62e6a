import StoryboxBridge
import StoryboxEvaluator
import StoryboxInterfaceBuilder
import StoryboxLayout
import StoryboxStory
import StoryboxSupport
import StoryboxUIKit
import StoryboxViewKinds

/// Makes the objects of an archive instances of their classes, as loading a nib does.
@MainActor
final class ArchiveDecoder {
    let archive: Archive
    let views: ThawedViews
    let world: UIKitWorld
    let site: CodeSite
    unowned let interpreter: Interpreter
    /// The decoder of the scene that this archive is a part of, such as that of a prototype cell's table.
    private let outer: ArchiveDecoder?
    /// The objects that are no views: controllers, the File's Owner, and gesture recognisers.
    var others: [String: Value] = [:]
    /// The parts of its scene that were read later, such as a view that lies beside its controller's.
    var laterParts: [ArchiveDecoder] = []

    init(_ archive: Archive, within outer: ArchiveDecoder? = nil, in interpreter: Interpreter, at site: CodeSite) {
        self.archive = archive
        self.outer = outer
        self.interpreter = interpreter
        self.site = site
        world = interpreter.service()
        views = ThawedViews(archive, in: world.graph)
        world.report(archive.diagnostics)
        interpreter.service(DeviceScreen.self).dependOnEveryTrait()
    }

    var converter: PropertyConverter { PropertyConverter(in: interpreter, at: site) }

    /// Reads another part of a document.
    func decoder(for request: ArchiveRequest, isPartOfScene: Bool) -> ArchiveDecoder? {
        guard let part = NibLoader(near: site.location.file)?.archive(for: request) else { return nil }
        return ArchiveDecoder(part, within: isPartOfScene ? self : nil, in: interpreter, at: site)
    }

    /// The class that the project declares for an object. Of several with its name, it is the one with its outlets.
    func customType(of archived: ArchivedObject) -> RuntimeType? {
        guard let name = archived.customClass else { return nil }
        let classes = interpreter.program.types(named: name, near: archived.location.file).filter {
            $0.definition?.kind == .class
        }
        func missingOutlets(of type: RuntimeType) -> Int {
            archived.connections.count { $0.event == nil && !interpreter.program.type(type, hasMember: $0.name) }
        }
        return classes.count > 1 ? classes.min { missingOutlets(of: $0) < missingOutlets(of: $1) } : classes.first
    }

    // MARK: Views

    /// Initialises the views within some roots, connects them and their owners, and then wakes them.
    func load(_ roots: [ViewObject], owners: [String] = [], controller: Value? = nil) {
        var loaded: [ViewObject] = []
        var screens: [ViewObject] = []
        for root in roots { initialize(root, loaded: &loaded, screens: &screens) }

        for view in loaded {
            guard let archived = view.archived, let value = try? world.view(of: view, at: site).value else { continue }
            connect(value, as: archived, controller: controller)
        }
        for id in owners {
            if let archived = archive.objects[id], let value = others[id] {
                connect(value, as: archived, controller: nil)
            }
        }
        for view in loaded {
            if let bound = view.code as? BoundView { wake(bound.value, in: view.superview) }
        }
        for screen in screens { embed(screen, in: controller) }
    }

    /// Subviews come first. An embedded controller is left for later, since its parent prepares it.
    private func initialize(_ view: ViewObject, loaded: inout [ViewObject], screens: inout [ViewObject]) {
        guard !(view.node.kind is ControllerView && view.archived != nil) else { return screens.append(view) }
        for child in view.children { initialize(child, loaded: &loaded, screens: &screens) }
        guard let archived = view.archived, view.code == nil else { return }
        initializeClass(of: view, archived)
        loaded.append(view)
    }

    private func initializeClass(of view: ViewObject, _ archived: ArchivedObject) {
        guard let name = archived.customClass else { return }
        defer { world.decoding = nil }
        if let type = customType(of: archived), world.outline(of: type, in: interpreter) != nil {
            world.decoding = (type, view)
            if let value = decodedInstance(of: type) { _ = try? world.view(value, at: site) }
        }
        guard view.code == nil, let bound = try? world.view(of: view, at: site), !name.hasPrefix("UI") else { return }
        bound.standIn(
            for: name,
            because:
                "the project has no Swift class of this name that Storybox can run, so the view is as its document has it"
        )
    }

    /// The result of `init(coder:)`. If that fails, it is an instance on which no initialiser has run.
    func decodedInstance(of type: RuntimeType, loadingViewBy load: Value? = nil) -> Value? {
        let samples = Samples(in: interpreter, at: type.definition?.siteInProgram ?? site, args: nil)
        let decoders = interpreter.methods(named: "init", of: type, isStatic: true).filter {
            $0.labels.contains("coder")
        }
        // A class that needs arguments has an initialiser with more than a coder, and its plain one only traps.
        let chosen = decoders.first { $0.parameters.count > 1 && !$0.isInLibrary } ?? decoders.first
        var made: Value?
        world.attempt("\(type).init(coder:)", at: site) {
            let coder = try converter.make("NSCoder")
            coder.object?.sparseValues["_loadView"] = load
            made = try interpreter.make(
                type, chosen.map { try samples.arguments(for: $0, given: ["coder": coder]) } ?? [], at: site
            ).unwrapped
        }
        if made?.object != nil { return made }
        world.attempt("\(type).init", at: site) {
            made = try interpreter.makeBareInstance(of: type, at: site)
            try made?.object.map(samples.fillMissingProperties)
        }
        return made?.object == nil ? nil : made
    }

    func wake(_ value: Value, in superview: ViewObject? = nil) {
        let methods = (superview == nil ? [] : ["didMoveToSuperview"]) + ["awakeFromNib"]
        for method in methods where interpreter.value(value, hasMember: method, inProgram: true) {
            world.attempt("\(interpreter.typeName(of: value)).\(method)", at: site) {
                try interpreter.call(method, on: value, at: site)
            }
        }
    }

    // MARK: Finding objects

    /// What an outlet or an action leads to. Nil if the document does not have it in these traits.
    func value(withID id: String) throws -> Value? {
        if let known = try knownValue(withID: id) { return known }
        if let archived = archive.objects[id] { return otherObject(archived) }
        guard let part = decoder(for: .object(ArchivedObject.Address(file: archive.file, id: id)), isPartOfScene: true),
            let root = part.views.roots.first, !(root.node.kind is ControllerView)
        else { return nil }
        laterParts.append(part)
        part.load([root])
        return try world.view(of: root, at: site).value
    }

    private func knownValue(withID id: String) throws -> Value? {
        try ownValue(withID: id) ?? laterParts.firstResult { try? $0.ownValue(withID: id) }
            ?? outer?.knownValue(withID: id)
    }

    private func ownValue(withID id: String) throws -> Value? {
        if let other = others[id] { return other }
        if let view = views.view(withID: id), !(view.node.kind is ControllerView) {
            return try world.view(of: view, at: site).value
        }
        if let constraint = views.constraints[id] {
            return try ConstraintTable.value(of: constraint, in: interpreter, at: site)
        }
        for (ownerID, owner) in archive.objects {
            guard let name = owner.parts.first(where: { $0.value == id })?.key,
                let whole = try ownValue(withID: ownerID)
            else { continue }
            return try converter.property(name, of: whole).unwrapped
        }
        return nil
    }

    private func otherObject(_ archived: ArchivedObject) -> Value? {
        let isRecognizer = archived.className.hasSuffix("Recognizer")
        guard isRecognizer || archived.className == "UICustomObject" else { return nil }
        guard
            let type = customType(of: archived)
                ?? (isRecognizer ? interpreter.program.frameworkType(archived.className) : nil)
        else { return nil }
        var made: Value?
        world.attempt("\(type).init", at: site) { made = try interpreter.make(type, at: site) }
        guard let made, made.object != nil else { return nil }
        others[archived.address.id] = made
        connect(made, as: archived, controller: nil)
        wake(made)
        return made
    }
}
