import StoryboxScene
import StoryboxStage
import StoryboxSupport

/// One thing that somebody did in a running story, in a form that can be kept and done again.
package struct ReplayStep: Equatable, Codable, Sendable {
    /// The raw values are those of the comments file.
    package enum Kind: String, Codable, Sendable {
        case tap, adjust, slide, type, submit
        case setArg = "set"
        case playStep = "step"
        case playAll = "play"
    }

    /// How long the story is given to finish what a step has started.
    private static let settlingTime: Duration = .seconds(5)
    /// How often the story is looked at within that time, where a view may come and go.
    private static let glances = 50
    private static let mostAdjustment = 1000

    package let kind: Kind
    /// The path of a control, or the name of an arg.
    package let target: String
    package let value: String
    /// What its control was called, by which that is found once an edit has moved it.
    package var controlName: String

    package init(_ kind: Kind, target: String = "", value: String = "", controlName: String = "") {
        self.controlName = controlName
        self.kind = kind
        self.target = target
        self.value = value
    }

    /// For a gesture that is about to be performed.
    @MainActor
    init(_ gesture: ControlGesture, on path: String, of stage: Stage) {
        switch gesture {
        case .tap: self.init(.tap, target: path)
        case .adjust(let steps): self.init(.adjust, target: path, value: String(steps))
        case .slide(let fraction): self.init(.slide, target: path, value: String(fraction))
        case .edit(let text): self.init(.type, target: path, value: text)
        case .submit: self.init(.submit, target: path)
        }
        controlName = stage.nameOfView(at: path) ?? ""
    }

    /// Nothing happens if its control has gone, or if its value makes no sense.
    /// - Parameter isDone: Stops the story's clock early, for something that is shown only for a moment.
    @MainActor
    func replay(on stage: Stage, until isDone: (() -> Bool)? = nil) {
        let target = kind == .setArg ? target : controlPath(on: stage)
        switch kind {
        case .tap: stage.perform(.tap, on: target)
        case .adjust:
            let steps = (Int(value) ?? 0).clamped(from: -Self.mostAdjustment, to: Self.mostAdjustment)
            stage.perform(.adjust(steps: steps), on: target)
        case .slide:
            guard let fraction = Double(value), (0...1).contains(fraction) else { return }
            stage.perform(.slide(toFraction: fraction), on: target)
        case .type: stage.perform(.edit(value), on: target)
        case .submit: stage.perform(.submit, on: target)
        case .setArg: stage.setArg(target, ifItAccepts: value)
        case .playStep: _ = stage.playStep()
        case .playAll: _ = stage.playAll()
        }
        guard kind != .setArg else { return }
        guard let isDone else { return stage.advance(by: Self.settlingTime) }
        for _ in 0..<Self.glances where !isDone() { stage.advance(by: Self.settlingTime / Self.glances) }
    }

    /// The one control with its name if that has moved, and otherwise the one in its place.
    @MainActor
    private func controlPath(on stage: Stage) -> String {
        guard !controlName.isEmpty, stage.nameOfView(at: target) != controlName else { return target }
        let namesakes = stage.controls.filter { stage.nameOfView(at: $0.path) == controlName }
        return namesakes.count == 1 ? namesakes[0].path : target
    }
}

extension Stage {
    fileprivate func nameOfView(at path: String) -> String? { rendering.scene?.root.descendant(at: path)?.fullName }

    func accepts(_ value: String, forArg name: String) -> Bool {
        rendering.args.contains { $0.name == name && $0.accepts(value) }
    }

    func setArg(_ name: String, ifItAccepts value: String) {
        if args[name] != value, accepts(value, forArg: name) { setArg(name, to: value) }
    }
}
