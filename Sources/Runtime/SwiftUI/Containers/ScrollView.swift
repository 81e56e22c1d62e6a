import StoryboxLayout
import StoryboxSupport
import StoryboxViewKinds

/// A window on content that may be larger.
public struct ScrollView<Content: View>: View {
    private let axes: Axis.Set
    private let content: Content

    /// Creates a view that scrolls along `axes`. Its indicators show only while it moves, and so never in a story.
    public init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
        self.axes = axes
        self.content = content()
    }

    /// The content, free to grow along the axes that scroll.
    public var body: some View {
        Primitive.node { context in
            let settings = context.environment.lists
            let margins = settings.margins(orElse: .zero)
            let inner = context.changing { environment in
                environment.lists.contentMargins = [:]
                environment.screen.scrollMargins = margins
            }
            let child = inner.node(of: content, stackedAlong: .vertical)
            let scroller = FlexScroller(along: axes.axes, margins: margins, clips: settings.clipsContent)
            return ViewNode(scroller, name: "ScrollView", children: [child])
        }
        .coordinateSpace(.scrollView)
    }
}

/// Gives its content a way to ask for scrolling.
public struct ScrollViewReader<Content: View>: View {
    private let content: (ScrollViewProxy) -> Content

    /// Creates a reader.
    public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) {
        self.content = content
    }

    /// The content.
    public var body: some View {
        Primitive { context in
            let wasAsked = context.kept("scrolled") { Kept(false) }
            let nodes = context.nodes(of: content(ScrollViewProxy(wasAsked: wasAsked)))
            if wasAsked.value { context.session.story.build.unknowns.append(context.unscrolled("scrollTo")) }
            return nodes
        }
    }
}

/// Asks a scroll view to move.
@MainActor
public struct ScrollViewProxy {
    fileprivate let wasAsked: Kept<Bool>

    /// Storybox does not scroll for code, so from now on the story lists this as an unknown.
    public func scrollTo(_ id: some Hashable, anchor: UnitPoint? = nil) { wasAsked.value = true }
}

extension BuildContext {
    fileprivate func unscrolled(_ name: String) -> UnknownUse {
        unknown(name, because: "Storybox does not scroll for code, so the content is shown from its start")
    }
}

/// What margins are for.
public enum ContentMarginPlacement: Sendable {
    case automatic, scrollContent, scrollIndicators
}

extension View {
    /// Sets the room around the content of scroll views and lists.
    public func contentMargins(
        _ edges: Edge.Set = .all, _ length: Double?, for placement: ContentMarginPlacement = .automatic
    ) -> some View {
        changingSettings { environment in
            guard placement != .scrollIndicators else { return }
            for edge in Edge.allCases where edges.contains(Edge.Set(edge)) {
                environment.lists.contentMargins[edge] = length?.bounded
            }
        }
    }

    /// Sets the room on all sides of the content of scroll views and lists.
    public func contentMargins(_ length: Double, for placement: ContentMarginPlacement = .automatic) -> some View {
        contentMargins(.all, length, for: placement)
    }

    /// Says whether lists draw their own background.
    public func scrollContentBackground(_ visibility: Visibility) -> some View {
        changingSettings { $0.lists.hasBackground = visibility != .hidden }
    }

    /// Lets the content of scroll views show beyond their frames.
    public func scrollClipDisabled(_ isDisabled: Bool = true) -> some View {
        changingSettings { $0.lists.clipsContent = !isDisabled }
    }

    /// Storybox does not scroll for code, so the story lists a position that is set as an unknown.
    public func scrollPosition<ID: Hashable>(id: Binding<ID?>, anchor: UnitPoint? = nil) -> some View {
        changingNodes { node, context in
            if id.wrappedValue != nil { node.unknowns.append(context.unscrolled(".scrollPosition")) }
        }
    }
}
