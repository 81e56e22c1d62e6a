import FoundationEssentials

/// A button that opens a URL, with the `openURL` of the environment.
public struct Link: View {
    private let destination: URL
    private let label: AnyView
    @Environment(\.openURL) private var openURL

    /// Creates a link with any label.
    public init(destination: URL, @ViewBuilder label: () -> some View) {
        self.destination = destination
        self.label = AnyView(label())
    }

    /// Creates a link with a localised title.
    public init(_ title: LocalizedStringKey, destination: URL) {
        self.init(destination: destination) { Text(title) }
    }

    /// Creates a link with a plain title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, destination: URL) {
        self.init(LocalizedStringKey(verbatim: title), destination: destination)
    }

    /// The label, as a button.
    public var body: some View { Button(action: { [openURL] in openURL(destination) }) { label }.named("Link") }
}

/// A button that opens the system's sheet for sharing, for which Storybox has a stand-in.
public struct ShareLink: View {
    private let label: AnyView

    /// Creates a button with any label.
    public init<Item>(
        item: Item, subject: Text? = nil, message: Text? = nil, preview: SharePreview? = nil,
        @ViewBuilder label: () -> some View
    ) {
        self.label = AnyView(label())
    }

    /// Creates a button with the system's label.
    public init<Item>(item: Item, subject: Text? = nil, message: Text? = nil, preview: SharePreview? = nil) {
        self.init("Share…", item: item)
    }

    /// Creates a button with a localised title.
    public init<Item>(
        _ title: LocalizedStringKey, item: Item, subject: Text? = nil, message: Text? = nil,
        preview: SharePreview? = nil
    ) {
        self.init(item: item) { Label(title, systemImage: "square.and.arrow.up") }
    }

    /// Creates a button with a plain title.
    @_disfavoredOverload
    public init<Item>(
        _ title: some StringProtocol, item: Item, subject: Text? = nil, message: Text? = nil,
        preview: SharePreview? = nil
    ) {
        self.init(LocalizedStringKey(verbatim: title), item: item, subject: subject, message: message, preview: preview)
    }

    /// The label, as a button.
    public var body: some View {
        Primitive { context in
            let isSharing = context.kept("sharing") { Kept(false) }.binding
            let button = Button(action: { isSharing.wrappedValue = true }) { label }.named("ShareLink")
            return context.nodes(
                of: button.sheet(isPresented: isSharing) {
                    UndrawnContent("Share sheet").presentationDetents([.medium])
                })
        }
    }
}

/// What the sheet for sharing says of an item.
public struct SharePreview {
    /// Creates a preview.
    public init(_ title: some StringProtocol, image: Image? = nil) {}
}
