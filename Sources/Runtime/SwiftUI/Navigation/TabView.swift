import StoryboxLayout
import StoryboxViewKinds

/// Whether a `TabView` has tabs or pages.
public struct TabViewStyle: Sendable {
    /// Whether pages have dots.
    public enum IndexDisplayMode: Sendable {
        case automatic, always, never
    }

    /// Nil for tabs.
    fileprivate let dots: IndexDisplayMode?

    /// Tabs.
    public static let automatic: Self = Self(dots: nil)
    /// Tabs, on a phone.
    public static let sidebarAdaptable: Self = Self(dots: nil)
    /// Pages, with dots if there are several.
    public static let page: Self = Self(dots: .automatic)

    /// Pages.
    public static func page(indexDisplayMode: IndexDisplayMode) -> Self { Self(dots: indexDisplayMode) }
}

/// Several views, of which a bar or some dots choose one to show.
public struct TabView<Content: View>: View {
    /// Which of the tabs is selected, and how to select another.
    private typealias Selection = (index: Int, select: @MainActor (Int) -> Void)

    private let content: Content
    private var selection: (@MainActor ([ViewNotes]) -> Selection)?

    /// Creates tabs that keep their own selection.
    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    /// Creates tabs, of which the one with the selected tag shows. A tab with no tag has its index for one.
    public init<Value: Hashable>(selection: Binding<Value>, @ViewBuilder content: () -> Content) {
        self.content = content()
        self.selection = { tabs in
            let isByPlace = (selection.wrappedValue as? any NumberSelection)?.isNumber == true
            let tags = tabs.indices.map { tabs[$0].tag(as: Value.self) ?? (isByPlace ? Value(tag: $0) : nil) }
            return (
                index: tags.firstIndex(of: selection.wrappedValue) ?? 0,
                select: { if let tag = tags[$0] { selection.wrappedValue = tag } }
            )
        }
    }

    /// The selected view, with the bar or the dots.
    public var body: some View {
        Primitive.node { context in
            let firstRequest = context.session.requests.count
            let inner = context.child("tabs").inStack(along: .vertical).changing { environment in
                environment.wantsTags = true
                environment.controls.host = .none
                environment.controls.tabViewStyle = .automatic
            }
            let tabs = inner.nodes(of: content)
            let notes = tabs.map(context.notes)
            let own = context.kept("selection") { Kept(0) }
            let ownSelection: Selection = (index: min(own.value, tabs.count - 1), select: { own.value = $0 })
            let (index, select) = selection?(notes) ?? ownSelection
            guard tabs.indices.contains(index) else { return ViewNode(ScreenView(), name: "TabView") }

            let barRequests = context.session.keepRequests(from: firstRequest, ofTab: index, among: notes)
            let shown = Primitive.node { _ in tabs[index] }.frame(maxWidth: .infinity, maxHeight: .infinity)
            guard let dots = context.environment.controls.tabViewStyle.dots else {
                let labels = notes.map { tab in AnyView(Primitive { _ in tab.tab.map { [$0.label] } ?? [] }) }
                let bar = TabBar(labels: labels, badges: notes.map(\.badge), selection: index, select: select)
                return context.node(of: shown.overBar(bar.styled(by: barRequests)).named("TabView"))
            }
            let hasDots = dots == .always || (dots == .automatic && tabs.count > 1)
            let pages = shown.overlay(alignment: .bottom) {
                if hasDots { PageDots(count: tabs.count, selection: index, select: select) }
            }
            return ViewNode(ScreenView(), name: "TabView", children: [context.node(of: pages)])
        }
    }
}

extension BuildSession {
    /// Drops what the tabs that are out of sight ask of the screen, and gives what the selected one asks of the tab bar.
    fileprivate func keepRequests(from start: Int, ofTab selected: Int, among tabs: [ViewNotes]) -> [BarRequest] {
        let hidden = tabs.compactMap(\.tab?.identity).filter { $0 != tabs[selected].tab?.identity }
        hiddenScreens += hidden
        var ofBar: [BarRequest] = []
        requests[start...].removeAll { request in
            if hidden.contains(where: request.identity.hasPrefix) { return true }
            guard case .bar(let bar) = request.kind, bar.placement == .tabBar else { return false }
            ofBar.append(bar)
            return true
        }
        return ofBar
    }
}

extension TabBar {
    @ViewBuilder
    fileprivate func styled(by requests: [BarRequest]) -> some View {
        let look = ScreenBars(requests, after: nil)
        if !look.hidden.contains(.tabBar) {
            changingNodes { node, context in
                if let scheme = look.colorScheme { node.setAppearance(scheme, in: context.environment.traits) }
                node.look.background = look.background?.resolved(in: context).value.typicalColor
            }
        }
    }
}

/// One tab of a `TabView`.
public struct Tab: View {
    private let view: AnyView

    /// Creates a tab with any label, and the value that selects it.
    public init<Value: Hashable>(
        value: Value, @ViewBuilder content: () -> some View, @ViewBuilder label: () -> some View
    ) {
        view = AnyView(VStack(content: content).tabItem(label).tag(value))
    }

    /// Creates a tab with a localised title and an SF Symbol, and the value that selects it.
    public init<Value: Hashable>(
        _ title: LocalizedStringKey, systemImage: String, value: Value, @ViewBuilder content: () -> some View
    ) {
        self.init(value: value, content: content) { Label(title, systemImage: systemImage) }
    }

    /// Creates a tab with a plain title and an SF Symbol, and the value that selects it.
    @_disfavoredOverload
    public init<Value: Hashable>(
        _ title: some StringProtocol, systemImage: String, value: Value, @ViewBuilder content: () -> some View
    ) {
        self.init(LocalizedStringKey(verbatim: title), systemImage: systemImage, value: value, content: content)
    }

    /// Creates a tab with a localised title and an SF Symbol.
    public init(_ title: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> some View) {
        view = AnyView(VStack(content: content).tabItem { Label(title, systemImage: systemImage) })
    }

    /// Creates a tab with a plain title and an SF Symbol.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> some View) {
        self.init(LocalizedStringKey(verbatim: title), systemImage: systemImage, content: content)
    }

    /// The content.
    public var body: some View { view }
}

extension View {
    /// Gives the view the title and the icon of its tab.
    public func tabItem(@ViewBuilder _ label: () -> some View) -> some View {
        Primitive { [label = label()] outer in
            let context = outer.child("tab")
            let item = outer.child("label of tab").changing { $0.controls.labelStyles = [] }.node(
                of: label.symbolVariant(.fill))
            return context.nodes(of: self).map {
                context.noting(on: $0) { $0.tab = (label: item, identity: context.identity) }
            }
        }
    }

    /// Chooses between tabs and pages.
    public func tabViewStyle(_ style: TabViewStyle) -> some View {
        changingSettings { $0.controls.tabViewStyle = style }
    }
}
