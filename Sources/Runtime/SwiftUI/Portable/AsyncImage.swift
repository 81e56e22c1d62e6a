/// How far the loading of an image has come.
public enum AsyncImagePhase {
    case empty
    case success(Image)
    case failure(any Error)

    /// The image, once it is there.
    public var image: Image? { if case .success(let image) = self { image } else { nil } }
    /// Why there will be no image.
    public var error: (any Error)? { if case .failure(let error) = self { error } else { nil } }
}

/// An image from the network. A story reaches no network, so it is always still loading.
public struct AsyncImage: View {
    private let placeholder: AnyView

    /// Shows a grey box.
    public init(url: URL?, scale: Double = 1) {
        placeholder = AnyView(Color.gray.opacity(0.16))
    }

    /// Shows the placeholder.
    public init(
        url: URL?, scale: Double = 1, @ViewBuilder content: @escaping (Image) -> some View,
        @ViewBuilder placeholder: () -> some View
    ) {
        self.placeholder = AnyView(placeholder())
    }

    /// Shows the content of the empty phase.
    public init(
        url: URL?, scale: Double = 1, transaction: Transaction = Transaction(),
        @ViewBuilder content: (AsyncImagePhase) -> some View
    ) {
        placeholder = AnyView(content(.empty))
    }

    /// What is shown until the image is there.
    public var body: some View { placeholder }
}
