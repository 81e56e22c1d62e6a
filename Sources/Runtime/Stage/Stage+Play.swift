import StoryboxLayout
import StoryboxScene
import StoryboxStory
import StoryboxSupport

extension Stage {
    /// Plays the next step, and gives the failure if it fails. After the last step or a failure,
    /// the story starts afresh.
    package func playStep() -> Diagnostic? {
        if nextStep >= steps.count { rewind() }
        if nextStep == 0 { argsBeforePlay = args }
        guard steps.indices.contains(nextStep) else { return nil }
        let step = steps[nextStep]
        nextStep += 1
        do throws(PlayProblem) {
            let earlier = rendering.unknowns
            try play(step.action)
            if let fault = rendering.unknowns.first(where: { $0.isFault && !earlier.contains($0) }) {
                throw PlayProblem.fault(fault)
            }
            return nil
        } catch {
            nextStep = steps.count
            return .error(error, at: step.location)
        }
    }

    /// Plays every step from the start, up to the first failure.
    package func playAll() -> Diagnostic? {
        if nextStep > 0 || !log.isEmpty { rewind() }
        while nextStep < steps.count {
            if let failure = playStep() { return failure }
        }
        return nil
    }

    /// Restarts the story for its script. The args that the user set stay, and those that the script set do not.
    private func rewind() {
        guard !steps.isEmpty else { return }
        if nextStep > 0, let argsBeforePlay {
            restart(args: argsBeforePlay)
        } else {
            restart(args: args)
        }
    }

    private func play(_ action: PlayStep.Action) throws(PlayProblem) {
        switch action {
        case .tap(let target):
            perform(.tap, on: try control(target).path)
        case .type(let text, let target):
            let field = try control(target)
            guard case .field(let old, _) = field.behavior else { throw .notAField(target) }
            perform(.edit(old + text), on: field.path)
        case .set(let target, let value):
            let control = try control(target)
            if let gesture = try gesture(setting: control.behavior, to: value, target: target) {
                perform(gesture, on: control.path)
            }
        case .wait(let seconds):
            advance(by: .seconds(seconds))
        case .expectText(let text, let isShown, let id):
            try expect(text, isShown: isShown, inViewWithID: id)
        case .expectView(let id, true):
            _ = try view(withID: id)
        case .expectView(let id, false):
            guard !views.contains(where: { $0.id == id }) else { throw .stillShown(id) }
        case .expectAction(let name):
            guard actionNames.contains(name) else { throw .action(name, sent: actionNames) }
        }
    }

    private func expect(_ text: String, isShown: Bool, inViewWithID id: String?) throws(PlayProblem) {
        let searched = if let id { try view(withID: id) } else { rendering.scene?.root }
        let texts = searched?.shownTexts ?? []
        let isFound = texts.contains { text.isEmpty || $0.contains(text) }
        guard isFound == isShown else { throw .text(text, wasWanted: isShown, shown: texts) }
    }

    /// The gesture that gives a control a value. Nil if it has that value already.
    private func gesture(setting behavior: ControlBehavior, to value: String, target: PlayStep.Target)
        throws(PlayProblem) -> ControlGesture?
    {
        switch behavior {
        case .field:
            return .edit(value)
        case .toggle(let isOn) where Bool(value) != nil:
            return Bool(value) == isOn ? nil : .tap
        case .slider(let range), .stepper(let range):
            guard let number = Double(value), (range.minimum...range.maximum).contains(number) else {
                throw .wrongValue(value, target)
            }
            guard number != range.value else { return nil }
            return .slide(toFraction: (number - range.minimum) / (range.maximum - range.minimum))
        default:
            throw .wrongValue(value, target)
        }
    }

    private var views: [SceneNode] { rendering.scene?.root.outline.map(\.node) ?? [] }

    private func view(withID id: String) throws(PlayProblem) -> SceneNode {
        guard let view = views.first(where: { $0.id == id }) else {
            throw .noView(id, nearest: id.nearest(in: views.compactMap(\.id)))
        }
        return view
    }

    private var controlViews: [SceneNode] { views.filter { $0.control != nil } }

    private func control(_ target: PlayStep.Target) throws(PlayProblem) -> StageControl {
        guard let node = try controlView(target) else {
            let names = controlViews.compactMap { $0.shownTexts.first ?? $0.accessibility.label }
            throw .noControl(target, controls: names)
        }
        guard let handler = handler(of: node) else { throw .disabled(target) }
        return StageControl(node, behavior: handler.behavior)
    }

    private func controlView(_ target: PlayStep.Target) throws(PlayProblem) -> SceneNode? {
        switch target {
        case .id(let id):
            // The id may be that of a view around the control, as in `Button(…).padding().accessibilityIdentifier(…)`.
            return try view(withID: id).outline.map(\.node).first { $0.control != nil }
        case .text(let text):
            return controlViews.first { $0.shownTexts.contains(text) || $0.accessibility.label == text }
        }
    }
}

private enum PlayProblem: Problem {
    case noView(String, nearest: String?)
    case noControl(PlayStep.Target, controls: [String])
    case stillShown(String)
    case disabled(PlayStep.Target)
    case notAField(PlayStep.Target)
    case wrongValue(String, PlayStep.Target)
    case text(String, wasWanted: Bool, shown: [String])
    case action(String, sent: [String])
    case fault(UnknownUse)

    var message: String {
        switch self {
        case .noView(let id, let nearest): "no view that is shown has the id '\(id)'\(nearest.asSuggestion)"
        case .noControl(let target, let controls): "\(target) is not a control; the controls are \(Self.list(controls))"
        case .stillShown(let id): "expected no view with the id '\(id)', but it is shown"
        case .disabled(let target): "\(target) is disabled"
        case .notAField(let target): "\(target) is not a text field"
        case .wrongValue(let value, let target): "\(target) cannot be set to '\(value)'"
        case .text(let text, let wasWanted, let shown):
            "expected \(wasWanted ? "the" : "no") text '\(text)', but the story shows \(Self.list(shown))"
        case .action(let name, let sent): "expected the action '\(name)', but the story sent \(Self.list(sent))"
        case .fault(let fault): "'\(fault.name)' failed at \(fault.location): \(fault.reason)"
        }
    }

    private static func list(_ items: [String]) -> String {
        guard !items.isEmpty else { return "none" }
        let mostListed = 12
        let listed = items.prefix(mostListed).map { "'\($0)'" }.joined(separator: ", ")
        return items.count > mostListed ? "\(listed) and \(items.count - mostListed) more" : listed
    }
}
