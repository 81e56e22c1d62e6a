import Storybox

// Each function passes its own arguments on, and so compiles only while that overload takes them.

extension NavigationBarItem {}

@MainActor extension NavigationBarItem.TitleDisplayMode {
    private static func useConstants() { _ = (Self.inlineLarge, Self.large, Self.inline, Self.automatic) }
}

@MainActor extension ToolbarPlacement {
    private static func useConstants() { _ = (Self.navigationBar, Self.tabBar, Self.automatic, Self.bottomBar) }
}

@MainActor extension SearchFieldPlacement {
    private static func useConstants() { _ = (Self.automatic, Self.toolbar, Self.sidebar, Self.navigationBarDrawer) }
    private static func useNavigationBarDrawer(displayMode: SearchFieldPlacement.NavigationBarDrawerDisplayMode) {
        _ = Self.navigationBarDrawer(displayMode: displayMode)
    }
}

@MainActor extension SearchFieldPlacement.NavigationBarDrawerDisplayMode {
    private static func useConstants() { _ = (Self.always, Self.automatic) }
}

@MainActor extension View {
    private func useNavigationTitle(title: Text) { _ = self.navigationTitle(title) }
    private func useNavigationTitle2(title: LocalizedStringKey) { _ = self.navigationTitle(title) }
    private func useNavigationTitle3(title: some StringProtocol) { _ = self.navigationTitle(title) }
    private func useNavigationBarTitle(title: Text, displayMode: NavigationBarItem.TitleDisplayMode) {
        _ = self.navigationBarTitle(title, displayMode: displayMode)
    }
    private func useNavigationBarTitle2(title: LocalizedStringKey, displayMode: NavigationBarItem.TitleDisplayMode) {
        _ = self.navigationBarTitle(title, displayMode: displayMode)
    }
    private func useNavigationBarTitle3(title: some StringProtocol, displayMode: NavigationBarItem.TitleDisplayMode) {
        _ = self.navigationBarTitle(title, displayMode: displayMode)
    }
    private func useNavigationBarTitleDisplayMode(mode: NavigationBarItem.TitleDisplayMode) {
        _ = self.navigationBarTitleDisplayMode(mode)
    }
    private func useToolbarTitleDisplayMode(mode: NavigationBarItem.TitleDisplayMode) {
        _ = self.toolbarTitleDisplayMode(mode)
    }
    private func useNavigationBarBackButtonHidden(isHidden: Bool) { _ = self.navigationBarBackButtonHidden(isHidden) }
    private func useNavigationBarHidden(isHidden: Bool) { _ = self.navigationBarHidden(isHidden) }
    private func useToolbar(visibility: Visibility, bar: ToolbarPlacement) { _ = self.toolbar(visibility, for: bar) }
    private func useToolbarVisibility(visibility: Visibility, bar: ToolbarPlacement) {
        _ = self.toolbarVisibility(visibility, for: bar)
    }
    private func useToolbarBackground(style: some ShapeStyle, bar: ToolbarPlacement) {
        _ = self.toolbarBackground(style, for: bar)
    }
    private func useToolbarBackground2(visibility: Visibility, bar: ToolbarPlacement) {
        _ = self.toolbarBackground(visibility, for: bar)
    }
    private func useToolbarColorScheme(scheme: ColorScheme?, bar: ToolbarPlacement) {
        _ = self.toolbarColorScheme(scheme, for: bar)
    }
    private func useSearchable(text: Binding<String>, placement: SearchFieldPlacement, prompt: Text?) {
        _ = self.searchable(text: text, placement: placement, prompt: prompt)
    }
    private func useSearchable2(text: Binding<String>, placement: SearchFieldPlacement, prompt: LocalizedStringKey) {
        _ = self.searchable(text: text, placement: placement, prompt: prompt)
    }
    private func useSearchable3(text: Binding<String>, placement: SearchFieldPlacement, prompt: some StringProtocol) {
        _ = self.searchable(text: text, placement: placement, prompt: prompt)
    }
    private func useToolbarRole(role: ToolbarRole) { _ = self.toolbarRole(role) }
    private func useNavigationViewStyle(style: NavigationViewStyle) { _ = self.navigationViewStyle(style) }
    private func useNavigationDestination(isPresented: Binding<Bool>, destination: @escaping () -> some View) {
        _ = self.navigationDestination(isPresented: isPresented, destination: destination)
    }
    private func useNavigationDestination2<Item>(item: Binding<Item?>, destination: @escaping (Item) -> some View)
    where Item: Hashable { _ = self.navigationDestination(item: item, destination: destination) }
    private func useTabItem(label: () -> some View) { _ = self.tabItem(label) }
    private func useTabViewStyle(style: TabViewStyle) { _ = self.tabViewStyle(style) }
    private func useToolbar2(content: () -> some View) { _ = self.toolbar(content: content) }
    private func useNavigationBarItems(leading: some View, trailing: some View) {
        _ = self.navigationBarItems(leading: leading, trailing: trailing)
    }
    private func useNavigationBarItems2(leading: some View) { _ = self.navigationBarItems(leading: leading) }
    private func useNavigationBarItems3(trailing: some View) { _ = self.navigationBarItems(trailing: trailing) }
}

@MainActor extension ToolbarRole {
    private static func useConstants() { _ = (Self.navigationStack, Self.editor, Self.browser, Self.automatic) }
}

@MainActor extension NavigationLink {
    private static func useInit(
        isActive: Binding<Bool>?, destination: @escaping () -> some View, label: () -> some View
    ) { _ = Self(isActive: isActive, destination: destination, label: label) }
    private static func useInit2(destination: some View, isActive: Binding<Bool>?, label: () -> some View) {
        _ = Self(destination: destination, isActive: isActive, label: label)
    }
    private static func useInit3<Value>(
        destination: some View, tag: Value, selection: Binding<Value?>, label: () -> some View
    ) where Value: Hashable { _ = Self(destination: destination, tag: tag, selection: selection, label: label) }
    private static func useInit4<Value>(value: Value?, label: () -> some View) where Value: Hashable {
        _ = Self(value: value, label: label)
    }
    private static func useInit5(
        title: LocalizedStringKey, isActive: Binding<Bool>?, destination: @escaping () -> some View
    ) { _ = Self(title, isActive: isActive, destination: destination) }
    private static func useInit6(
        title: some StringProtocol, isActive: Binding<Bool>?, destination: @escaping () -> some View
    ) { _ = Self(title, isActive: isActive, destination: destination) }
    private static func useInit7(title: LocalizedStringKey, destination: some View, isActive: Binding<Bool>?) {
        _ = Self(title, destination: destination, isActive: isActive)
    }
    private static func useInit8(title: some StringProtocol, destination: some View, isActive: Binding<Bool>?) {
        _ = Self(title, destination: destination, isActive: isActive)
    }
    private static func useInit9<Value>(title: LocalizedStringKey, value: Value?) where Value: Hashable {
        _ = Self(title, value: value)
    }
    private static func useInit10<Value>(title: some StringProtocol, value: Value?) where Value: Hashable {
        _ = Self(title, value: value)
    }
    private func useIsDetailLink(isDetailLink: Bool) { _ = self.isDetailLink(isDetailLink) }
}

@MainActor extension NavigationSplitViewVisibility {
    private static func useConstants() { _ = (Self.detailOnly, Self.doubleColumn, Self.all, Self.automatic) }
}

@MainActor extension NavigationSplitView {
    private static func useInit(
        columnVisibility: Binding<NavigationSplitViewVisibility>?, sidebar: () -> some View, detail: () -> some View
    ) { _ = Self(columnVisibility: columnVisibility, sidebar: sidebar, detail: detail) }
    private static func useInit2(
        columnVisibility: Binding<NavigationSplitViewVisibility>?, sidebar: () -> some View, content: () -> some View,
        detail: () -> some View
    ) { _ = Self(columnVisibility: columnVisibility, sidebar: sidebar, content: content, detail: detail) }
}

private typealias UsedNavigationPath = NavigationPath
private typealias UsedToolbarContent = ToolbarContent
private typealias UsedToolbarContentBuilder = ToolbarContentBuilder
private typealias UsedToolbarItemGroup = ToolbarItemGroup

@MainActor extension NavigationStack {
    private static func useInit(root: () -> Root) { _ = Self(root: root) }
    private static func useInit2<Element>(path: Binding<[Element]>, root: () -> Root) where Element: Hashable {
        _ = Self(path: path, root: root)
    }
}

@MainActor extension NavigationView {
    private static func useInit(content: () -> Content) { _ = Self(content: content) }
}

@MainActor extension NavigationViewStyle {
    private static func useConstants() { _ = (Self.stack, Self.columns, Self.automatic) }
}

@MainActor extension TabViewStyle {
    private static func useConstants() { _ = (Self.automatic, Self.sidebarAdaptable, Self.page) }
    private static func usePage(indexDisplayMode: TabViewStyle.IndexDisplayMode) {
        _ = Self.page(indexDisplayMode: indexDisplayMode)
    }
}

@MainActor extension TabViewStyle.IndexDisplayMode {
    private static func useConstants() { _ = (Self.never, Self.always, Self.automatic) }
}

@MainActor extension TabView {
    private static func useInit(content: () -> Content) { _ = Self(content: content) }
    private static func useInit2<Value>(selection: Binding<Value>, content: () -> Content) where Value: Hashable {
        _ = Self(selection: selection, content: content)
    }
}

@MainActor extension Tab {
    private static func useInit<Value>(value: Value, content: () -> some View, label: () -> some View)
    where Value: Hashable { _ = Self(value: value, content: content, label: label) }
    private static func useInit2<Value>(
        title: LocalizedStringKey, systemImage: String, value: Value, content: () -> some View
    ) where Value: Hashable { _ = Self(title, systemImage: systemImage, value: value, content: content) }
    private static func useInit3<Value>(
        title: some StringProtocol, systemImage: String, value: Value, content: () -> some View
    ) where Value: Hashable { _ = Self(title, systemImage: systemImage, value: value, content: content) }
    private static func useInit4(title: LocalizedStringKey, systemImage: String, content: () -> some View) {
        _ = Self(title, systemImage: systemImage, content: content)
    }
    private static func useInit5(title: some StringProtocol, systemImage: String, content: () -> some View) {
        _ = Self(title, systemImage: systemImage, content: content)
    }
}

@MainActor extension ToolbarItemPlacement {
    private static func useConstants() {
        _ = (
            Self.primaryAction, Self.topBarTrailing, Self.secondaryAction, Self.destructiveAction,
            Self.confirmationAction, Self.automatic, Self.navigationBarTrailing, Self.navigation, Self.topBarLeading,
            Self.cancellationAction, Self.navigationBarLeading, Self.principal, Self.status, Self.bottomBar,
            Self.keyboard
        )
    }
}

@MainActor extension ToolbarItem {
    private static func useInit(id: String, placement: ToolbarItemPlacement, content: () -> some View) {
        _ = Self(id: id, placement: placement, content: content)
    }
}
