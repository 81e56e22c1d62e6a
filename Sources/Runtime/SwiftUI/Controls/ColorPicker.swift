/// A label and a well of colour. Storybox does not have the system's sheet that changes it.
public struct ColorPicker: View {
    private let color: Color
    private let label: AnyView

    /// Creates a picker with any label.
    public init(selection: Binding<Color>, supportsOpacity: Bool = true, @ViewBuilder label: () -> some View) {
        color = selection.wrappedValue
        self.label = AnyView(label())
    }

    /// Creates a picker with a localised title.
    public init(_ title: LocalizedStringKey, selection: Binding<Color>, supportsOpacity: Bool = true) {
        self.init(selection: selection) { Text(title) }
    }

    /// Creates a picker with a plain title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, selection: Binding<Color>, supportsOpacity: Bool = true) {
        self.init(LocalizedStringKey(verbatim: title), selection: selection, supportsOpacity: supportsOpacity)
    }

    /// The label and the well.
    public var body: some View {
        let rainbow = AngularGradient(colors: [.yellow, .red, .purple, .blue, .green, .yellow], center: .center)
        LabelledControl(label: label) {
            Circle().fill(color).padding(5).overlay(Circle().strokeBorder(rainbow, lineWidth: 3)).frame(
                width: 28, height: 28)
        }
        .named("ColorPicker")
    }
}
