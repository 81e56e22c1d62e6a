// Storybox does not draw these. Each takes the room that the real one would, and is reported as an unknown.

/// A stand-in for a drawing.
public struct Canvas: View {
    /// Creates the stand-in. `renderer` is never called.
    public init(opaque: Bool = false, renderer: @escaping (inout GraphicsContext, Size2D) -> Void) {}

    /// A labelled box.
    public var body: some View { UndrawnContent("Canvas") }
}

/// What a canvas draws with.
public struct GraphicsContext {
    /// What a path is painted with.
    public enum Shading {
        case foreground
        case color(Color)
    }

    /// Fills a path.
    public func fill(_ path: Path, with shading: Shading) {}

    /// Strokes a path.
    public func stroke(_ path: Path, with shading: Shading, lineWidth: Double = 1) {}
}

/// A stand-in for a video.
public struct VideoPlayer: View {
    /// Creates the stand-in.
    public init(player: AnyObject?) {}

    /// A labelled box.
    public var body: some View { UndrawnContent("VideoPlayer") }
}

/// A stand-in for a chart.
public struct Chart: View {
    /// Creates the stand-in. `content` is never called.
    public init<Marks>(content: () -> Marks) {}

    /// Creates the stand-in. `content` is never called.
    public init<Data: RandomAccessCollection, Marks>(_ data: Data, content: (Data.Element) -> Marks) {}

    /// A labelled box.
    public var body: some View { UndrawnContent("Chart") }
}

extension View {
    /// Shows or hides the axis across a chart's stand-in.
    public func chartXAxis(_ visibility: Visibility) -> some View { self }

    /// Shows or hides the axis down a chart's stand-in.
    public func chartYAxis(_ visibility: Visibility) -> some View { self }

    /// Shows or hides the legend of a chart's stand-in.
    public func chartLegend(_ visibility: Visibility) -> some View { self }

    /// Puts views over the plot of a chart's stand-in.
    public func chartOverlay(@ViewBuilder content: (Any) -> some View) -> some View { self }
}
