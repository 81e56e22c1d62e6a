import StoryboxLayout
import StoryboxStory
import StoryboxSupport

/// Gives each of a story's controls a handler, whatever format they came from.
///
/// A control that is bound to an arg writes to the arg. Any other keeps its value here, by its place in the tree.
@MainActor
final class Wiring {
    /// A view, and the key that stands for its place in the tree.
    struct PlacedView {
        let key: String
        var view: ViewNode

        /// The child at `index`. A control that is the whole view has no index, and gets the view itself.
        func child(_ index: Int?) -> PlacedView {
            guard let index else { return self }
            return PlacedView(key: "\(key)/\(index)", view: view.children[index])
        }
    }

    /// Called with the name of each action that a control sends, before the owner receives it.
    var didSend: @MainActor (_ action: String) -> Void = { _ in }
    private(set) var warnings: [Diagnostic] = []

    /// The names of the args that a secure field is bound to.
    private(set) var argsOfSecureFields: Set<String> = []

    private let state: StoryState
    /// The values that have been set, by a view's key and then by property.
    private var values: [String: [String: PropertyValue]] = [:]
    /// The values of the views that the story had before its file was edited, until it has been built again.
    private var valuesBeforeEdit: [ViewIdentity: [String: PropertyValue]] = [:]
    private var owner: (@MainActor (String, any OutletAccess) -> Void)?

    init(state: StoryState) {
        self.state = state
    }

    /// The tree with its kept values applied, and a handler for each control.
    func connect(_ root: ViewNode, in context: StoryContext) -> ViewNode {
        owner = owner ?? context.build.makeOwner?()
        if !valuesBeforeEdit.isEmpty {
            for (identity, key) in ViewIdentity.keys(in: root) { values[key] = valuesBeforeEdit[identity] }
            valuesBeforeEdit = [:]
        }
        var tree = root
        let outlets = OutletTable(wiring: self, context: context.withNewBuild)
        connect(&tree, at: ViewIdentity.key(ofRoot: root), outlets: outlets, build: context.build)
        return tree
    }

    /// An edit may move views, so until the next build each value is kept by its view's identity and not by its place.
    func prepareForEdit(of root: ViewNode?) {
        warnings = []
        guard let root, !values.isEmpty else { return }
        for (identity, key) in ViewIdentity.keys(in: root) {
            valuesBeforeEdit[identity] = values.removeValue(forKey: key)
        }
    }

    private func connect(_ view: inout ViewNode, at key: String, outlets: OutletTable, build: StoryBuild) {
        for (property, value) in values[key] ?? [:] {
            // An edit may have bound the property since the value was kept.
            guard view.arg(boundTo: property, in: outlets.context.story) == nil else { continue }
            // Each value suited the view that it was set on. If another view has that place now, it is forgotten.
            do { try view.set(property, to: value) } catch { values[key]?[property] = nil }
        }
        for index in view.children.indices {
            connect(&view.children[index], at: "\(key)/\(index)", outlets: outlets, build: build)
        }
        let placed = PlacedView(key: key, view: view)
        outlets.add(placed)
        // A Swift view has brought its own handler.
        guard view.control == nil, let kind = view.kind as? any InteractiveKind else { return }
        for control in kind.controls(in: view) where placed.child(control.child).view.control == nil {
            let controlKey = placed.child(control.child).key
            if control.behavior.isSecure {
                let names = view.origins.filter { $0.property == "text" }.flatMap(\.names)
                argsOfSecureFields.formUnion(names.compactMap { $0.removingPrefix("$") })
            }
            build.handlers[controlKey] = ControlHandler(control.behavior) { [self] input in
                carryOut(control.answer(input), on: placed, outlets: outlets)
            }
            if let index = control.child {
                mark(&view.children[index], asControl: controlKey)
            } else {
                mark(&view, asControl: controlKey)
            }
        }
    }

    private func mark(_ view: inout ViewNode, asControl key: String) {
        view.control = key
        if state.pressedControl == key { view.look.opacity *= StoryState.pressedOpacity }
    }

    private func carryOut(_ response: ControlResponse, on placed: PlacedView, outlets: OutletTable) {
        for change in response.changes {
            let target = placed.child(change.child)
            do {
                try write(change.value, to: change.property, of: target, outlets: outlets, isLogged: change.isLogged)
            } catch {
                warn(error, in: outlets.context)
            }
        }
        let actions = placed.child(response.sender).view.events
        for action in response.events.compactMap({ actions[$0] }) {
            didSend(action)
            owner?(action, outlets)
        }
    }

    /// Keeps a property's value for the builds to come: in the arg that the property is bound to, or else here.
    func write(
        _ value: PropertyValue, to property: String, of placed: PlacedView, outlets: OutletTable, isLogged: Bool = true
    ) throws(PropertyProblem) {
        var view = placed.view
        try view.set(property, to: value)
        try outlets.update(property, to: value, of: placed)

        if let arg = view.arg(boundTo: property, in: outlets.context.story) {
            state.setArg(arg.name, to: value.spelling, default: arg.defaultValue)
            return
        }
        if isLogged, values[placed.key]?[property] != value {
            state.changes.append("\(view.id ?? view.name).\(property) → \(value.spellingInLog)")
        }
        values[placed.key, default: [:]][property] = value
    }

    func warn(_ problem: some Problem, in context: StoryContext) {
        report(.warning(problem, at: context.story.location))
    }

    func report(_ warning: Diagnostic) {
        if !warnings.contains(warning) { warnings.append(warning) }
    }
}

extension ViewNode {
    fileprivate func arg(boundTo property: String, in story: Story) -> StoryArg? {
        let name = origins.first { $0.property == property }?.names.first?.removingPrefix("$")
        return story.args.first { $0.name == name }
    }
}

extension StoryContext {
    /// A build holds its handlers, and they hold their context. If that held the same build, neither would be freed.
    @MainActor
    fileprivate var withNewBuild: StoryContext {
        StoryContext(story: story, project: project, traits: traits, state: build.state)
    }
}
