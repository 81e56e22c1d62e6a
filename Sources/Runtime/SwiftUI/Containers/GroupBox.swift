/// Content on a rounded grey card, under a label.
public struct GroupBox: View {
    private let label: AnyView
    private let content: AnyView

    /// Creates a box with any label.
    public init(@ViewBuilder content: () -> some View, @ViewBuilder label: () -> some View) {
        self.label = AnyView(label())
        self.content = AnyView(content())
    }

    /// Creates a box with no label.
    public init(@ViewBuilder content: () -> some View) {
        self.init(content: content) { EmptyView() }
    }

    /// Creates a box under a localised title.
    public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> some View) {
        self.init(content: content) { Text(title) }
    }

    /// Creates a box under a plain title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> some View) {
        self.init(LocalizedStringKey(verbatim: title), content: content)
    }

    /// The card.
    public var body: some View {
        VStack {
            label.font(.headline).frame(maxWidth: .infinity, alignment: .leading)
            content
        }
        .padding().background {
            Primitive { context in
                let ink = context.environment.controls.backgroundStyle ?? .color(Color(.secondarySystemBackground))
                return context.nodes(of: RoundedRectangle(cornerRadius: 8).fill(AnyShapeStyle(ink: ink)))
            }
        }
        .named("GroupBox")
    }
}
