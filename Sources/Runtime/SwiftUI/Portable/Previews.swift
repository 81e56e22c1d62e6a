/// A type whose `previews` are stories. Storybox finds it in the source, and evaluates it from there.
@preconcurrency @MainActor
public protocol PreviewProvider {
    associatedtype Previews: View

    /// One view for each story.
    @ViewBuilder static var previews: Previews { get }
}

/// How much room a preview has.
public enum PreviewLayout: Sendable {
    case device, sizeThatFits
    case fixed(width: Double, height: Double)

    /// The device, as a trait of `#Preview`.
    public static var defaultLayout: PreviewLayout { .device }
    /// The view's own size, as a trait of `#Preview`.
    public static var sizeThatFitsLayout: PreviewLayout { .sizeThatFits }

    /// A size, as a trait of `#Preview`.
    public static func fixedLayout(width: Double, height: Double) -> PreviewLayout {
        .fixed(width: width, height: height)
    }
}

// A preview's device and orientation are traits of its story, and so are read when it is listed. A modifier that runs
// is one whose value could not be told then.
extension View {
    /// Shows the preview on the device, at its own size, or at a fixed one.
    @ViewBuilder
    public func previewLayout(_ layout: PreviewLayout) -> some View {
        switch layout {
        case .device: self
        case .sizeThatFits: previewAtOwnSize()
        case .fixed(let width, let height): previewOnCanvas(width: width, height: height)
        }
    }

    /// Shows the preview on a device that is named in the source.
    public func previewDevice(_ device: PreviewDevice?) -> some View {
        keepingUsual("device", despite: ".previewDevice")
    }

    /// Turns the preview's device in a way that is named in the source.
    public func previewInterfaceOrientation(_ orientation: InterfaceOrientation) -> some View {
        keepingUsual("orientation", despite: ".previewInterfaceOrientation")
    }

    func keepingUsual(_ trait: String, despite modifier: String) -> some View {
        reporting(
            modifier,
            because: "Storybox cannot tell which of its \(trait)s is meant, so the preview keeps the usual one")
    }
}
