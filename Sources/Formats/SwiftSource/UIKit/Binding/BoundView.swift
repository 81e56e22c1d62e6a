import StoryboxBridge
import StoryboxDesign
import StoryboxEvaluator
import StoryboxLayout
import StoryboxScene
import StoryboxSupport
import StoryboxUIKit
import StoryboxViewKinds

/// An evaluated view with its object. Layout calls the view's methods through it.
final class BoundView: ViewCode {
    /// What a view's intrinsic size can depend on.
    struct SizingState: Equatable {
        let width: Double
        /// It rises whenever a view within it changes.
        let changes: Int
    }

    let instance: ObjectInstance
    let object: ViewObject
    let outline: UIKitClass
    unowned let world: UIKitWorld
    unowned let interpreter: Interpreter
    /// Where code made it.
    let site: CodeSite

    var needsUpdate: Bool
    /// It rises whenever the SwiftUI views that it hosts are replaced.
    var contentRevision: Int = 0
    /// Whether it is the top view of a story or a representable, and so in the window.
    var isRoot: Bool = false
    /// What its intrinsic size was last asked in the light of. Nil asks again.
    var measuredState: SizingState?
    private var hasEnteredWindow = false

    init(
        _ instance: ObjectInstance, _ object: ViewObject, _ outline: UIKitClass, in world: UIKitWorld,
        interpreter: Interpreter, at site: CodeSite
    ) {
        self.instance = instance
        self.object = object
        self.outline = outline
        self.world = world
        self.interpreter = interpreter
        self.site = site
        needsUpdate = outline.customName != nil && interpreter.value(.object(instance), hasMember: "_update")
        if let name = outline.unknownName {
            standIn(
                for: name,
                because: "neither the project nor Storybox declares it, so it is shown as a plain \(outline.baseName)")
        } else if outline.drawsItself, let name = outline.customName {
            standIn(for: name, because: "it paints itself in draw(_:), and Storybox does not show such painting")
        }
    }

    var value: Value { .object(instance) }

    /// The controller whose view it is.
    var controller: Value? { instance.sparseValues["_controller"]?.unwrapped }

    /// A view with no subviews becomes a labelled box.
    func standIn(for name: String, because reason: String) {
        object.extras.undrawnClass = outline.customName ?? name
        object.note([UnknownUse(name: name, at: object.node.source ?? site.location, reason: reason)])
    }

    @discardableResult
    func call(_ method: String, _ arguments: Value...) throws -> Value {
        try interpreter.call(method, on: value, arguments.map { (nil, $0) }, at: site)
    }

    private func attempt(_ method: String, _ body: () throws -> Void) {
        world.attempt("\(outline.customName ?? outline.baseName).\(method)", at: site, body)
    }

    func update() {
        if !hasEnteredWindow {
            hasEnteredWindow = true
            if !world.proxies.isEmpty { attempt("appearance") { try world.proxies.apply(to: self) } }
            if interpreter.value(value, hasMember: "didMoveToWindow", inProgram: true) {
                attempt("didMoveToWindow") { try call("didMoveToWindow") }
            }
        }
        if needsUpdate {
            needsUpdate = false
            attempt("updateConstraints") { try call("_update") }
        }
        if outline.hasIntrinsicSize, measuredState != sizingState {
            attempt("intrinsicContentSize", readIntrinsicSize)
            measuredState = sizingState
        }
        for owner in [instance, controller?.object].compactMap(\.self) { nameViews(heldBy: owner) }
    }

    func layOutSubviews() {
        for name in outline.observedFrames {
            attempt(name) {
                var receiver = value
                try interpreter.setProperty(
                    name, of: &receiver, to: interpreter.property(name, of: value, at: site), at: site)
            }
        }
        if object.purpose == .view, outline.laysOutSubviews || controller != nil {
            attempt("layoutSubviews") { try call("_layOut") }
        }
    }

    func finishLayout() {
        guard let controller else { return }
        attempt("viewDidAppear") { try interpreter.call("_finishAppearing", on: controller, at: site) }
    }

    private var sizingState: SizingState {
        var changes = 0
        object.visit { changes += 1 + $0.changeCount + (($0.code as? BoundView)?.contentRevision ?? 0) }
        return SizingState(width: object.frame.width, changes: changes)
    }

    private func readIntrinsicSize() throws {
        let answer = try interpreter.property("intrinsicContentSize", of: value, at: site)
        let converter = ValueConverter(for: interpreter, draws: true, at: site)
        if let unknown = answer.unknown { return object.note(unknown.uses) }
        let size = try Size(answer, using: converter)
        object.note(converter.unknowns)
        if converter.unknowns.isEmpty || !object.isFromDocument { object.intrinsicSize = size.bounded }
    }

    /// A view that code has made is known by the property that holds it, as a document's is by its outlet.
    private func nameViews(heldBy owner: ObjectInstance) {
        for field in interpreter.fields(of: owner) {
            guard let held = field.value, let view = world.existingView(held)?.object else { continue }
            if owner.type.definition?.isInLibrary == false { view.isPrivate = field.declaration.isPrivate }
            guard !view.isFromDocument,
                view.purpose == .view, view.isDescendant(of: object), view !== object,
                !view.node.origins.contains(where: { $0.property == Origin.outlet })
            else { continue }
            view.edit { node in
                node.id = node.id ?? field.name
                node.origins.append(Origin(property: Origin.outlet, names: [field.name]))
            }
        }
    }
}

extension Size {
    var bounded: Size { Size(width: width.bounded, height: height.bounded) }
}
