import StoryboxUI

/// A rigid view with an identifier.
struct Box: View {
    let id: String
    let width: CGFloat
    let height: CGFloat

    init(_ id: String, _ width: CGFloat, _ height: CGFloat) {
        self.id = id
        self.width = width
        self.height = height
    }

    var body: some View { Color.red.frame(width: width, height: height).accessibilityIdentifier(id) }
}
