import StoryboxSupport
import StoryboxViewKinds

/// The look of a gauge.
public enum GaugeStyle: Sendable {
    case automatic, linearCapacity, accessoryLinear, accessoryLinearCapacity, accessoryCircular,
        accessoryCircularCapacity
}

/// A value within a range.
public struct Gauge: View {
    private static let ringDiameter = 58.0
    private static let ringWidth = 5.5
    /// The share of a whole turn that an open ring covers.
    private static let openRingLength = 0.75

    private let fraction: Double
    private let label: AnyView
    private var valueLabel: AnyView?
    private var endLabels: (minimum: AnyView, maximum: AnyView)?

    /// Creates a gauge with a label.
    public init<Value: BinaryFloatingPoint>(
        value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> some View
    ) {
        fraction = Double((value - bounds.lowerBound) / (bounds.upperBound - bounds.lowerBound)).bounded.clamped(
            from: 0, to: 1)
        self.label = AnyView(label())
    }

    /// Creates a gauge that also shows its value.
    public init<Value: BinaryFloatingPoint>(
        value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> some View,
        @ViewBuilder currentValueLabel: () -> some View
    ) {
        self.init(value: value, in: bounds, label: label)
        valueLabel = AnyView(currentValueLabel())
    }

    /// Creates a gauge that also shows its value and its bounds.
    public init<Value: BinaryFloatingPoint>(
        value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> some View,
        @ViewBuilder currentValueLabel: () -> some View, @ViewBuilder minimumValueLabel: () -> some View,
        @ViewBuilder maximumValueLabel: () -> some View
    ) {
        self.init(value: value, in: bounds, label: label, currentValueLabel: currentValueLabel)
        endLabels = (minimum: AnyView(minimumValueLabel()), maximum: AnyView(maximumValueLabel()))
    }

    /// A bar or a ring, in the gauge style of the environment.
    public var body: some View {
        Primitive { $0.nodes(of: body(in: $0.environment.controls.gaugeStyle).named("Gauge")) }
    }

    @ViewBuilder
    private func body(in style: GaugeStyle) -> some View {
        switch style {
        case .automatic, .linearCapacity:
            VStack {
                label
                bar(height: 16)
                valueLabel
            }
        case .accessoryLinear:
            bar(height: 8)
        case .accessoryLinearCapacity:
            VStack(alignment: .leading, spacing: 4) {
                label
                bar(height: 6)
                valueLabel.font(.caption).foregroundStyle(.secondary)
            }
        case .accessoryCircular:
            ring(length: Self.openRingLength, from: .degrees(135)).overlay(alignment: .bottom) {
                if valueLabel != nil { label.font(.caption2) }
            }
        case .accessoryCircularCapacity:
            ring(length: 1, from: .degrees(-90))
        }
    }

    private func bar(height: Double) -> some View {
        HStack {
            endLabels?.minimum
            Primitive.node { $0.control(Greedy(ProgressBarView(progress: fraction)), name: "Bar", label: label) }.frame(
                height: height)
            endLabels?.maximum
        }
    }

    private func ring(length: Double, from start: Angle) -> some View {
        let pen = StrokeStyle(lineWidth: Self.ringWidth, lineCap: .round)
        let circle = Circle().inset(by: Self.ringWidth / 2).rotation(start)
        return ZStack {
            circle.trim(to: length).stroke(.tint.opacity(0.25), style: pen)
            circle.trim(to: length * fraction).stroke(.tint, style: pen)
            (valueLabel ?? label).font(.title3).lineLimit(1).minimumScaleFactor(0.5).padding(2 * Self.ringWidth)
        }
        .frame(width: Self.ringDiameter, height: Self.ringDiameter)
    }
}

extension View {
    /// Sets the look of gauges.
    public func gaugeStyle(_ style: GaugeStyle) -> some View { changingSettings { $0.controls.gaugeStyle = style } }
}
