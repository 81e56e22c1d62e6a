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
    private static let mostAdjustment = 1000

    package let kind: Kind
    /// The path of a control, or the name of an arg.
    package let target: String
    package let value: String

    package init(_ kind: Kind, target: String = "", value: String = "") {
        self.kind = kind
        self.target = target
        self.value = value
    }

    init(_ gesture: ControlGesture, on path: String) {
        switch gesture {
        case .tap: self.init(.tap, target: path)
        case .adjust(let steps): self.init(.adjust, target: path, value: String(steps))
        case .slide(let fraction): self.init(.slide, target: path, value: String(fraction))
        case .edit(let text): self.init(.type, target: path, value: text)
        case .submit: self.init(.submit, target: path)
        }
    }

    /// Nothing happens if its control has gone, or if its value makes no sense.
    @MainActor
    func replay(on stage: Stage) {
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
        if kind != .setArg { stage.advance(by: Self.settlingTime) }
    }
}

extension Stage {
    func accepts(_ value: String, forArg name: String) -> Bool {
        rendering.args.contains { $0.name == name && $0.accepts(value) }
    }

    func setArg(_ name: String, ifItAccepts value: String) {
        if args[name] != value, accepts(value, forArg: name) { setArg(name, to: value) }
    }
}
