import StoryboxLayout
import StoryboxSupport
import StoryboxViewKinds

/// A label, and two buttons that lower and raise a value.
public struct Stepper: View {
    private let label: AnyView
    private let range: NumberRange
    private let change: @MainActor (Double) -> Void

    private init(_ label: some View, range: NumberRange, change: @escaping @MainActor (Double) -> Void) {
        self.label = AnyView(label)
        self.range = range
        self.change = change
    }

    /// Creates a stepper that runs an action for each button. A button without one is disabled.
    public init(
        @ViewBuilder label: () -> some View, onIncrement: (@MainActor () -> Void)?,
        onDecrement: (@MainActor () -> Void)?
    ) {
        let range = NumberRange(0, from: onDecrement == nil ? 0 : -1, to: onIncrement == nil ? 0 : 1, step: 1)
        self.init(label(), range: range) { $0 > 0 ? onIncrement?() : onDecrement?() }
    }

    /// Creates a stepper with a localised title, which runs an action for each button.
    public init(
        _ title: LocalizedStringKey, onIncrement: (@MainActor () -> Void)?, onDecrement: (@MainActor () -> Void)?
    ) {
        self.init(label: { Text(title) }, onIncrement: onIncrement, onDecrement: onDecrement)
    }

    /// Creates a stepper with a plain title, which runs an action for each button.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, onIncrement: (@MainActor () -> Void)?, onDecrement: (@MainActor () -> Void)?
    ) {
        self.init(LocalizedStringKey(verbatim: title), onIncrement: onIncrement, onDecrement: onDecrement)
    }

    /// The label and the buttons.
    public var body: some View {
        LabelledControl(label: label) {
            Primitive.node { context in
                var stepper = StepperView()
                stepper.range.minimum = range.minimum
                stepper.range.maximum = range.maximum
                stepper.range.value = range.value
                var node = context.control(stepper, name: "Buttons", label: label)
                context.register(&node, .stepper(range)) {
                    if case .change(.number(let number)) = $0 { change(number) }
                }
                return node
            }
        }
        .named("Stepper")
    }
}
