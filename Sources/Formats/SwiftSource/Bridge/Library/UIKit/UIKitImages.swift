import StoryboxEvaluator

/// `UIImage`, which holds an `Image`.
enum UIKitImages: BridgePart {
    static var globals: [NativeMember] { [NativeMember(images)] }

    private static let images = """
        class UIImage: NSObject {
            let picture: Image

            override init() { picture = Image("UIImage") }
            init(_ picture: Image) { self.picture = picture }
            init(resource: ImageResource) { picture = Image(resource) }
            init?(systemName: String) { picture = Image(systemName: systemName) }
            init?(named name: String, in bundle: @autoclosure () -> Any? = nil, compatibleWith traits: Any? = nil) {
                picture = Image(name)
            }
            init?(named name: String, in bundle: @autoclosure () -> Any?, with configuration: Any?) { picture = Image(name) }

            enum RenderingMode { case automatic, alwaysOriginal, alwaysTemplate }
            func withRenderingMode(_ mode: RenderingMode) -> UIImage {
                UIImage(picture.renderingMode(mode == .automatic ? nil : mode == .alwaysOriginal ? .original : .template))
            }
        }

        extension Image {
            init(uiImage: UIImage) { self = uiImage.picture }
        }
        """
}
