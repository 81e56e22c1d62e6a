import StoryboxBridge
import StoryboxEvaluator
import StoryboxLayout
import StoryboxStory
import StoryboxSupport
import StoryboxUIKit
import StoryboxViewKinds

/// Pairs the views that evaluated code holds with the objects that are laid out and drawn.
final class UIKitWorld: InterpreterService {
    let graph: ObjectGraph = ObjectGraph()
    var constraints: ConstraintTable = ConstraintTable()
    var proxies: AppearanceProxies = AppearanceProxies()
    /// What was wrong with the documents and assets that code has used.
    private(set) var diagnostics: [Diagnostic] = []
    /// The story's document, while the code of its File's Owner may still load it.
    var awaitedDocument: ArchiveDecoder?
    /// Follows a link of the story's document.
    var performLink: @MainActor (_ action: String) -> Void = { _ in }
    /// The object that the next instance of this class stands for, while a document's view is being initialised.
    var decoding: (type: RuntimeType, object: ViewObject)?
    /// Whether the user has worked any of its controls.
    var hasHadInput: Bool = false
    /// Whether any of the app's callbacks has stopped before its end.
    private(set) var hasFailed: Bool = false

    private(set) weak var runningInterpreter: Interpreter?
    private var views: [Int: BoundView] = [:]
    private var classes: [TypeDefinition: UIKitClass?] = [:]
    /// What restores each view of a document that the running callback has hidden, emptied or removed.
    private var repairs: [() -> Void] = []
    private var knownFaults = 0

    func attach(to interpreter: Interpreter) {
        runningInterpreter = interpreter
        noteMissingMembers(in: interpreter)
    }

    func shutDown() {
        graph.removeAll()
        views = [:]
        constraints = ConstraintTable()
        proxies = AppearanceProxies()
        awaitedDocument = nil
        repairs = []
    }

    // MARK: Pairs

    /// Nil unless the value is a view, a layer, a layout guide or the item of a bar.
    func view(_ value: Value, at site: CodeSite) throws -> BoundView? {
        guard let instance = value.unwrapped?.object, let interpreter = runningInterpreter else { return nil }
        if let known = views[instance.serial] { return known }
        guard let outline = outline(of: instance.type, in: interpreter) else { return nil }
        if let decoding, decoding.type == instance.type {
            self.decoding = nil
            return bind(instance, to: decoding.object, as: outline, in: interpreter, at: site)
        }
        guard graph.objects.count < Limits.views else { throw Interruption.trap(.tooMuchMemory) }
        let object = outline.makeObject(in: graph, at: site.location)
        return bind(instance, to: object, as: outline, in: interpreter, at: site)
    }

    func existingView(_ value: Value) -> BoundView? { value.unwrapped?.object.flatMap { views[$0.serial] } }

    /// The instance for an object. One from a document that has no class of its own gets UIKit's.
    func view(of object: ViewObject, at site: CodeSite) throws -> BoundView {
        if let bound = object.code as? BoundView { return bound }
        guard let interpreter = runningInterpreter else { throw Interruption.abandoned }
        let type = interpreter.program.frameworkType(UIKitClass.name(for: object, in: interpreter.program))
        decoding = (type, object)
        guard let bound = try view(interpreter.makeBareInstance(of: type, at: site), at: site) else {
            throw Interruption.mismatch(expected: "a view")
        }
        return bound
    }

    func value(of object: ViewObject?, at site: CodeSite) throws -> Value {
        Value(optional: try object.map { try view(of: $0, at: site).value })
    }

    func values(of objects: [ViewObject], at site: CodeSite) throws -> Value {
        Value(array: try objects.map { try view(of: $0, at: site).value })
    }

    func outline(of type: RuntimeType, in interpreter: Interpreter) -> UIKitClass? {
        guard let definition = type.definition else { return nil }
        if let known = classes[definition] { return known }
        let outline = UIKitClass(definition, in: interpreter)
        classes[definition] = .some(outline)
        return outline
    }

    private func bind(
        _ instance: ObjectInstance, to object: ViewObject, as outline: UIKitClass, in interpreter: Interpreter,
        at site: CodeSite
    )
        -> BoundView
    {
        let bound = BoundView(instance, object, outline, in: self, interpreter: interpreter, at: site)
        views[instance.serial] = bound
        object.code = bound
        return bound
    }

    // MARK: Failure

    func report(_ problems: [Diagnostic]) { diagnostics = (diagnostics + problems).withoutRepeats() }

    /// Runs a callback of the app. If it fails, that is reported, and what it has taken from a document is put back.
    /// - Returns: Whether it ran to its end.
    @discardableResult
    func attempt(_ name: @autoclosure () -> String, at site: CodeSite, _ body: () throws -> Void) -> Bool {
        guard let interpreter = runningInterpreter else { return false }
        let outerRepairs = repairs
        repairs = []
        defer { repairs = outerRepairs }
        let converter = ValueConverter(for: interpreter, draws: true, at: site)
        let (outcome, guesses) = interpreter.collectingGuesses {
            Result { () throws(Trap) in
                // Within other code, it has only what is left of that code's budget.
                try interpreter.isEvaluating ? interpreter.evaluating(body) : converter.guarded(body)
            }
        }
        interpreter.noteForStory(guesses)
        guard case .failure(let trap) = outcome else { return true }
        hasFailed = true
        for repair in repairs.reversed() { repair() }
        interpreter.noteForStory([UnknownUse(trap, in: name(), at: site)])
        return false
    }

    /// Builds a story. First it puts back what an action or a task has taken from a document, if one has failed since.
    func building<Result>(_ body: () -> Result) -> Result {
        if runningInterpreter?.faultCount ?? 0 > knownFaults {
            for repair in repairs.reversed() { repair() }
        }
        repairs = []
        defer { knownFaults = runningInterpreter?.faultCount ?? 0 }
        return body()
    }

    func undoOnFailure(_ repair: @escaping () -> Void) { repairs.append(repair) }

    /// A method that a view lacks is most often a layout library's, as in `label.snp.makeConstraints`.
    private func noteMissingMembers(in interpreter: Interpreter) {
        let hooks = interpreter.hooks
        interpreter.hooks.resultOfMissingMethod = { [weak self] receiver, unknown in
            self?.note(unknown, calledOn: receiver)
            return hooks.resultOfMissingMethod(receiver, unknown)
        }
        interpreter.hooks.receiverInPlaceOf = { [weak self] unknown, method in
            if let owner = unknown.owner { self?.note(unknown, calledOn: owner) }
            return hooks.receiverInPlaceOf(unknown, method)
        }
    }

    private func note(_ unknown: UnknownValue, calledOn receiver: Value) {
        guard let object = try? view(receiver, at: unknown.site)?.object else { return }
        object.note(unknown.uses)
        object.hasUnknownPlace = true
    }
}

extension NativeCall {
    var world: UIKitWorld { interpreter.service() }

    /// The receiver.
    var view: BoundView {
        get throws {
            guard let view = try world.view(receiver, at: site) else { throw receiver.mismatch(expected: "a view") }
            return view
        }
    }

    var object: ViewObject {
        get throws { try view.object }
    }

    func object(_ index: Int) throws -> ViewObject? { try world.view(arguments[index], at: site)?.object }

    func value(of object: ViewObject?) throws -> Value { try world.value(of: object, at: site) }

    /// Reports a property of the receiver that code has set and that the picture does not show.
    func noteUndrawn(_ name: String) throws {
        try object.note([UnknownUse(name: name, at: site.location, reason: "Storybox does not draw its effect")])
    }
}
