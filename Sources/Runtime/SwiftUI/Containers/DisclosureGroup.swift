/// A label that shows and hides some content.
public struct DisclosureGroup: View {
    private static let indent = 20.0

    private let isExpanded: Binding<Bool>?
    private let label: AnyView
    private let content: () -> AnyView

    /// Creates a group with any label. Without a binding, it starts closed.
    public init<Content: View>(
        isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> Content,
        @ViewBuilder label: () -> some View
    ) {
        self.isExpanded = isExpanded
        self.label = AnyView(label())
        self.content = { AnyView(content()) }
    }

    /// Creates a group with a localised title.
    public init<Content: View>(
        _ title: LocalizedStringKey, isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> Content
    ) {
        self.init(isExpanded: isExpanded, content: content) { Text(title) }
    }

    /// Creates a group with a plain title.
    @_disfavoredOverload
    public init<Content: View>(
        _ title: some StringProtocol, isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> Content
    ) {
        self.init(LocalizedStringKey(verbatim: title), isExpanded: isExpanded, content: content)
    }

    /// The label, and under it the content while it is open. In a list, each of those is a row.
    public var body: some View {
        Primitive { context in
            let isOpen = isExpanded ?? context.kept("open") { Kept(false) }.binding
            let isRow = context.environment.arrangesSections
            let header = Button(action: { isOpen.wrappedValue.toggle() }) {
                HStack {
                    label.foregroundStyle(isRow ? .foreground : .tint)
                    Spacer()
                    Image(systemName: isOpen.wrappedValue ? "chevron.down" : "chevron.forward")
                        .font(.footnote.weight(.semibold)).foregroundStyle(.tint).accessibilityHidden(true)
                }
                .padding(.vertical, isRow ? 0 : 4)
            }
            let views = Group {
                header.buttonStyle(.plain).named("DisclosureGroup").sizedBySystem()
                if isOpen.wrappedValue { content().padding(.leading, isRow ? Self.indent : 0) }
            }
            return isRow ? context.nodes(of: views) : context.nodes(of: VStack(spacing: 0) { views })
        }
    }
}
