import StoryboxLayout
import StoryboxScene
import StoryboxSupport

/// What a person does to a control.
package enum ControlGesture: Hashable, Sendable {
    case tap
    /// Moves a slider or a stepper up by some steps, or down if they are negative.
    case adjust(steps: Int)
    /// Moves a slider or a stepper to a place in its range, from 0 for the minimum to 1 for the maximum.
    case slide(toFraction: Double)
    /// Gives a field its whole new text.
    case edit(String)
    /// The return key, in a field.
    case submit

    /// Nil if the gesture means nothing to such a control, or changes nothing.
    func input(for behavior: ControlBehavior) -> ControlInput? {
        func change(to value: Double, in range: NumberRange) -> ControlInput? {
            value == range.value ? nil : .change(.number(value))
        }
        return switch (self, behavior) {
        case (.tap, .button): .press
        case (.tap, .toggle(let isOn)): .change(.bool(!isOn))
        case (.tap, .stepper(let range)): change(to: range.value(after: 1), in: range)
        case (.adjust(let steps), .slider(let range)), (.adjust(let steps), .stepper(let range)):
            change(to: range.value(after: steps), in: range)
        case (.slide(let fraction), .slider(let range)), (.slide(let fraction), .stepper(let range)):
            change(to: range.value(at: fraction), in: range)
        case (.edit(let text), .field(let old, _)) where text != old: .change(.text(DisplayText(text)))
        case (.submit, .field): .submit
        default: nil
        }
    }

    /// The gesture as the log words it: `tap 'Continue'`.
    func description(on node: SceneNode) -> String {
        let name = node.nameInLog
        return switch self {
        case .tap: "tap \(name)"
        case .adjust, .slide: "move \(name)"
        case .edit: "type into \(name)"
        case .submit: "return in \(name)"
        }
    }
}

extension SceneNode {
    /// The text of this view and of each visible view within it, before any truncation.
    var shownTexts: [String] {
        guard opacity > 0 else { return [] }
        let inner = subviews.flatMap(\.shownTexts)
        guard let own = text?.setting.text, !own.isEmpty else { return inner }
        return [own] + inner
    }

    fileprivate var nameInLog: String {
        if let id { return id }
        if let label = accessibility.label ?? shownTexts.first { return "'\(label)'" }
        return kind
    }
}
