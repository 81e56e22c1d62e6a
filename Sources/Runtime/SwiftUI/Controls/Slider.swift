import StoryboxDesign
import StoryboxLayout
import StoryboxSupport
import StoryboxViewKinds

/// A track with a knob that chooses a number.
public struct Slider: View {
    private let value: Binding<Double>
    private let bounds: ClosedRange<Double>
    private let step: Double?
    private var label: AnyView?
    private var endLabels: (minimum: AnyView, maximum: AnyView)?

    /// Creates a slider over `bounds`, which moves by `step` if there is one.
    ///
    /// `onEditingChanged` is accepted so that SwiftUI code compiles, and is never called.
    public init<Value: BinaryFloatingPoint & Sendable>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value? = nil,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.value = Binding(get: { Double(value.wrappedValue) }, set: { value.wrappedValue = Value($0) })
        self.bounds = Double(bounds.lowerBound).bounded...Double(bounds.upperBound).bounded
        self.step = step.map(Double.init)
    }

    /// Creates a slider with a label, which only VoiceOver reads.
    public init<Value: BinaryFloatingPoint & Sendable>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value? = nil,
        @ViewBuilder label: () -> some View, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(value: value, in: bounds, step: step)
        self.label = AnyView(label())
    }

    /// Creates a slider between two labels.
    public init<Value: BinaryFloatingPoint & Sendable>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value? = nil,
        @ViewBuilder label: () -> some View, @ViewBuilder minimumValueLabel: () -> some View,
        @ViewBuilder maximumValueLabel: () -> some View, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(value: value, in: bounds, step: step, label: label)
        endLabels = (minimum: AnyView(minimumValueLabel()), maximum: AnyView(maximumValueLabel()))
    }

    /// A track with a thumb at the value.
    public var body: some View {
        if let endLabels {
            HStack {
                endLabels.minimum
                track
                endLabels.maximum
            }
        } else {
            track
        }
    }

    private var track: Primitive {
        .node { context in
            var slider = SliderView()
            slider.range.minimum = bounds.lowerBound
            slider.range.maximum = bounds.upperBound
            slider.range.value = value.wrappedValue.bounded
            var node = context.control(Greedy(slider, along: [.horizontal]), name: "Slider", label: label)
            let range = NumberRange(slider.range.value, from: bounds.lowerBound, to: bounds.upperBound, step: step)
            context.register(&node, .slider(range)) { input in
                if case .change(.number(let number)) = input { value.wrappedValue = number }
            }
            return node
        }
    }
}

extension Slider {
    /// Creates a slider, with its arguments in the order of SwiftUI's first release.
    @_disfavoredOverload
    public init<Value: BinaryFloatingPoint & Sendable>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value? = nil,
        onEditingChanged: @escaping (Bool) -> Void, @ViewBuilder label: () -> some View
    ) {
        self.init(value: value, in: bounds, step: step, label: label, onEditingChanged: onEditingChanged)
    }
}
