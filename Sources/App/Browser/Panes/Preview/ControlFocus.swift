import StoryboxCanvas
import StoryboxDesign
import StoryboxLayout
import StoryboxStage
import StoryboxSupport

/// The focus inside a story. It turns keys and clicks into gestures on the story's controls.
@MainActor
struct ControlFocus {
    /// Whether the keys act on the story's controls, and not on the preview as a pane.
    private(set) var isInStory: Bool = false
    /// It is kept while the focus is elsewhere, so that Enter comes back to the same control.
    private var path: String?
    /// The control at `path`: what it is like, and how many like it come before it.
    private var identity: (likeness: String, ordinal: Int)?
    private var mayHaveMoved = false
    /// How many characters follow the caret in a field.
    private var caret = 0

    static func canEnterStory(in context: PaneContext) -> Bool {
        context.exhibit?.controls.isEmpty == false && !context.showsVariants
    }

    /// The control that has the focus. If that one has gone, the first control has it.
    func control(of exhibit: Exhibit?) -> StageControl? {
        guard isInStory, let controls = exhibit?.controls else { return nil }
        return controls.first { $0.path == path } ?? controls.first
    }

    mutating func leaveStory() { isInStory = false }

    mutating func noteEdit() { mayHaveMoved = true }

    /// Keeps the focus on its control when an edit moves that, so that the rest of a password goes to the same field.
    mutating func follow(among controls: [StageControl]) {
        if mayHaveMoved, let identity {
            path = controls.filter { $0.likeness == identity.likeness }.dropFirst(identity.ordinal).first?.path ?? path
        }
        mayHaveMoved = false
        guard let index = controls.firstIndex(where: { $0.path == path }) else { return }
        let likeness = controls[index].likeness
        identity = (likeness: likeness, ordinal: controls[..<index].count { $0.likeness == likeness })
    }

    // MARK: Input

    mutating func handle(_ action: BrowserAction, in context: PaneContext) -> PaneResponse {
        switch action {
        case .enterStory:
            isInStory = Self.canEnterStory(in: context)
            guard let control = control(of: context.exhibit) else { return .done }
            return focus(on: control.path, in: context)
        case .touch(let path, let fraction):
            return touch(path, at: fraction, in: context)
        default:
            guard let control = control(of: context.exhibit) else { return .ignored }
            return handle(action, on: control, in: context)
        }
    }

    private mutating func handle(_ action: BrowserAction, on control: StageControl, in context: PaneContext)
        -> PaneResponse
    {
        switch action {
        case .enter:
            return activate(control, on: context.stage)
        case .move(let motion):
            return move(motion, from: control, in: context)
        case .type(let edit):
            return type(edit, into: control, on: context.stage)
        case .cycleFocus(let steps):
            let paths = context.exhibit?.controls.map(\.path) ?? []
            return focus(on: paths.cycling(from: control.path, by: steps) ?? control.path, in: context)
        default:
            return .ignored
        }
    }

    private mutating func focus(on path: String, in context: PaneContext) -> PaneResponse {
        self.path = path
        caret = 0
        context.stage?.reveal(path)
        return .handled(then: [.refreshStory(animated: false), .reveal(path: path)])
    }

    private func activate(_ control: StageControl, on stage: Stage?) -> PaneResponse {
        switch control.behavior {
        case .button: return .handled(then: [.pressButton(path: control.path)])
        case .toggle: return perform(.tap, on: control, of: stage)
        case .field: return perform(.submit, on: control, of: stage)
        case .slider, .stepper: return perform(.adjust(steps: 1), on: control, of: stage)
        }
    }

    /// The gesture is recorded, unless the args now say what it did. Secure text is recorded as the dots that it shows.
    private func perform(_ gesture: ControlGesture, on control: StageControl, of stage: Stage?) -> PaneResponse {
        guard let stage else { return .done }
        let args = stage.args
        var recorded = gesture
        if case .field(_, true) = control.behavior, case .edit(let text) = gesture {
            recorded = .edit(String(repeating: "•", count: text.count))
        }
        let step = ReplayStep(recorded, on: control.path, of: stage)
        stage.perform(gesture, on: control.path)
        guard stage.args == args || recorded != gesture else { return .done }
        return .handled(then: [.record(step, argsBefore: stage.publicArgs)])
    }

    /// Page keys, and moves beyond the first and the last control, are left to the preview, which pans.
    private mutating func move(_ motion: Motion, from control: StageControl, in context: PaneContext) -> PaneResponse {
        let forward = context.traits.direction == .rightToLeft ? -motion.columns : motion.columns
        if motion.isSideways {
            switch control.behavior {
            case .slider, .stepper:
                return perform(.adjust(steps: forward), on: control, of: context.stage)
            case .field:
                return type(.moveCaret(motion), into: control, on: context.stage)
            case .button, .toggle:
                break
            }
        }
        guard !motion.isByPage, let controls = context.exhibit?.controls else { return .ignored }
        let index = controls.firstIndex { $0.path == control.path } ?? 0
        let next = (index + forward + motion.rows(page: 1)).clamped(from: 0, to: controls.count - 1)
        return next == index ? .ignored : focus(on: controls[next].path, in: context)
    }

    private mutating func type(_ edit: TextEntry.Edit, into control: StageControl, on stage: Stage?) -> PaneResponse {
        guard case .field(let text, _) = control.behavior else { return .done }
        let entry = TextEntry(text, caret: caret).applying(edit)
        caret = entry.caret
        return entry.text == text ? .done : perform(.edit(entry.text), on: control, of: stage)
    }

    /// - Parameter fraction: How far across the control the click was, from its leading edge.
    private mutating func touch(_ path: String, at fraction: Double, in context: PaneContext) -> PaneResponse {
        guard let control = context.exhibit?.controls.first(where: { $0.path == path }) else { return .done }
        isInStory = true
        self.path = path
        caret = 0
        switch control.behavior {
        case .button, .toggle: return activate(control, on: context.stage)
        case .slider: return perform(.slide(toFraction: fraction), on: control, of: context.stage)
        case .stepper: return perform(.adjust(steps: fraction < 0.5 ? -1 : 1), on: control, of: context.stage)
        case .field: return .done
        }
    }

    // MARK: Drawing

    /// What a picture needs to mark the focus.
    func focused(in exhibit: Exhibit?) -> FocusedControl? {
        guard let control = control(of: exhibit) else { return nil }
        guard case .field(let text, let isSecure) = control.behavior else {
            return FocusedControl(path: control.path, entry: nil)
        }
        let shown = isSecure ? String(repeating: "•", count: text.count) : text
        return FocusedControl(path: control.path, entry: TextEntry(shown, caret: caret))
    }
}
