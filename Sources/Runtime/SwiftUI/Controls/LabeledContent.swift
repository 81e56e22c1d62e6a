/// A label, and a grey value at the end of its row.
public struct LabeledContent: View {
    private let label: AnyView
    private let content: AnyView

    /// Creates a row from any two views.
    public init(@ViewBuilder content: () -> some View, @ViewBuilder label: () -> some View) {
        self.label = AnyView(label())
        self.content = AnyView(content())
    }

    /// Creates a row with a localised title.
    public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> some View) {
        self.init(content: content) { Text(title) }
    }

    /// Creates a row with a plain title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> some View) {
        self.init(LocalizedStringKey(verbatim: title), content: content)
    }

    /// Creates a row with a localised title and a string.
    public init(_ title: LocalizedStringKey, value: some StringProtocol) {
        self.init(title) { Text(value) }
    }

    /// Creates a row with a plain title and a string.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, value: some StringProtocol) {
        self.init(LocalizedStringKey(verbatim: title), value: value)
    }

    /// The label and the value.
    public var body: some View {
        LabelledControl(label: label, overhangs: false, isText: true) {
            HStack { content }.foregroundStyle(.secondary).multilineTextAlignment(.trailing)
        }
        .named("LabeledContent")
    }
}
