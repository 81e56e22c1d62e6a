import StoryboxDesign
import StoryboxLayout
import StoryboxViewKinds

/// A button that opens a list of actions.
public struct Menu: View {
    private let content: () -> AnyView
    private let label: AnyView

    /// Creates a menu with any label.
    public init(@ViewBuilder content: @escaping () -> some View, @ViewBuilder label: () -> some View) {
        self.content = { AnyView(content()) }
        self.label = AnyView(label())
    }

    /// Creates a menu that iOS opens by a long press. In a story a tap does, so the action is never run.
    public init(
        @ViewBuilder content: @escaping () -> some View, @ViewBuilder label: () -> some View,
        primaryAction: @escaping @MainActor () -> Void
    ) {
        self.init(content: content, label: label)
    }

    /// Creates a menu with a localised title.
    public init(_ title: LocalizedStringKey, @ViewBuilder content: @escaping () -> some View) {
        self.init(content: content) { Text(title) }
    }

    /// Creates a menu with a plain title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: @escaping () -> some View) {
        self.init(LocalizedStringKey(verbatim: title), content: content)
    }

    /// Creates a menu with a localised title and an SF Symbol.
    public init(_ title: LocalizedStringKey, systemImage: String, @ViewBuilder content: @escaping () -> some View) {
        self.init(content: content) { Label(title, systemImage: systemImage) }
    }

    /// Creates a menu with a plain title and an SF Symbol.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String, @ViewBuilder content: @escaping () -> some View) {
        self.init(LocalizedStringKey(verbatim: title), systemImage: systemImage, content: content)
    }

    /// The label, as a button.
    public var body: some View {
        Primitive { context in
            let isOpen = context.kept("open") { Kept(false) }.binding
            // A menu within another leaves that one open.
            let button = Button(action: { isOpen.wrappedValue = true }) { label }.changingSettings {
                $0.controls.close = nil
            }
            return context.nodes(of: button.named("Menu").openingMenu(isOpen, content: content))
        }
    }
}

extension View {
    /// Gives the view a menu, which a tap opens unless the view is a control already.
    public func contextMenu(@ViewBuilder menuItems: @escaping () -> some View) -> some View {
        Primitive { outer in
            let context = outer.child("contextMenu")
            let isOpen = context.kept("open") { Kept(false) }.binding
            return context.nodes(
                of: tapping(isSecondary: true) { isOpen.wrappedValue = true }.openingMenu(isOpen) {
                    AnyView(menuItems())
                })
        }
    }

    fileprivate func openingMenu(_ isOpen: Binding<Bool>, content: @escaping () -> AnyView) -> Primitive {
        Primitive { context in
            var nodes = context.nodes(of: self)
            guard isOpen.wrappedValue, !nodes.isEmpty else { return nodes }
            let inner = context.child("menu")
            let place = MeasuredPlace.current(in: inner)
            place.follow(&nodes[0], in: inner)
            let source = place.readFrame()
            let close: @MainActor () -> Void = { [outer = context.environment.controls.close] in
                isOpen.wrappedValue = false
                outer?()
            }
            let dismiss = context.environment.screen.dismiss
            let layer = ScreenLayer(from: inner, dismiss: dismiss ?? {}) {
                (node: $0.menu(of: content(), beside: source, close: close), coversAll: false)
            }
            inner.request(.presentation(layer))
            return nodes
        }
    }
}

extension BuildContext {
    private static let menuWidth = 250.0

    fileprivate func menu(of content: AnyView, beside source: Rect, close: @escaping @MainActor () -> Void) -> ViewNode
    {
        let inner = child("items").changing { environment in
            environment.stackAxis = .vertical
            environment.arrangesSections = true
            environment.controls.host = .menu
            environment.controls.close = close
        }
        var rows: [ViewNode] = []
        var lastSection: Int?
        for item in inner.nodes(of: content) {
            let section = notes(of: item).section?.serial
            let isGap = item.name == ViewNode.menuGap.name
            if let last = rows.last, last.name != ViewNode.menuGap.name, !isGap {
                rows.append(section == lastSection ? inStack(along: .vertical).node(of: Divider()) : .menuGap)
            }
            lastSection = section
            rows.append(
                item.control != nil || isGap ? item : node(of: Primitive.node { _ in item }.asMenuRow(minHeight: nil)))
        }
        let column = VStack(spacing: 0) { [rows] in Primitive { _ in rows } }
        let fitted = ViewThatFits(in: .vertical) {
            column
            ScrollView { column }
        }
        let popup = ViewNode(
            PopupView(beside: source), name: "Popup", children: [node(of: fitted.frame(width: Self.menuWidth).onCard())]
        )
        let layers = ZStack {
            DimmingView(opacity: 0.08, dismiss: close)
            Primitive.node { _ in popup }
        }
        return node(of: layers.named("Menu"))
    }
}

extension ViewNode {
    /// The thick line between two groups of a menu.
    static var menuGap: ViewNode {
        var gap = ViewNode(Greedy(PlainView(), along: [.horizontal]), name: "MenuDivider")
        gap.limits.height.fixed = 8
        gap.look.background = .system(.tertiarySystemFill)
        return gap
    }
}

extension View {
    fileprivate func asMenuRow(minHeight: Double?) -> some View {
        padding(EdgeInsets(horizontal: 16, vertical: 8)).frame(
            maxWidth: .infinity, minHeight: minHeight, alignment: .leading)
    }
}

/// The look of a button in a menu.
struct MenuRowStyle: ButtonStyle {
    @Environment(\.isEnabled) private var isEnabled

    func makeBody(configuration: Configuration) -> some View {
        configuration.label.foregroundColor(
            !isEnabled ? .tertiary : configuration.role == .destructive ? .red : .primary
        )
        .asMenuRow(minHeight: SystemMetrics.standard.touchTarget)
    }
}

/// A row of a menu, after a checkmark or the room for one.
struct CheckedRow<Content: View>: View {
    let isChecked: Bool
    @ViewBuilder let content: Content

    var body: some View {
        HStack(spacing: 6) {
            Image(systemName: "checkmark").font(.footnote.weight(.semibold)).opacity(isChecked ? 1 : 0)
                .accessibilityHidden(true)
            content
        }
        .accessibilityAddTraits(isChecked ? .isSelected : [])
    }
}

/// How a menu's button looks. On iOS each style is the same button.
public enum MenuStyle: Sendable {
    case automatic, button, borderlessButton
}

extension View {
    /// Sets the style of the menus within.
    public func menuStyle(_ style: MenuStyle) -> some View { self }

    /// Gives the view a menu. The preview that a device shows above it is left out.
    public func contextMenu(
        @ViewBuilder menuItems: @escaping () -> some View, @ViewBuilder preview: @escaping () -> some View
    ) -> some View { contextMenu(menuItems: menuItems) }
}
