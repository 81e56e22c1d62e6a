/// What the views around have set for controls.
struct ControlSettings {
    /// A container in which controls have a look of their own.
    enum Host {
        case none, list, menu, bar, alert
    }

    var host = Host.none
    var tint: Ink?
    var backgroundStyle: Ink?
    var containerShape: AnyShape?
    var size = ControlSize.regular
    var hidesLabels = false
    var isPressed = false
    var buttonStyle: ButtonLook?
    var buttonBorderShape = ButtonBorderShape.automatic
    /// Outermost first. A label within a style takes the one before it.
    var labelStyles: [any LabelStyle] = []
    var toggleStyle: (any ToggleStyle)?
    var progressViewStyle: (any ProgressViewStyle)?
    var textFieldStyle = TextFieldStyle.automatic
    /// An app's own style for fields.
    var decorateField: (@MainActor (AnyView) -> AnyView)?
    var pickerStyle = PickerStyle.automatic
    var datePickerStyle = DatePickerStyle.automatic
    var gaugeStyle = GaugeStyle.automatic
    var tabViewStyle = TabViewStyle.automatic
    /// What the return key does in a field.
    var submit: (@MainActor () -> Void)?
    /// Is told that a field is being typed in.
    var focus: (@MainActor () -> Void)?
    /// Closes the menu or the alert that the control is in, as using it does.
    var close: (@MainActor () -> Void)?
}

/// How large a control is.
public enum ControlSize: CaseIterable, Sendable {
    case mini, small, regular, large, extraLarge
}

extension EnvironmentValues {
    /// How large controls are.
    public var controlSize: ControlSize {
        get { controls.size }
        set { controls.size = newValue }
    }
}

extension View {
    /// Sets how large controls are.
    public func controlSize(_ size: ControlSize) -> some View { changingSettings { $0.controlSize = size } }

    /// Shows controls without their labels.
    public func labelsHidden() -> some View { changingSettings { $0.controls.hidesLabels = true } }
}
