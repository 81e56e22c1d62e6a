import StoryboxLayout
import StoryboxViewKinds

/// What a view asks of the bars around its screen.
enum BarRequest {
    case title(Text)
    case displayMode(NavigationBarItem.TitleDisplayMode)
    case hidesBackButton(Bool)
    case hidesBackTitle
    case items([ViewNode])
    case search(Binding<String>, prompt: Text?)
    case visibility(Visibility, ToolbarPlacement)
    case background(Ink?, ToolbarPlacement)
    case colorScheme(ColorScheme, ToolbarPlacement)

    /// The bar that it is about.
    var placement: ToolbarPlacement {
        switch self {
        case .visibility(_, let placement), .background(_, let placement), .colorScheme(_, let placement): placement
        default: .navigationBar
        }
    }
}

/// The way back from a screen.
package struct BackButton {
    /// The title of the screen that it goes back to.
    let title: Text?
    let action: @MainActor () -> Void

    package init(title: Text?, action: @escaping @MainActor () -> Void) {
        self.title = title
        self.action = action
    }
}

/// What one screen has asked of its bars. Where several views ask for the same thing, the innermost wins.
@MainActor
struct ScreenBars {
    private(set) var title: Text?
    private(set) var hasLargeTitle: Bool
    private(set) var hidesBackButton = false
    private(set) var hidesBackTitle = false
    private(set) var items: [ViewNode] = []
    private(set) var search: (text: Binding<String>, prompt: Text?)?
    private(set) var hidden: Set<ToolbarPlacement> = []
    private(set) var background: Ink?
    private(set) var colorScheme: ColorScheme?

    /// - Parameter previous: Those of the screen beneath, whose size of title this one has unless it asks for another.
    init(_ requests: [BarRequest], after previous: ScreenBars?) {
        hasLargeTitle = previous?.hasLargeTitle ?? true
        for request in requests.reversed() {
            switch request {
            case .title(let text): title = text
            case .displayMode(let mode): if mode != .automatic { hasLargeTitle = mode != .inline }
            case .hidesBackButton(let isHidden): hidesBackButton = isHidden
            case .hidesBackTitle: hidesBackTitle = true
            case .items(let nodes): items += nodes
            case .search(let text, let prompt): search = (text, prompt)
            case .visibility(.hidden, let bar): hidden.insert(bar == .automatic ? .navigationBar : bar)
            case .visibility(_, let bar): hidden.remove(bar == .automatic ? .navigationBar : bar)
            case .background(let ink, let bar): if bar != .bottomBar { background = ink ?? background ?? .color(.bar) }
            case .colorScheme(let scheme, _): colorScheme = scheme
            }
        }
    }
}

extension BuildContext {
    /// A view as one screen, between the bars that it asks for.
    func screen(of view: some View, back: BackButton?, inheriting previous: ScreenBars?) -> (
        node: ViewNode, bars: ScreenBars
    ) {
        let (content, requests) = granting(\.forScreenBars) { child("content").node(of: view) }
        let bars = ScreenBars(requests, after: previous)
        var node = ViewNode(ScreenView(), name: "Content", children: [content])
        if let bar = child("bottomBar").bottomBar(for: bars) { node.addBar(bar, atTop: false) }
        if let bar = child("navigationBar").navigationBar(for: bars, back: bars.hidesBackButton ? nil : back) {
            node.addBar(bar, atTop: true)
        }
        var screen = ViewNode(ScreenView(), name: "Screen", children: [node])
        // A sheet has its own background, with its own corners.
        if !environment.screen.isInSheet {
            screen.look.background = .system(.systemBackground)
            screen.look.effects = [.bleed(.all)]
        }
        return (node: screen, bars: bars)
    }
}

extension ViewNode {
    /// Puts a bar at the top or the bottom, and keeps this view to the room that is left.
    mutating func addBar(_ bar: ViewNode, atTop: Bool) {
        self = ViewNode.part(SafeAreaInsetView(along: .vertical, isAtStart: atTop, spacing: 0), [self, bar])
    }
}

extension View {
    /// This view as a screen of a flow, between the bars that it asks for.
    package func asScreen(back: BackButton?) -> some View {
        Primitive.node { $0.screen(of: self, back: back, inheriting: nil).node }
    }
}
