/// A large icon, a title and a note in the middle of a screen that has nothing to show.
public struct ContentUnavailableView: View {
    private let label: AnyView
    private let description: AnyView
    private let actions: AnyView

    /// Creates the view from its three parts.
    public init<Description: View, Actions: View>(
        @ViewBuilder label: () -> some View, @ViewBuilder description: () -> Description = { EmptyView() },
        @ViewBuilder actions: () -> Actions = { EmptyView() }
    ) {
        self.label = AnyView(label())
        self.description = AnyView(description())
        self.actions = AnyView(actions())
    }

    /// Creates the view from a localised title and an SF Symbol.
    public init(_ title: LocalizedStringKey, systemImage: String, description: Text? = nil) {
        self.init(label: { Label(title, systemImage: systemImage) }, description: { description })
    }

    /// Creates the view from a plain title and an SF Symbol.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String, description: Text? = nil) {
        self.init(LocalizedStringKey(verbatim: title), systemImage: systemImage, description: description)
    }

    /// The view for a search that has found nothing.
    public static var search: ContentUnavailableView { search(text: "") }

    /// The view for a search for some text that has found nothing.
    public static func search(text: String) -> ContentUnavailableView {
        let title = text.isEmpty ? "No Results" : "No Results for “\(text)”"
        let note = Text(verbatim: "Check the spelling or try a new search.")
        return ContentUnavailableView(title, systemImage: "magnifyingglass", description: note)
    }

    /// The three parts, one under another.
    public var body: some View {
        VStack(spacing: 4) {
            label.labelStyle(IconAboveTitle()).font(.title2.bold())
            description.font(.subheadline).foregroundStyle(.secondary)
            actions.font(.subheadline).padding(.top, 12)
        }
        .multilineTextAlignment(.center).padding(32).frame(maxWidth: .infinity, maxHeight: .infinity)
        .named("ContentUnavailableView")
    }
}

private struct IconAboveTitle: LabelStyle {
    func makeBody(configuration: Configuration) -> some View {
        VStack(spacing: 16) {
            configuration.icon.font(.system(size: 48)).foregroundStyle(.secondary).accessibilityHidden(true)
            configuration.title
        }
    }
}
