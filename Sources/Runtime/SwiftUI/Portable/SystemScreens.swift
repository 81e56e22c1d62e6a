// The system draws these screens, so each is a labelled stand-in.

extension View {
    /// Presents a stand-in for the picker of files.
    public func fileImporter(
        isPresented: Binding<Bool>, allowedContentTypes: [UTType],
        onCompletion: @escaping (Result<URL, any Error>) -> Void
    ) -> some View {
        sheet(isPresented: isPresented) { UndrawnContent("Files") }
    }

    /// Presents a stand-in for the picker of files.
    public func fileImporter(
        isPresented: Binding<Bool>, allowedContentTypes: [UTType], allowsMultipleSelection: Bool,
        onCompletion: @escaping (Result<[URL], any Error>) -> Void
    ) -> some View {
        sheet(isPresented: isPresented) { UndrawnContent("Files") }
    }

    /// Presents a stand-in for the App Store's list of subscriptions.
    public func manageSubscriptionsSheet(isPresented: Binding<Bool>) -> some View {
        sheet(isPresented: isPresented) { UndrawnContent("Subscriptions") }
    }
}
