import StoryboxDesign
import StoryboxLayout

/// A system view whose pixels come from elsewhere. It is known, so its stand-in is no cause for a warning.
package protocol UndrawnView: ViewKind {}

extension UndrawnView {
    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        // These have no size of their own. In a story that gives them none, they have the shape of a video.
        let size = Size(width: StandIn.widestGuess, height: StandIn.widestGuess * 9 / 16)
        return StandIn(view.name, size: size).compose(&view, in: environment)
    }
}

/// `MKMapView`.
package struct MapView: UndrawnView {
    package init() {}

    package static let properties: Properties<MapView> = .ignoring(
        "mapType", "zoomEnabled", "scrollEnabled", "pitchEnabled", "rotateEnabled", "showsUserLocation",
        "showsBuildings", "showsCompass", "showsScale", "showsTraffic", "showsPointsOfInterest", "userTrackingMode")
}

/// `WKWebView` and `UIWebView`.
package struct WebView: UndrawnView {
    package init() {}

    package static let properties: Properties<WebView> = .ignoring(
        "allowsBackForwardNavigationGestures", "allowsLinkPreview", "customUserAgent", "pageZoom", "scalesPageToFit",
        "dataDetectorTypes", "allowsInlineMediaPlayback", "mediaPlaybackRequiresUserAction",
        "mediaPlaybackAllowsAirPlay", "suppressesIncrementalRendering", "keyboardDisplayRequiresUserAction",
        "paginationMode", "paginationBreakingMode", "scrollView.bounces", "scrollView.scrollEnabled")
}

/// `LMPlayerView`.
package struct PlayerView: UndrawnView {
    package init() {}

    package static let properties: Properties<PlayerView> = .ignoring("videoGravity", "layer.videoGravity")
}

/// The views of Metal, OpenGL, SceneKit, SpriteKit, ARKit, PDFKit and PencilKit.
package struct RenderedView: UndrawnView {
    package init() {}

    package static let properties: Properties<RenderedView> = .ignoring(
        "preferredFramesPerSecond", "paused", "playing", "loops", "enableSetNeedsDisplay", "allowsCameraControl",
        "autoenablesDefaultLighting", "showsStatistics", "showsFPS", "showsNodeCount", "allowsTransparency",
        "ignoresSiblingOrder", "autoScales", "displayMode", "displayDirection", "drawingPolicy")
}

/// `UIRefreshControl`, which a scroll view shows only while it is pulled.
package struct RefreshView: ViewKind {
    package init() {}

    package static let properties: Properties<RefreshView> = .ignoring("attributedTitle", "refreshing")

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        let size = Size(width: StandIn.widestGuess, height: environment.metrics.refreshControlHeight)
        return StandIn(view.name, size: size).compose(&view, in: environment)
    }
}
