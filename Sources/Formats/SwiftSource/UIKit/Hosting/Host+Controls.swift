import StoryboxBridge
import StoryboxEvaluator
import StoryboxLayout
import StoryboxScene
import StoryboxStory
import StoryboxSupport
import StoryboxUIKit
import StoryboxViewKinds

// Input goes to a view's own code, which tells its targets and its delegate.
extension Host {
    func connect(_ node: inout ViewNode, _ view: ViewObject, at path: String) {
        markIfCompleted(&node, view)
        guard !node.isPart, let behavior = behavior(of: node, view) else { return }
        let key = context.identity + path
        let state = build.state
        node.control = key
        if state.pressedControl == key { node.look.opacity *= StoryState.pressedOpacity }
        build.handlers[key] = ControlHandler(behavior) { [world, site, weak state] input in
            guard let state else { return }
            world.deliver(input, to: view, as: behavior, in: state, at: site)
        }
    }

    private func behavior(of node: ViewNode, _ view: ViewObject) -> ControlBehavior? {
        if let own = (node.kind as? any ControlKind)?.behavior { return own }
        let isLinkedRow = node.kind is CellView && !node.events.isEmpty
        return view.takesTaps || isLinkedRow || node.kind is Segment ? .button : nil
    }

    /// The audit makes allowances for what code may do to a document's view, until that code has run.
    private func markIfCompleted(_ node: inout ViewNode, _ view: ViewObject) {
        guard let archived = view.archived, !world.hasFailed, view.node.unknowns.isEmpty else { return }
        if let name = archived.customClass {
            let outline = (view.code as? BoundView)?.outline
            let isScreen = node.kind is ControllerView
            guard isScreen || (outline?.customName == name && outline?.unknownName == nil) else { return }
            node.isEstimated = false
        }
        node.roles.remove(.restyledByCode)
        node.roles.insert(.completedByCode)
    }
}

extension UIKitWorld {
    @MainActor
    fileprivate func deliver(
        _ input: ControlInput, to view: ViewObject, as behavior: ControlBehavior, in state: StoryState,
        at site: CodeSite
    ) {
        guard let interpreter = runningInterpreter, let bound = try? self.view(of: view, at: site) else { return }
        hasHadInput = true
        let isSegment = view.node.kind is Segment
        let sender = isSegment ? view.superview ?? view : view
        let events = isSegment ? ControlEvents.valueChange : ControlEvents.events(for: input, to: behavior)
        if case .change(let value) = input {
            state.changes.append("\(view.node.id ?? view.node.name) → \(value.spellingInLog)")
        }
        for action in events.compactMap({ sender.node.events[$0] }) {
            state.didSend(action)
            let isCodesOwn = bound.instance.sparseValues["_segue"] != nil
            if !isCodesOwn, !interpreter.service(Replay.self).isReplaying { performLink(action) }
        }

        let converter = ValueConverter(for: interpreter, draws: true, at: bound.site)
        converter.perform {
            switch input {
            case .press: try bound.call("_press")
            case .submit: try bound.call("_submit")
            case .change(let value):
                let given = try PropertyConverter(in: interpreter, at: site).value(of: value, as: .any)
                try bound.call("_change", given ?? .void)
            }
        }
    }
}
