import StoryboxDesign
import StoryboxLayout
import StoryboxSystem
import StoryboxViews

/// The bars that navigation and tab controllers put around a controller.
extension NibBuilder {
    func navigationBar(over controller: NibObject, chrome: Chrome, isRoot: Bool, screen: inout ControllerView)
        throws(Diagnostic) -> ViewNode?
    {
        let item = controller.child("navigationItem")
        let isHidden = chrome.navigation?.controller.flag("navigationBarHidden") == true
        let isSimulated = controller.child("simulatedTopBarMetrics") != nil
        guard !isHidden, chrome.navigation != nil || (isSimulated && item != nil) else { return nil }
        let saved = chrome.navigation?.controller.child("navigationBar")
        var bar = ViewNode(NavigationBarView(), name: "UINavigationBar")
        if let saved, let owner = chrome.navigation?.builder { bar = owner.node(for: saved, kind: NavigationBarView()) }
        bar.source = item?.location ?? bar.source

        let isLarge =
            saved?.flag("largeTitles") == true && item?["largeTitleDisplayMode"] != "never"
            && !context.traits.isCompact(.vertical)
        bar.set("prefersLargeTitles", to: .bool(isLarge))
        bar.set("title", to: controller["title"].map { .text(text($0, key: "\(controller.id).title")) })
        if isRoot, route.wasPushed {
            var back = ViewNode(BarItem(), name: "UIBarButtonItem")
            back.set("title", to: .text(DisplayText("‹ Back")))
            back.events[Self.pressEvent] = route.action("back", .back)
            bar.children.append(back)
        }
        try show(item, in: &bar)
        if item == nil { bar.children.append(.flexibleSpace) }

        let isInSheet =
            chrome.isPresented && era.xcode >= 11
            && (controller.child("view")?.savedFrame?.height ?? 0) < savedScreen.height
        screen.top.barHeight = era.navigationBarHeight(inSheet: isInSheet, hasLargeTitle: isLarge)
        if let saved {
            screen.top.stopsView =
                saved.flag("translucent") == false && controller.flag("extendedLayoutIncludesOpaqueBars") != true
        }
        (bar.placement.slot, bar.limits.height.fixed) = ("top", screen.top.barHeight)
        return bar
    }

    /// The lowest comes first.
    func bottomBars(under controller: NibObject, chrome: Chrome, screen: inout ControllerView) throws(Diagnostic)
        -> [ViewNode]
    {
        var bars: [(view: ViewNode, saved: NibObject?, height: Double)] = []
        if let (builder, tabs) = chrome.tabs {
            bars.append((builder.tabBar(of: tabs, showing: controller), tabs.child("tabBar"), era.tabBarHeight))
        }
        if let navigation = chrome.navigation?.controller, navigation.flag("toolbarHidden") == false {
            var toolbar = ViewNode(ToolbarView(), name: "UIToolbar")
            for item in controller.list("toolbarItems") { toolbar.children.append(try barItem(item)) }
            bars.append((toolbar, navigation.child("toolbar"), era.toolbarHeight))
        }
        guard !bars.isEmpty else { return [] }
        screen.bottom.barHeight = bars.map(\.height).reduce(0, +)
        screen.bottom.stopsView =
            bars.contains { $0.saved?.flag("translucent") == false }
            && controller.flag("extendedLayoutIncludesOpaqueBars") != true
        return bars.map { bar in bar.view.with { ($0.placement.slot, $0.limits.height.fixed) = ("bottom", bar.height) }
        }
    }

    private func tabBar(of tabs: NibObject, showing shown: NibObject) -> ViewNode {
        var bar =
            tabs.child("tabBar").map { node(for: $0, kind: TabBarView()) } ?? ViewNode(TabBarView(), name: "UITabBar")
        let members = members(of: tabs)
        let holder = members.firstIndex { member in
            var chrome = Chrome()
            return front(of: member, chrome: &chrome).controller.id == shown.id
        }
        bar.children = members.enumerated().map { index, member in
            let target: Chrome.Place =
                (member.tag == "viewControllerPlaceholder" ? follow(member) : nil) ?? (self, member)
            var item =
                target.controller.child("tabBarItem").map { target.builder.node(for: $0, kind: BarItem()) }
                ?? member.child("tabBarItem").map { node(for: $0, kind: BarItem()) }
                ?? ViewNode(BarItem(), name: "UITabBarItem").with {
                    $0.set("title", to: .text(DisplayText("Item", isPlaceholder: true)))
                }
            item.set("selected", to: .bool(index == holder ?? route.selectedTabs[tabs.id] ?? 0))
            item.events[Self.pressEvent] = route.action(
                "select tab \(index + 1)", .select(tab: index, in: Route.Stop(file: document.file, id: tabs.id)))
            return item
        }
        return bar
    }
}

extension ViewNode {
    static var flexibleSpace: ViewNode {
        ViewNode.part(BarItem()).with { $0.set("type", to: .choice("flexibleSpace")) }
    }
}
