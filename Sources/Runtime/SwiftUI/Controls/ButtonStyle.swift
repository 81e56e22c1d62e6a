/// What a button style works with.
public struct ButtonStyleConfiguration {
    /// The type of the label.
    public typealias Label = AnyView

    /// The button's own content.
    public let label: Label
    /// Whether the button is being held down.
    public let isPressed: Bool
    /// The button's role, if it has one.
    public let role: ButtonRole?
}

/// A look for buttons, which `buttonStyle` applies.
///
///     struct Faded: ButtonStyle {
///         func makeBody(configuration: Configuration) -> some View {
///             configuration.label.opacity(configuration.isPressed ? 0.5 : 1)
///         }
///     }
@preconcurrency @MainActor
public protocol ButtonStyle {
    associatedtype Body: View

    /// What a style works with.
    typealias Configuration = ButtonStyleConfiguration

    /// The button as it looks in this style.
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

extension ButtonStyle {
    func erasedBody(_ configuration: Configuration) -> AnyView {
        AnyView(makeBody(configuration: configuration))
    }
}

/// What a primitive button style works with.
public struct PrimitiveButtonStyleConfiguration {
    /// The type of the label.
    public typealias Label = AnyView

    /// The button's own content.
    public let label: Label
    /// The button's role, if it has one.
    public let role: ButtonRole?
    let action: @MainActor () -> Void

    /// Runs the button's action.
    @MainActor
    public func trigger() { action() }
}

/// A look for buttons that also decides when their action runs.
@preconcurrency @MainActor
public protocol PrimitiveButtonStyle {
    associatedtype Body: View

    /// What a style works with.
    typealias Configuration = PrimitiveButtonStyleConfiguration

    /// The button as it looks and acts in this style.
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

extension PrimitiveButtonStyle {
    func erasedBody(_ configuration: Configuration) -> AnyView { AnyView(makeBody(configuration: configuration)) }
}

/// A style of either kind.
enum ButtonLook {
    case label(any ButtonStyle)
    case primitive(any PrimitiveButtonStyle)
}

extension ControlSettings {
    /// In a menu or an alert, a button has the look that iOS gives it there, whatever the app has set.
    @MainActor
    var buttonLook: ButtonLook {
        switch host {
        case .menu: .label(MenuRowStyle())
        case .alert: .label(AlertButtonStyle())
        case .none, .list, .bar: buttonStyle ?? .label(.automatic)
        }
    }
}

extension View {
    /// Sets the look of buttons.
    public func buttonStyle(_ style: some ButtonStyle) -> some View {
        changingSettings { $0.controls.buttonStyle = .label(style) }
    }

    /// Sets the look of buttons, and when they act.
    public func buttonStyle(_ style: some PrimitiveButtonStyle) -> some View {
        changingSettings { $0.controls.buttonStyle = .primitive(style) }
    }

    /// Sets the outline of bordered buttons.
    public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View {
        changingSettings { $0.controls.buttonBorderShape = shape }
    }

    /// Shows buttons as if they were held down, for a story of that state. SwiftUI has no such modifier.
    public func pressed(_ isPressed: Bool = true) -> some View {
        changingSettings { $0.controls.isPressed = isPressed }
    }
}
