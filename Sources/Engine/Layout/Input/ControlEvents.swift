/// The control events that UIKit sends for each input, in its order.
package enum ControlEvents {
    package static let press: [String] = [
        "onTouchDown", "onTouchUpInside", "onPrimaryActionTriggered", "onAllTouchEvents", "onAllEvents",
    ]
    package static let valueChange: [String] = ["onValueChanged", "onPrimaryActionTriggered", "onAllEvents"]
    private static let textChange = ["onEditingChanged", "onAllEditingEvents", "onAllEvents"]
    private static let submit = [
        "onEditingDidEndOnExit", "onPrimaryActionTriggered", "onEditingDidEnd", "onAllEditingEvents", "onAllEvents",
    ]

    package static func events(for input: ControlInput, to behavior: ControlBehavior) -> [String] {
        switch (input, behavior) {
        case (.press, _): press
        case (.change, .field): textChange
        case (.change, _): valueChange
        case (.submit, _): submit
        }
    }
}
