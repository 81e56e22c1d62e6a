import StoryboxLayout
import StoryboxSupport
import StoryboxViewKinds

/// A bar that shows how far a task has come, or a spinner where that is not known.
public struct ProgressView: View {
    private let configuration: ProgressViewStyleConfiguration

    /// Creates the view that a style is given.
    public init(_ configuration: ProgressViewStyleConfiguration) {
        self.configuration = configuration
    }

    /// Creates a spinner, with a localised title under it if one is given.
    public init(_ title: LocalizedStringKey? = nil) {
        self.init(title, value: Double?.none)
    }

    /// Creates a spinner, with a plain title under it if one is given.
    @_disfavoredOverload
    public init(_ title: some StringProtocol) {
        self.init(LocalizedStringKey(verbatim: title))
    }

    /// Creates a spinner over any label.
    public init(@ViewBuilder label: () -> some View) {
        self.init(value: Double?.none, label: label)
    }

    /// Creates a bar, with a localised title over it if one is given.
    public init<Value: BinaryFloatingPoint>(_ title: LocalizedStringKey? = nil, value: Value?, total: Value = 1) {
        self.init(.init(value.map { $0 / total }, label: title.map { AnyView(Text($0)) }))
    }

    /// Creates a bar, with a plain title over it if one is given.
    @_disfavoredOverload
    public init<Value: BinaryFloatingPoint>(_ title: some StringProtocol, value: Value?, total: Value = 1) {
        self.init(LocalizedStringKey(verbatim: title), value: value, total: total)
    }

    /// Creates a bar under any label.
    public init<Value: BinaryFloatingPoint>(value: Value?, total: Value = 1, @ViewBuilder label: () -> some View) {
        self.init(.init(value.map { $0 / total }, label: AnyView(label())))
    }

    /// Creates a bar between a label and a note of its value.
    public init<Value: BinaryFloatingPoint>(
        value: Value?, total: Value = 1, @ViewBuilder label: () -> some View,
        @ViewBuilder currentValueLabel: () -> some View
    ) {
        self.init(.init(value.map { $0 / total }, label: AnyView(label()), note: AnyView(currentValueLabel())))
    }

    /// The progress, in the style of the environment.
    public var body: some View {
        Primitive { context in
            let style = context.environment.controls.progressViewStyle ?? .automatic
            return style.nodes(for: configuration, in: context.changing { $0.controls.progressViewStyle = nil })
        }
        .named("ProgressView")
    }
}

/// What a style of progress views works with.
public struct ProgressViewStyleConfiguration {
    /// The type of the label.
    public typealias Label = AnyView

    /// From 0 to 1; nil where it is not known.
    public let fractionCompleted: Double?
    /// What the task is.
    public let label: Label?
    /// The progress in words.
    public let currentValueLabel: Label?

    fileprivate init(_ fraction: (some BinaryFloatingPoint)?, label: AnyView?, note: AnyView? = nil) {
        fractionCompleted = fraction.map { Double($0).bounded.clamped(from: 0, to: 1) }
        self.label = label
        currentValueLabel = note
    }
}

/// A look for progress views.
@preconcurrency @MainActor
public protocol ProgressViewStyle {
    associatedtype Body: View

    /// What a style works with.
    typealias Configuration = ProgressViewStyleConfiguration

    /// The progress as it looks in this style.
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

extension ProgressViewStyle {
    fileprivate func nodes(for configuration: Configuration, in context: BuildContext) -> [ViewNode] {
        context.install(in: self)
        return context.nodes(of: makeBody(configuration: configuration))
    }
}

/// One of the looks that iOS has for progress.
public struct SystemProgressViewStyle: ProgressViewStyle {
    fileprivate enum Look {
        case automatic, linear, circular
    }

    private static let gapAroundBar = 4.0

    fileprivate let look: Look
    var tint: Color?

    /// The progress as it looks in this style.
    public func makeBody(configuration: Configuration) -> some View {
        Group {
            if look == .linear || (look == .automatic && configuration.fractionCompleted != nil) {
                VStack(alignment: .leading, spacing: Self.gapAroundBar) {
                    configuration.label
                    Primitive.node { context in
                        let bar = Greedy(
                            ProgressBarView(progress: configuration.fractionCompleted ?? 0), along: [.horizontal])
                        return context.control(bar, name: "Bar", label: configuration.label)
                    }
                    configuration.currentValueLabel.font(.caption).foregroundStyle(.secondary)
                }
            } else {
                VStack {
                    Primitive.node { spinner(label: configuration.label, in: $0) }
                    configuration.label.foregroundStyle(.secondary)
                }
            }
        }
        .changingSettings { if let tint { $0.controls.tint = .color(tint) } }
    }

    private func spinner(label: AnyView?, in context: BuildContext) -> ViewNode {
        var spinner = ActivityView()
        if [.large, .extraLarge].contains(context.environment.controlSize) { spinner.style = .large }
        var node = context.control(spinner, name: "Spinner", label: label)
        if let tint = node.look.tint { context.set("color", to: .color(tint), on: &node) }
        return node
    }
}

extension ProgressViewStyle where Self == SystemProgressViewStyle {
    /// A bar if there is a value, and otherwise a spinner.
    public static var automatic: Self { Self(look: .automatic) }
    /// A bar.
    public static var linear: Self { Self(look: .linear) }
    /// A spinner.
    public static var circular: Self { Self(look: .circular) }
}

extension View {
    /// Sets the look of progress views.
    public func progressViewStyle(_ style: some ProgressViewStyle) -> some View {
        changingSettings { $0.controls.progressViewStyle = style }
    }
}
