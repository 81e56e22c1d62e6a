import StoryboxStory
import StoryboxSupport

/// One step of a story's script, for `play`. Leave `line` out: it lets a failure point to the step.
public struct Step: Sendable {
    fileprivate let action: PlayStep.Action
    fileprivate let line: Int

    /// Taps the control with this accessibility identifier.
    public static func tap(id: String, line: Int = #line) -> Step { Step(action: .tap(.id(id)), line: line) }

    /// Taps the control that shows this text, or has it as its accessibility label.
    public static func tap(text: String, line: Int = #line) -> Step { Step(action: .tap(.text(text)), line: line) }

    /// Adds text to a field.
    public static func type(_ text: String, into id: String, line: Int = #line) -> Step {
        Step(action: .type(text, into: .id(id)), line: line)
    }

    /// Replaces the value of a field, a toggle or a slider.
    public static func set(_ id: String, to value: some LosslessStringConvertible, line: Int = #line) -> Step {
        Step(action: .set(.id(id), to: value.description), line: line)
    }

    /// Moves the story's clock on. It takes no real time.
    public static func wait(seconds: Double, line: Int = #line) -> Step {
        Step(action: .wait(seconds: max(0, seconds.bounded)), line: line)
    }

    /// Fails unless this text is shown: anywhere, or within the view with this identifier.
    public static func expect(text: String, in id: String? = nil, line: Int = #line) -> Step {
        Step(action: .expectText(text, isShown: true, id: id), line: line)
    }

    /// Fails if this text is shown.
    public static func expect(noText text: String, in id: String? = nil, line: Int = #line) -> Step {
        Step(action: .expectText(text, isShown: false, id: id), line: line)
    }

    /// Fails unless a store has received an action, or emitted an output, with this case name.
    public static func expect(action: String, line: Int = #line) -> Step {
        Step(action: .expectAction(action), line: line)
    }

    /// Fails unless the view with this identifier is shown.
    public static func expect(id: String, line: Int = #line) -> Step {
        Step(action: .expectView(id, isShown: true), line: line)
    }

    /// Fails if the view with this identifier is shown.
    public static func expect(noID id: String, line: Int = #line) -> Step {
        Step(action: .expectView(id, isShown: false), line: line)
    }
}

extension View {
    /// Gives the story a script, which the browser plays on a key and `render --play` runs.
    ///
    ///     Counter().play(.tap(text: "Add"), .expect(text: "1 item"))
    public func play(_ steps: Step...) -> some View { play(array: steps) }

    package func play(array steps: [Step]) -> some View {
        Primitive { context in
            let session = context.session
            session.story.build.steps += steps.map { step in
                PlayStep(step.action, at: SourceLocation(file: session.location.file, line: step.line))
            }
            return context.nodes(of: self)
        }
    }
}
