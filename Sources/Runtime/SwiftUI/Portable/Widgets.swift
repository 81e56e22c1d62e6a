/// What a background is for.
public enum ContainerBackgroundPlacement: Sendable {
    case widget, navigation, tabView
}

/// The dim fill behind a widget on the lock screen.
public struct AccessoryWidgetBackground: View {
    /// Creates the fill.
    public init() {}

    /// All the room on offer, filled.
    public var body: some View { Color.fill }
}

extension View {
    /// Fills the room around the view with some views.
    public func containerBackground(
        for container: ContainerBackgroundPlacement, alignment: Alignment = .center,
        @ViewBuilder content: () -> some View
    ) -> some View {
        frame(maxWidth: .infinity, maxHeight: .infinity).background(alignment: alignment) {
            content().ignoresSafeArea()
        }
    }

    /// Fills the room around the view with a style.
    public func containerBackground(_ style: some ShapeStyle, for container: ContainerBackgroundPlacement) -> some View
    {
        containerBackground(for: container) { Rectangle().fill(style) }
    }
}
