/// What `toolbar` is given. In Storybox it is any view.
public typealias ToolbarContent = View

/// Builds the items of a toolbar.
public typealias ToolbarContentBuilder = ViewBuilder

/// Where an item goes.
public enum ToolbarItemPlacement: Sendable {
    case automatic, primaryAction, secondaryAction, confirmationAction, destructiveAction, topBarTrailing,
        navigationBarTrailing
    case cancellationAction, navigation, topBarLeading, navigationBarLeading
    case principal
    case bottomBar, status
    case keyboard

    /// A story shows no keyboard, and so none of its items.
    enum Side {
        case leading, middle, trailing, bottom, keyboard
    }

    var side: Side {
        switch self {
        case .automatic, .primaryAction, .secondaryAction, .confirmationAction, .destructiveAction, .topBarTrailing,
            .navigationBarTrailing:
            .trailing
        case .cancellationAction, .navigation, .topBarLeading, .navigationBarLeading: .leading
        case .principal: .middle
        case .bottomBar, .status: .bottom
        case .keyboard: .keyboard
        }
    }
}

/// Views for one place in a bar.
public struct ToolbarItem: View {
    private let placement: ToolbarItemPlacement
    private let content: AnyView

    /// Creates an item.
    public init(id: String = "", placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> some View) {
        self.placement = placement
        self.content = AnyView(content())
    }

    /// The views, for a bar to place. As on iOS, one that confirms is in bold.
    public var body: some View {
        content.fontWeight(placement == .confirmationAction ? .semibold : nil).noting { notes, _ in
            notes.toolbarPlacement = placement
        }
    }
}

/// Several views for one place in a bar.
public typealias ToolbarItemGroup = ToolbarItem

extension View {
    /// Puts views in the bars of the screen.
    public func toolbar(@ViewBuilder content: () -> some View) -> some View {
        requesting("toolbar") { [content = content()] in .bar(.items($0.inBar("items", content))) }
    }

    /// The older way to put a view at each end of the navigation bar.
    public func navigationBarItems(leading: some View, trailing: some View) -> some View {
        navigationBarItems(leading: leading).navigationBarItems(trailing: trailing)
    }

    /// The older way to put a view at the start of the navigation bar.
    public func navigationBarItems(leading: some View) -> some View {
        toolbar { ToolbarItem(placement: .topBarLeading) { leading } }
    }

    /// The older way to put a view at the end of the navigation bar.
    public func navigationBarItems(trailing: some View) -> some View { toolbar { trailing } }
}
