import StoryboxBridge
import StoryboxEvaluator
import StoryboxLayout
import StoryboxStory
import StoryboxSupport
import StoryboxUI
import StoryboxUIKit
import StoryboxViewKinds

/// The story of a xib's or a storyboard's object, with the app's classes running on it.
@MainActor
package final class DocumentStory {
    private let decoder: ArchiveDecoder
    private let root: ViewObject
    private let isPlaced: Bool
    /// The outermost controller, once the classes have run.
    private var controller: Value?
    private var hasLoaded = false

    /// Nil if the project's source has none of the document's classes.
    package static func view(
        for run: DocumentRun, of program: Program, in context: StoryContext, diagnostics: inout [Diagnostic]
    ) -> ViewNode? {
        let sites = run.archive.objects.values.sorted { $0.location.line < $1.location.line }.lazy.compactMap {
            object in
            object.customClass.flatMap { program.types(named: $0, near: object.location.file).first }?.definition?
                .siteInProgram
        }
        guard let site = sites.first else { return nil }
        let evaluation = Evaluation.current(in: context, of: program)
        do {
            return try evaluation.madeView(
                keptAs: run.key, at: site, isPlaced: run.isPlaced, args: ArgReader(of: context), in: context,
                diagnostics: &diagnostics
            ) { interpreter, _ in
                interpreter.service(UIKitWorld.self).performLink = run.perform
                let decoder = ArchiveDecoder(run.archive, in: interpreter, at: site)
                guard let story = DocumentStory(decoder, isPlaced: run.isPlaced) else { return .void }
                return Value(view: BridgedView(isCounted: false) { [story.node(in: $0)] })
            }
        } catch {
            diagnostics.append(error.asWarning)
            return nil
        }
    }

    private init?(_ decoder: ArchiveDecoder, isPlaced: Bool) {
        guard let root = decoder.views.roots.first else { return nil }
        self.decoder = decoder
        self.root = root
        self.isPlaced = isPlaced
    }

    private var interpreter: Interpreter { decoder.interpreter }
    private var world: UIKitWorld { decoder.world }
    private var site: CodeSite { decoder.site }

    private func node(in context: BuildContext) -> ViewNode {
        // Each callback then has a budget of its own, and one that runs away costs only itself.
        if !hasLoaded { load() }
        hasLoaded = true
        if !isPlaced, let instance = try? world.view(of: root, at: site).instance {
            interpreter.service(Replay.self).follow(instance)
        }
        let host = Host(in: world, context: context, at: site)
        let node = world.building { host.storyNode(of: shownView) }
        if let controller { host.present(from: controller) }
        return node
    }

    /// A xib's view is shown by itself until its controller pushes another.
    private func shownView() -> ViewObject {
        let stack = controller?.object?.sparseValues["_stack"]?.aggregate?.elements ?? []
        guard stack.count > 1, let controller else { return root }
        var view: ViewObject?
        world.attempt("view", at: site) {
            view = try world.view(interpreter.property("view", of: controller, at: site), at: site)?.object
        }
        return view ?? root
    }

    private func load() {
        let isScreen = root.node.kind is ControllerView
        if isScreen, root.archived != nil {
            world.attempt("init", at: site) { controller = try decoder.adopt(root, canNavigate: true) }
        } else {
            loadWithOwner(isScreen ? root.items.first ?? root : root)
        }
        guard let controller, !isPlaced else { return }
        world.attempt("viewDidLoad", at: site) { try interpreter.call("_becomeRoot", on: controller, at: site) }
    }

    /// The File's Owner is made as the app would make it, so that it may load the xib itself.
    private func loadWithOwner(_ view: ViewObject) {
        let archived = decoder.archive.owner.flatMap { decoder.archive.objects[$0] }
        let isOwned = archived?.connections.contains { decoder.views.view(withID: $0.destination) != nil } == true
        guard let archived, let type = decoder.customType(of: archived), isOwned || decoder.firstViewOfNib != nil else {
            return decoder.load([view])
        }
        let samples = Samples(in: interpreter, at: type.definition?.siteInProgram ?? site, args: nil)
        var owner: Value?
        world.awaitedDocument = decoder
        world.attempt("\(type).init", at: site) { owner = try samples.instance(of: type) }
        if owner?.object == nil, world.awaitedDocument != nil { owner = decoder.decodedInstance(of: type) }
        let wasLoaded = world.awaitedDocument.take() == nil

        let isController = interpreter.program.type(type, conformsTo: "UIViewController")
        guard let owner, isController,
            archived.connections.contains(where: { $0.name == "view" && $0.destination == view.node.id })
        else {
            if !wasLoaded { decoder.load([view], for: owner) }
            if let owner, !isController { decoder.wake(owner) }
            return
        }
        owner.object?.sparseValues["_loadSavedView"] = .function(
            FunctionValue(at: site) { [decoder] _ in
                decoder.load([view], for: owner)
                return .wrapped(try decoder.world.view(of: view, at: decoder.site).value)
            })
        world.attempt("\(type).viewDidLoad", at: site) {
            controller =
                try view === root
                ? decoder.converter.make("UINavigationController", [("_around", owner)])
                : decoder.adopt(root, owner: owner, canNavigate: true)
            try interpreter.call("loadViewIfNeeded", on: owner, at: site)
        }
    }
}

extension ArchiveDecoder {
    /// Loads the top views of a xib, and connects them to its File's Owner.
    func load(_ roots: [ViewObject], for owner: Value?) {
        guard let id = archive.owner, let owner else { return load(roots) }
        others[id] = owner
        load(roots, owners: [id])
    }

    /// The view that code takes from the xib with `first`, if this archive has it.
    var firstViewOfNib: ViewObject? { archive.firstView.flatMap { views.view(withID: $0) } }
}
