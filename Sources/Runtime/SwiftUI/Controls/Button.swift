import StoryboxLayout

/// A control that runs an action.
public struct Button<Label: View>: View {
    private let role: ButtonRole?
    private let action: @MainActor () -> Void
    private let label: Label

    /// Creates a button with any label.
    public init(role: ButtonRole? = nil, action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
        self.role = role
        self.action = action
        self.label = label()
    }

    /// The label, in the button style of the environment.
    public var body: some View {
        Primitive.node { context in
            let settings = context.environment.controls
            let trigger: @MainActor () -> Void = { [action, close = settings.close] in
                action()
                close?()
            }
            let label = AnyView(Primitive.node { $0.node(of: self.label, stackedAlong: .horizontal) })
            // A button within this one's style must not take that style again.
            let unstyled = settings.buttonStyle == nil ? context : context.changing { $0.controls.buttonStyle = nil }
            var node: ViewNode
            switch settings.buttonLook {
            case .label(let style):
                context.install(in: style)
                let configuration = ButtonStyleConfiguration(
                    label: label, isPressed: settings.isPressed || context.isHeldDown, role: role)
                node = unstyled.node(of: style.erasedBody(configuration), stackedAlong: .horizontal)
                context.register(&node, .button) { _ in trigger() }
            case .primitive(let style):
                context.install(in: style)
                let configuration = PrimitiveButtonStyleConfiguration(label: label, role: role, action: trigger)
                node = unstyled.node(of: style.erasedBody(configuration), stackedAlong: .horizontal)
            }
            node.name = "Button"
            node.accessibility.role = .button
            node.accessibility.isEnabled = context.environment.isEnabled
            // A whole row of a list takes the tap, unless the button has a style of its own.
            let isRow = settings.host == .list && settings.buttonStyle == nil
            if isRow || [.bar, .menu, .alert].contains(settings.host) { node.roles.insert(.sizedBySystem) }
            return settings.host == .alert ? context.noting(on: node) { $0.buttonRole = role } : node
        }
    }
}

extension Button where Label == Text {
    /// Creates a button with a localised title.
    public init(_ title: LocalizedStringKey, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void) {
        self.init(role: role, action: action) { Text(title) }
    }

    /// Creates a button with a plain title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void) {
        self.init(LocalizedStringKey(verbatim: title), role: role, action: action)
    }
}

extension Button where Label == StoryboxUI.Label<Text, Image> {
    /// Creates a button with a localised title and an SF Symbol.
    public init(
        _ title: LocalizedStringKey, systemImage: String, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) {
        self.init(role: role, action: action) { Label(title, systemImage: systemImage) }
    }

    /// Creates a button with a plain title and an SF Symbol.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, systemImage: String, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) {
        self.init(LocalizedStringKey(verbatim: title), systemImage: systemImage, role: role, action: action)
    }
}

extension Button where Label == AnyView {
    /// Creates the button that a primitive style is given.
    public init(_ configuration: PrimitiveButtonStyleConfiguration) {
        self.init(role: configuration.role, action: configuration.action) { configuration.label }
    }
}

/// What kind of action a button has. The system's styles show a destructive one in red.
public enum ButtonRole: Sendable {
    case destructive, cancel
}
