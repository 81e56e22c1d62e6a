import StoryboxDesign
import StoryboxLayout
import StoryboxScene

/// `UISwitch`.
package struct SwitchView: ViewKind {
    package var isOn: Bool
    package var onTint: AdaptiveColor = .system(.systemGreen)

    package init(isOn: Bool = false) {
        self.isOn = isOn
    }

    package static let properties: Properties<SwitchView> =
        .controlProperties() + .ignoring("onImage", "offImage") + [
            "on": .stored(\.isOn),
            "onTintColor": .stored(\.onTint),
            "thumbTintColor": .ignored,
        ]

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        let gauge = GaugeContent(
            style: .toggle, value: isOn ? 1 : 0, fillColor: environment.resolve(onTint),
            trackColor: environment.resolve(.system(.systemGray4)), direction: environment.direction)
        view.children = [.part(FixedLayout(environment.metrics.switchSize, .gauge(gauge)))]
        view.accessibility.role = .toggle
        view.accessibility.value = view.accessibility.value ?? (isOn ? "on" : "off")
        view.dimIfDisabled()
        return RigidLayout()
    }
}

extension SwitchView: ControlKind {
    package static let valueProperty: String? = "on"

    package var behavior: ControlBehavior? { .toggle(isOn: isOn) }
}
