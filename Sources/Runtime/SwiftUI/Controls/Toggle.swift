import StoryboxLayout
import StoryboxViewKinds

/// A switch with a label before it.
public struct Toggle<Label: View>: View {
    private let isOn: Binding<Bool>
    private let label: Label

    /// Creates a toggle with any label.
    public init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label) {
        self.isOn = isOn
        self.label = label()
    }

    /// Creates a toggle with a localised title.
    public init(_ title: LocalizedStringKey, isOn: Binding<Bool>) where Label == Text {
        self.init(isOn: isOn) { Text(title) }
    }

    /// Creates a toggle with a plain title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, isOn: Binding<Bool>) where Label == Text {
        self.init(LocalizedStringKey(verbatim: title), isOn: isOn)
    }

    /// Creates a toggle with a localised title and an SF Symbol.
    public init(_ title: LocalizedStringKey, systemImage: String, isOn: Binding<Bool>)
    where Label == StoryboxUI.Label<Text, Image> {
        self.init(isOn: isOn) { StoryboxUI.Label(title, systemImage: systemImage) }
    }

    /// Creates a toggle with a plain title and an SF Symbol.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String, isOn: Binding<Bool>)
    where Label == StoryboxUI.Label<Text, Image> {
        self.init(LocalizedStringKey(verbatim: title), systemImage: systemImage, isOn: isOn)
    }

    /// Creates the toggle that a style is given.
    public init(_ configuration: ToggleStyleConfiguration) where Label == AnyView {
        self.init(isOn: configuration.$isOn) { configuration.label }
    }

    /// The label and a switch, in the toggle style of the environment.
    public var body: some View {
        Primitive { context in
            let style = context.environment.controls.toggleStyle ?? .automatic
            let configuration = ToggleStyleConfiguration(label: AnyView(label), isOn: isOn)
            return style.nodes(for: configuration, in: context.changing { $0.controls.toggleStyle = nil })
        }
        .named("Toggle")
    }
}

/// What a style of toggles works with.
public struct ToggleStyleConfiguration {
    /// The type of the label.
    public typealias Label = AnyView

    /// The toggle's own content.
    public let label: Label
    /// Whether the toggle is on.
    @Binding public var isOn: Bool

    /// A binding to whether the toggle is on, which `$isOn` stands for.
    @_spi(Portable) public var isOnBinding: Binding<Bool> { $isOn }
}

/// A look for toggles.
@preconcurrency @MainActor
public protocol ToggleStyle {
    associatedtype Body: View

    /// What a style works with.
    typealias Configuration = ToggleStyleConfiguration

    /// The toggle as it looks in this style.
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

extension ToggleStyle {
    fileprivate func nodes(for configuration: Configuration, in context: BuildContext) -> [ViewNode] {
        context.install(in: self)
        return context.nodes(of: makeBody(configuration: configuration))
    }
}

/// One of the looks that iOS has for toggles.
public struct SystemToggleStyle: ToggleStyle {
    fileprivate enum Look {
        case automatic, `switch`, button
    }

    fileprivate let look: Look
    var tint: Color?

    /// The toggle as it looks in this style.
    public func makeBody(configuration: Configuration) -> some View {
        Primitive { $0.nodes(of: body(of: configuration, host: $0.environment.controls.host)) }
    }

    @ViewBuilder
    private func body(of toggle: Configuration, host: ControlSettings.Host) -> some View {
        if host == .menu {
            Button {
                toggle.isOn.toggle()
            } label: {
                CheckedRow(isChecked: toggle.isOn) { toggle.label }
            }
        } else if look == .button || (look == .automatic && host == .bar) {
            Button {
                toggle.isOn.toggle()
            } label: {
                toggle.label.padding(EdgeInsets(horizontal: 12, vertical: 7))
                    .background(.tint.opacity(toggle.isOn ? 0.18 : 0), in: .rect(cornerRadius: 7))
            }
            .accessibilityAddTraits(toggle.isOn ? .isSelected : [])
        } else {
            LabelledControl(label: toggle.label) { Primitive.node { node(for: toggle, in: $0) } }
        }
    }

    private func node(for toggle: Configuration, in context: BuildContext) -> ViewNode {
        var kind = SwitchView(isOn: toggle.isOn)
        if let ink = tint.map(Ink.color) ?? context.environment.controls.tint {
            kind.onTint = ink.resolved(in: context).value.typicalColor
        }
        var node = context.control(kind, name: "Switch", label: toggle.label)
        context.register(&node, .toggle(isOn: kind.isOn)) { input in
            if case .change(.bool(let value)) = input { toggle.isOn = value }
        }
        return node
    }
}

extension ToggleStyle where Self == SystemToggleStyle {
    /// A switch, or what suits a menu or a bar.
    public static var automatic: Self { Self(look: .automatic) }
    /// A switch.
    public static var `switch`: Self { Self(look: .switch) }
    /// A button that is tinted while it is on.
    public static var button: Self { Self(look: .button) }
}

extension View {
    /// Sets the look of toggles.
    public func toggleStyle(_ style: some ToggleStyle) -> some View {
        changingSettings { $0.controls.toggleStyle = style }
    }
}
