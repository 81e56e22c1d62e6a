import StoryboxDesign
import StoryboxLayout
import StoryboxScene
import StoryboxSupport

/// `UIStepper`.
package struct StepperView: ViewKind {
    private static let cornerRadius = 8.0

    package var range: BoundedValue = BoundedValue(maximum: 100)
    package var step: Double = 1
    private var wraps = false

    package init() {}

    package static let properties: Properties<StepperView> =
        BoundedValue.properties.nested(in: \.range) + [
            "stepValue": .stored(\.step),
            "wraps": .stored(\.wraps),
            "autorepeat": .ignored,
        ]

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        func half(_ symbol: String, isEnabled: Bool) -> ViewNode {
            let color = environment.resolve(.system(isEnabled || wraps ? .label : .tertiaryLabel))
            return ViewNode.part(FixedLayout(.zero, .symbol(SymbolContent(name: symbol, color: color)))).weighted
        }
        let halves = [
            half("minus", isEnabled: range.clamped > range.minimum),
            .hairline(.vertical, in: environment),
            half("plus", isEnabled: range.clamped < range.maximum),
        ]
        let body = ViewNode.part(LinearView(.horizontal, spacing: 0), halves).with {
            $0.limits.fix(environment.metrics.stepperSize)
            $0.look.background = .system(.tertiarySystemFill)
            $0.look.cornerRadius = Self.cornerRadius
        }
        view.children = [body]
        view.roles.insert(.labelledBySystem)
        view.accessibility.role = .adjustable
        view.accessibility.value = view.accessibility.value ?? range.clamped.compact
        view.dimIfDisabled()
        return RigidLayout()
    }
}

extension StepperView: ControlKind {
    package static let valueProperty: String? = "value"

    package var behavior: ControlBehavior? {
        .stepper(NumberRange(range.value, from: range.minimum, to: range.maximum, step: step, wraps: wraps))
    }
}
