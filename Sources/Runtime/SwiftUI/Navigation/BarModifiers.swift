/// A name for the settings of a navigation bar.
public struct NavigationBarItem {
    /// The size of a title. `automatic` is that of the screen before, and large at the root.
    public enum TitleDisplayMode: Sendable {
        case automatic, inline, large, inlineLarge
    }
}

/// One of the bars of a screen.
public enum ToolbarPlacement: Sendable {
    case automatic, navigationBar, bottomBar, tabBar
}

/// Where a search field goes. On a phone it is always under the navigation bar.
public struct SearchFieldPlacement: Sendable {
    /// When the field shows. A story is never scrolled, so it always does.
    public enum NavigationBarDrawerDisplayMode: Sendable {
        case automatic, always
    }

    /// Wherever suits.
    public static let automatic: Self = Self()
    /// In a toolbar.
    public static let toolbar: Self = Self()
    /// In a sidebar.
    public static let sidebar: Self = Self()
    /// Under the navigation bar.
    public static let navigationBarDrawer: Self = Self()

    /// Under the navigation bar.
    public static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> Self { Self() }
}

extension View {
    /// Sets the title of the screen.
    public func navigationTitle(_ title: Text) -> some View { requesting("bar") { _ in .bar(.title(title)) } }

    /// Sets the title of the screen.
    public func navigationTitle(_ title: LocalizedStringKey) -> some View {
        navigationTitle(Text(title))
    }

    /// Sets the title of the screen.
    @_disfavoredOverload
    public func navigationTitle(_ title: some StringProtocol) -> some View {
        navigationTitle(Text(title))
    }

    /// The older way to set the title of the screen, and its size.
    public func navigationBarTitle(_ title: Text, displayMode: NavigationBarItem.TitleDisplayMode = .automatic)
        -> some View
    { navigationTitle(title).navigationBarTitleDisplayMode(displayMode) }

    /// The older way to set the title of the screen, and its size.
    public func navigationBarTitle(
        _ title: LocalizedStringKey, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
    ) -> some View {
        navigationBarTitle(Text(title), displayMode: displayMode)
    }

    /// The older way to set the title of the screen, and its size.
    @_disfavoredOverload
    public func navigationBarTitle(
        _ title: some StringProtocol, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
    ) -> some View {
        navigationBarTitle(Text(title), displayMode: displayMode)
    }

    /// Sets the size of the title.
    public func navigationBarTitleDisplayMode(_ mode: NavigationBarItem.TitleDisplayMode) -> some View {
        requesting("bar") { _ in .bar(.displayMode(mode)) }
    }

    /// Sets the size of the title.
    public func toolbarTitleDisplayMode(_ mode: NavigationBarItem.TitleDisplayMode) -> some View {
        navigationBarTitleDisplayMode(mode)
    }

    /// Hides the button that goes back.
    public func navigationBarBackButtonHidden(_ isHidden: Bool = true) -> some View {
        requesting("bar") { _ in .bar(.hidesBackButton(isHidden)) }
    }

    /// Hides the navigation bar.
    public func navigationBarHidden(_ isHidden: Bool) -> some View {
        toolbar(isHidden ? .hidden : .visible, for: .navigationBar)
    }

    /// Shows or hides a bar.
    public func toolbar(_ visibility: Visibility, for bar: ToolbarPlacement = .automatic) -> some View {
        requesting("bar") { _ in .bar(.visibility(visibility, bar)) }
    }

    /// Shows or hides a bar.
    public func toolbarVisibility(_ visibility: Visibility, for bar: ToolbarPlacement = .automatic) -> some View {
        toolbar(visibility, for: bar)
    }

    /// Gives a bar a background.
    public func toolbarBackground(_ style: some ShapeStyle, for bar: ToolbarPlacement = .automatic) -> some View {
        requesting("bar") { _ in .bar(.background(style.ink, bar)) }
    }

    /// Makes a bar's background show even though nothing has scrolled under it.
    public func toolbarBackground(_ visibility: Visibility, for bar: ToolbarPlacement = .automatic) -> some View {
        requesting("bar") { _ in visibility == .visible ? .bar(.background(nil, bar)) : nil }
    }

    /// Makes a bar light or dark.
    public func toolbarColorScheme(_ scheme: ColorScheme?, for bar: ToolbarPlacement = .automatic) -> some View {
        requesting("bar") { _ in scheme.map { .bar(.colorScheme($0, bar)) } }
    }

    /// Puts a search field under the navigation bar.
    public func searchable(text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil)
        -> some View
    {
        changingSettings { $0.isSearching = !text.wrappedValue.isEmpty }.requesting("bar") { _ in
            .bar(.search(text, prompt: prompt))
        }
    }

    /// Puts a search field with a localised prompt under the navigation bar.
    public func searchable(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey
    ) -> some View { searchable(text: text, prompt: Text(prompt)) }

    /// Puts a search field with a plain prompt under the navigation bar.
    @_disfavoredOverload
    public func searchable(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol
    ) -> some View {
        searchable(text: text, placement: placement, prompt: LocalizedStringKey(verbatim: prompt))
    }
}

/// What a screen's bar is for.
public enum ToolbarRole: Sendable {
    case automatic, navigationStack, editor, browser
}

extension View {
    /// An editor's or a browser's back button has no title.
    public func toolbarRole(_ role: ToolbarRole) -> some View {
        requesting("bar") { _ in role == .editor || role == .browser ? .bar(.hidesBackTitle) : nil }
    }
}
